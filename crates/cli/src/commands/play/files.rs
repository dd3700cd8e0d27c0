//! Saved games: saving, loading and resuming.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use plyworks_lab::{PlayerSpec, Record, Session};
use plyworks_registry::Registry;
use plyworks_search::Player;

use super::kept::Kept;
use crate::output::OutputFile;
use crate::{console, user_files};

#[derive(Default)]
pub struct Files {
    /// What each file held when this game was saved to it or loaded from it. Only such a file is
    /// replaced unasked.
    own: HashMap<PathBuf, String>,
    pub kept: Kept,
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
        let chosen = name.rsplit_once(" #").filter(|_| !user_files::typed_path(name).exists());
        let path = user_files::typed_path(chosen.map_or(name, |(file, _)| file.trim_end()));
        let (text, record) = read(&path, chosen.map(|(_, choice)| choice), games)?;
        let seated = [Player::First, Player::Second].map(|side| now.player(side).clone());
        let players = record.safe_players(&seated);
        record.stand_ins(&players).for_each(console::warning);
        let session = resume_from(&path, record, players, seed)?;
        self.set_aside(now);
        // A file with more in it, such as comments, would lose that if it were saved over.
        let is_whole = session.saved() == text;
        self.own = is_whole.then(|| (identity(&path), text)).into_iter().collect();
        Ok(session)
    }

    /// Before another game begins. One at a terminal that has no file of its own is not lost, and
    /// the files that it has are not the new game's to replace.
    pub fn set_aside(&mut self, session: &Session) {
        let text = session.saved();
        let is_saved = std::mem::take(&mut self.own).into_values().any(|saved| saved == text);
        if let Some(path) = std::mem::take(&mut self.kept).path().filter(|_| !is_saved) {
            console::warning(format!("the game that you leave is kept as {}", path.display()));
        }
    }
}

/// The newest game that was kept, of the kind of `game` unless that is empty.
pub fn resume(game: &str, seed: u64, games: &Registry) -> Result<(Session, Files)> {
    let kind = (!game.is_empty()).then(|| games.get(game)).transpose()?;
    let kinds = kind.map_or(games.games(), std::slice::from_ref);
    let path = Kept::newest(kinds)?;
    let (text, record) = read(&path, None, games)?;
    // The folder is the user's own, and so are the programs that its games name.
    let players = record
        .players()
        .cloned()
        .with_context(|| format!("{} names no players", path.display()))?;
    let session = resume_from(&path, record, players, seed)?;
    Ok((session, Files { kept: Kept::resumed(path, text), ..Files::default() }))
}

fn read(path: &Path, choice: Option<&str>, games: &Registry) -> Result<(String, Record)> {
    let text = user_files::read(path, Record::MOST_BYTES)?;
    let text = text.with_context(|| format!("there is no file {}", path.display()))?;
    let record = Record::choose(&text, choice, games)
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
