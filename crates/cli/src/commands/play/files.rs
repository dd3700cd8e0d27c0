//! Saved games: those that a player names, and those that are kept for `--resume`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use plyworks_lab::{PlayerSpec, Record, Session};
use plyworks_registry::{Definition, Registry};
use plyworks_search::Player;

use crate::output::OutputFile;
use crate::{console, user_files};

/// In the data folder, with a file for each kind of game.
const KEPT_GAMES: &str = "games";

#[derive(Default)]
pub struct Files {
    /// What each file held when this game was saved to it or loaded from it. Only such a file is
    /// replaced unasked.
    own: HashMap<PathBuf, String>,
    kept: String,
    is_failing: bool,
}

impl Files {
    pub fn save(&mut self, session: &Session, name: &str, replaces: bool) -> Result<PathBuf> {
        ensure!(
            !name.is_empty(),
            "name the file, as in `save my game.{}`",
            session.file_extension()
        );
        let path = user_files::typed_path(name);
        let is_ours =
            |text: String| text.is_empty() || self.own.get(&identity(&path)) == Some(&text);
        let found = user_files::read(&path, Record::MOST_BYTES);
        if !replaces && path.is_file() && !found.is_ok_and(|text| text.is_none_or(is_ours)) {
            bail!("{} holds something else: `save! {name}` replaces it", path.display());
        }
        let text = session.saved();
        OutputFile::create(&path)?.finish_with(&text)?;
        self.own.insert(identity(&path), text);
        Ok(path)
    }

    /// The game in a file. `now` has the players for a file that names none.
    pub fn load(
        &mut self,
        now: &Session,
        name: &str,
        seed: u64,
        games: &Registry,
    ) -> Result<Session> {
        ensure!(!name.is_empty(), "name the file, as in `load my game.{}`", now.file_extension());
        let path = user_files::typed_path(name);
        let (text, record) = read(&path, games)?;
        let seated = [Player::First, Player::Second].map(|side| now.player(side).clone());
        let players = record.safe_players(&seated);
        for (named, player) in record.players().into_iter().flatten().zip(&players) {
            if named.text() != player.text() {
                console::warning(format!(
                    "a file may not start a program or open a book: {player} plays for `{named}`"
                ));
            }
        }
        let session = resume_from(&path, record, players, seed)?;
        self.set_aside(now);
        // A file with more in it, such as comments, would lose that if it were saved over.
        let is_whole = session.saved() == text;
        self.own = is_whole.then(|| (identity(&path), text)).into_iter().collect();
        Ok(session)
    }

    /// Keeps the game for `--resume`. A failure is reported once, and the next call tries again.
    pub fn keep(&mut self, session: &Session) {
        let text = session.saved();
        if text == self.kept || self.kept.is_empty() && session.history().is_empty() {
            return;
        }
        let name = format!("{}.{}", session.game().info().name, session.file_extension());
        let path = user_files::data_path(KEPT_GAMES).map(|folder| folder.join(name));
        let written = path.and_then(|path| user_files::write(&path, &text));
        match &written {
            Ok(()) => self.kept = text,
            Err(_) if self.is_failing => {}
            Err(error) => console::warning(format!("the game is not kept for --resume: {error:#}")),
        }
        self.is_failing = written.is_err();
    }

    /// A game at a terminal that has no file of its own is not lost to a `load`.
    fn set_aside(&self, session: &Session) {
        let text = session.saved();
        if self.kept.is_empty() || self.own.values().any(|saved| *saved == text) {
            return;
        }
        let path = user_files::data_path(&format!("before-load.{}", session.file_extension()));
        match path.and_then(|path| user_files::write(&path, &text).map(|()| path)) {
            Ok(path) => {
                console::warning(format!("the game that you leave is kept as {}", path.display()))
            }
            Err(error) => {
                console::warning(format!("the game that you leave is not kept: {error:#}"))
            }
        }
    }

    pub fn has_kept(&self) -> bool {
        !self.kept.is_empty() && !self.is_failing
    }
}

/// The newest game that was kept, of the kind of `game` unless that is empty.
pub fn resume(game: &str, seed: u64, games: &Registry) -> Result<Session> {
    let kind = (!game.is_empty()).then(|| games.get(game)).transpose()?;
    let kinds = kind.map_or(games.games(), std::slice::from_ref);
    let folder = user_files::data_path(KEPT_GAMES)?;
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    // The folder may also hold games that only another program knows.
    let is_wanted = |path: &PathBuf| {
        let name = |kind: &Definition| format!("{}.{}", kind.info().name, Record::extension(kind));
        kinds.iter().any(|kind| path.ends_with(name(kind)))
    };
    let newest = paths.filter(is_wanted).max_by_key(|path| path.metadata().ok()?.modified().ok());
    let path =
        newest.with_context(|| format!("there is no game to resume in {}", folder.display()))?;
    let (_, record) = read(&path, games)?;
    // The folder is the user's own, and so are the programs that its games name.
    let players = record
        .players()
        .cloned()
        .with_context(|| format!("{} names no players", path.display()))?;
    resume_from(&path, record, players, seed)
}

fn read(path: &Path, games: &Registry) -> Result<(String, Record)> {
    let text = user_files::read(path, Record::MOST_BYTES)?;
    let text = text.with_context(|| format!("there is no file {}", path.display()))?;
    let record = Record::read_with(&text, games)
        .with_context(|| format!("cannot load {}", path.display()))?;
    record
        .warnings()
        .iter()
        .for_each(|warning| console::warning(format!("{}: {warning}", path.display())));
    Ok((text, record))
}

fn resume_from(
    path: &Path,
    record: Record,
    players: [PlayerSpec; 2],
    seed: u64,
) -> Result<Session> {
    Session::resume(record, players, seed)
        .with_context(|| format!("cannot load {}", path.display()))
}

/// The same for every way to name a file.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
