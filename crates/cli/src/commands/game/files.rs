//! The flags that name a file for a request to read.

use std::path::PathBuf;

use anyhow::{Context, Result};
use plyworks_api::game::{GameArgs, OpeningsFile};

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
    /// Openings: whole games if the name ends in .pgn, and otherwise a position on each line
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
