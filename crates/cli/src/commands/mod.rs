//! The commands, each in a module of its own.

mod chess;
mod engine;
mod perft;
mod tour;

use anyhow::Result;

use crate::console::Console;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Perft(perft::Command),
    #[command(flatten)]
    Tour(tour::Command),
    /// Chess positions, game files and the engine's judgement
    #[command(subcommand)]
    Chess(ChessCommand),
    #[command(flatten)]
    Engine(engine::Command),
}

#[derive(clap::Subcommand)]
pub enum ChessCommand {
    #[command(flatten)]
    Rules(chess::Command),
    #[command(flatten)]
    Engine(engine::ChessCommand),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Perft(command) => command.run(console),
            Self::Tour(command) => command.run(console),
            Self::Chess(ChessCommand::Rules(command)) => command.run(console),
            Self::Chess(ChessCommand::Engine(command)) => command.run(console),
            Self::Engine(command) => command.run(console),
        }
    }
}
