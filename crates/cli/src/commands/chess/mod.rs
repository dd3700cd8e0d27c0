//! The commands for chess positions, problems and game files.

mod endgame;
mod mate;
mod pgn;
pub mod review;
mod show;

use std::path::Path;

use anyhow::{Context, Result};
use plyworks_api::chess::Records;
use plyworks_api::{Named, Status};

use crate::console::Console;
use crate::input;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw a position, with its legal moves and how the game stands
    Show(show::Show),
    /// Replay and check the games in PGN files, and write them out clean
    Pgn(pgn::Pgn),
    /// Find the inaccuracies, mistakes and blunders in games, with the reason for each
    Review(review::Review),
    /// Solve a mate, a selfmate or a helpmate in so many moves, or prove that there is none
    Mate(mate::Mate),
    /// Build the table of an ending, and show the shares won, drawn and lost, and the longest mate
    Endgame(endgame::Endgame),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Show(show) => show.run(console),
            Self::Pgn(pgn) => pgn.run(console),
            Self::Review(review) => review.run(console),
            Self::Mate(mate) => mate.run(console),
            Self::Endgame(endgame) => endgame.run(console),
        }
    }
}

/// A file with a position on each line.
pub fn read_records(path: &Path) -> Result<Records> {
    let name = path.display().to_string();
    let records = input::open(path).and_then(plyworks_chess_pgn::read_records);
    Ok(Named { content: records.with_context(|| format!("cannot read {name}"))?, name })
}
