//! `--board FILE`: a board that is drawn in a file.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Arg;
use plyworks_knight::Board;

use crate::input;

const MAX_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Drawing {
    /// A drawing of the board: a line a row, `.` for a square and `#` for a hole
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

impl Drawing {
    pub fn read(&self) -> Result<Option<Board>> {
        let Some(path) = &self.board else { return Ok(None) };
        let board = Board::from_drawing(&input::read_text(path, MAX_BYTES)?);
        board.map(Some).with_context(|| path.display().to_string())
    }
}

/// A drawing shows its own size.
pub fn required_unless_drawn(size: Arg) -> Arg {
    size.required_unless_present("board")
}
