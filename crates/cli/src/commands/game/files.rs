//! The flags that name a file for a request to read.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::{Context, Result};
use plyworks_api::game::{GameArgs, Lineup, OpeningsFile};
use plyworks_registry::Log;

use crate::console::{self, Console};
use crate::input;

/// Ample for the largest tree.
const MOST_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct PositionFile {
    /// Read the position from a file, or from stdin with -
    #[arg(long, conflicts_with = "position", help_heading = "Position")]
    file: Option<PathBuf>,
}

impl PositionFile {
    pub fn read_into(&self, game: &mut GameArgs) -> Result<()> {
        if let Some(path) = &self.file {
            game.position = Some(input::read_text(path, MOST_BYTES)?);
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct OpeningsArg {
    /// Openings: whole games if the name ends in .pgn or .pdn, and otherwise a position on each line
    #[arg(long, value_name = "FILE", help_heading = "Terms")]
    openings: Option<PathBuf>,
}

impl OpeningsArg {
    pub fn open(&self) -> Result<Option<OpeningsFile>> {
        let Some(path) = &self.openings else { return Ok(None) };
        let name = path.display().to_string();
        let content = input::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Some(OpeningsFile { name, content }))
    }
}

/// Ample for a thousand players.
const MOST_PLAYERS_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct PlayerFiles {
    /// A TOML file that gives players their names, options, limits and clocks
    #[arg(long, value_name = "FILE")]
    players: Option<PathBuf>,

    #[command(flatten)]
    log: LogArg,
}

impl PlayerFiles {
    pub fn open(&self, console: &Console) -> Result<Lineup> {
        let file = self.players.as_deref().map(|path| input::read_named(path, MOST_PLAYERS_BYTES));
        Lineup::new(&console.context(), file.transpose()?, self.log.open()?)
    }
}

#[derive(clap::Args)]
pub struct LogArg {
    /// Add all that is said to other programs, and by them, to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl LogArg {
    pub fn open(&self) -> Result<Option<Log>> {
        self.log.as_deref().map(open_log).transpose()
    }
}

/// Each line is written at once, so that a run that is killed leaves its last words.
fn open_log(path: &Path) -> Result<Log> {
    let failure = format!("cannot write {}", path.display());
    let file = File::options().append(true).create(true).open(path).context(failure.clone())?;
    let (file, began) = (Mutex::new(Some(file)), Instant::now());
    Ok(Arc::new(move |line| {
        let line = format!(
            "{:.3} {}\n",
            began.elapsed().as_secs_f64(),
            plyworks_draw::escape::terminal(line)
        );
        let mut file = file.lock().expect("no holder panics");
        if let Some(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
            console::warning(format!("{failure}: {error}"));
            *file = None;
        }
    }))
}
