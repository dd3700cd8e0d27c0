//! The commands for chess positions, problems and game files.

mod mate;
mod pgn;
mod position;
mod show;

use anyhow::Result;

use plyworks_api::Status;
pub use position::PositionArgs;

use crate::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw a position, with its legal moves and how the game stands
    Show(show::Show),
    /// Replay and check the games in PGN files, and write them out clean
    Pgn(pgn::Pgn),
    /// Prove a mate in so many moves, with every key and the defences, or that there is none
    Mate(mate::Mate),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Show(show) => show.run(console),
            Self::Pgn(pgn) => pgn.run(console),
            Self::Mate(mate) => mate.run(console),
        }
    }
}
