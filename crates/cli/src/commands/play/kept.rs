//! The games that are kept for `--resume`. Each has a file of its own, so that two at once do not
//! replace each other: `chess.pgn`, `chess.2.pgn` and so on.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;
use plyworks_lab::{Record, Session};
use plyworks_registry::Definition;

use crate::{console, user_files};

/// In the data folder.
const FOLDER: &str = "games";
/// Of each kind. The oldest makes way for a new one.
const MOST_GAMES: usize = 20;

/// Where one game is kept.
#[derive(Default)]
pub struct Kept {
    /// Its file, and what that held when this program last read or wrote it.
    file: Option<(PathBuf, String)>,
    is_failing: bool,
}

impl Kept {
    /// The newest kept game of one of these kinds.
    pub fn newest(kinds: &[Definition]) -> Result<PathBuf> {
        let folder = user_files::data_path(FOLDER)?;
        let newest = newest_first(&folder, kinds).into_iter().next();
        newest.with_context(|| format!("there is no game to resume in {}", folder.display()))
    }

    /// For a game that was resumed from `path`.
    pub fn resumed(path: PathBuf, text: String) -> Self {
        Self { file: Some((path, text)), is_failing: false }
    }

    /// Its file, if the game is there.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().filter(|_| !self.is_failing).map(|(path, _)| path.as_path())
    }

    /// A failure is reported once, and the next call tries again.
    pub fn keep(&mut self, session: &Session) {
        if self.file.is_none() && session.history().is_empty() {
            return;
        }
        let written = user_files::data_path(FOLDER).and_then(|folder| self.write(&folder, session));
        if let (Err(error), false) = (&written, self.is_failing) {
            console::warning(format!("the game is not kept for --resume: {error:#}"));
        }
        self.is_failing = written.is_err();
    }

    /// Keeps the game as the newest, even if another program has moved since.
    pub fn keep_as_newest(&mut self, session: &Session) {
        self.keep(session);
        let file = self.path().and_then(|path| File::options().write(true).open(path).ok());
        // Failing that, it is still kept.
        let _ = file.map(|file| file.set_modified(SystemTime::now()));
    }

    fn write(&mut self, folder: &Path, session: &Session) -> Result<()> {
        // Another program may have resumed the same game, and gone its own way.
        let is_untouched = |(path, text): &(PathBuf, String)| {
            user_files::read(path, Record::MOST_BYTES).is_ok_and(|now| now.as_ref() == Some(text))
        };
        let (path, kept) = match self.file.take().filter(is_untouched) {
            Some(file) => self.file.insert(file),
            None => {
                self.file.insert((new_file(folder, session.game().definition())?, String::new()))
            }
        };
        let text = session.saved();
        if text != *kept {
            user_files::write(path, &text)?;
            *kept = text;
        }
        Ok(())
    }
}

/// Makes an empty file, under a name that no other program can then take.
fn new_file(folder: &Path, kind: &Definition) -> Result<PathBuf> {
    let failure = || format!("cannot write in {}", folder.display());
    fs::create_dir_all(folder).with_context(failure)?;
    for old in newest_first(folder, std::slice::from_ref(kind)).iter().skip(MOST_GAMES - 1) {
        // Another program may have been quicker.
        let _ = fs::remove_file(old);
    }
    let mut number = 1;
    loop {
        let path = folder.join(file_name(kind, number));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|_| path).with_context(failure),
        }
    }
}

fn file_name(kind: &Definition, number: u32) -> String {
    let (name, extension) = (kind.info().name, Record::extension(kind));
    match number {
        1 => format!("{name}.{extension}"),
        _ => format!("{name}.{number}.{extension}"),
    }
}

/// The folder may also hold games that only another program knows.
fn newest_first(folder: &Path, kinds: &[Definition]) -> Vec<PathBuf> {
    let dated = folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
        let (name, facts) = (entry.file_name().into_string().ok()?, entry.path().metadata().ok()?);
        let number = name.rsplit('.').nth(1)?.parse().unwrap_or(1);
        let is_wanted = facts.len() > 0 && kinds.iter().any(|kind| file_name(kind, number) == name);
        is_wanted.then(|| (facts.modified().ok(), entry.path()))
    });
    dated.sorted().rev().map(|(_, path)| path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_games_resumed_from_one_file_are_both_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, path) = (folder.path(), folder.path().join("tictactoe.toml"));
        let text =
            "format = 1\ngame = 'tictactoe'\nfirst = 'human'\nsecond = 'human'\nmoves = 'b2'";
        fs::write(&path, text).unwrap();
        for reply in ["a1", "c3"] {
            let players = ["human", "human"].map(|player| player.parse().unwrap());
            let mut session = Session::resume(Record::read(text).unwrap(), players, 0).unwrap();
            session.play(reply).unwrap();
            Kept::resumed(path.clone(), text.into()).write(folder, &session).unwrap();
        }
        let kept = newest_first(folder, crate::games().games()).into_iter();
        let kept = kept.map(|path| fs::read_to_string(path).unwrap()).join("");
        assert!(kept.contains("b2 a1") && kept.contains("b2 c3"), "{kept}");
    }
}
