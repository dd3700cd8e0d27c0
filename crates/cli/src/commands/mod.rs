//! The commands, each in a module of its own.

mod analyze;
mod audit;
mod census;
mod check;
mod chess;
mod compare;
mod contest;
mod engine;
mod exercise;
mod game;
mod grade;
mod learn;
mod list;
mod manual;
mod paths;
mod perft;
mod play;
mod serve;
mod solve;
mod tour;
mod trace;

use anyhow::Result;
pub use engine::{speak_gomocup, speak_uci};
use plyworks_api::Status;

use crate::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prove how a game ends with best play, or solve a puzzle
    Solve(solve::Args),
    /// Find the best move within a limit of time or depth
    Analyze(analyze::Args),
    /// Run algorithms side by side, and count their work
    Compare(compare::Args),
    /// Show one search step by step, and draw its tree
    Trace(trace::Args),
    /// Set, work or mark exercises in alpha-beta pruning and A*
    Exercise(exercise::Args),
    /// Count a game's positions, and how its games end
    Census(census::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Learn chess from nothing, in short lessons
    Learn(learn::Args),
    /// Play, learn and watch the algorithms in a browser
    Serve(serve::Args),
    #[command(flatten)]
    Contest(contest::Command),
    /// Play every possible game against a player, and list its losses
    Audit(audit::Args),
    /// Count the positions in which a player finds a best move
    Grade(grade::Args),
    /// Play a game at random, and look for bugs in its rules
    Check(check::Args),
    /// List the games, algorithms, evaluations and heuristics
    List(list::Args),
    #[command(flatten)]
    Perft(perft::Command),
    #[command(flatten)]
    Tour(tour::Command),
    /// Review games, solve problems and endings, and check PGN files
    #[command(
        subcommand,
        after_help = "\
Examples:
  plyworks chess show --moves \"e4 e5 Nf3\"
  plyworks chess pgn games.pgn
  plyworks chess eval --fen kiwipete"
    )]
    Chess(ChessCommand),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Manual(manual::Command),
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
            Self::Solve(args) => args.run(console),
            Self::Analyze(args) => args.run(console),
            Self::Compare(args) => args.run(console),
            Self::Trace(args) => args.run(console),
            Self::Exercise(args) => args.run(console),
            Self::Census(args) => args.run(console),
            Self::Play(args) => args.run(console),
            Self::Learn(args) => args.run(console),
            Self::Serve(args) => args.run(console),
            Self::Contest(command) => command.run(console),
            Self::Grade(args) => args.run(console),
            Self::Audit(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::List(args) => args.run(console),
            Self::Perft(command) => command.run(console),
            Self::Tour(command) => command.run(console),
            Self::Chess(ChessCommand::Rules(command)) => command.run(console),
            Self::Chess(ChessCommand::Engine(command)) => command.run(console),
            Self::Engine(command) => command.run(console),
            Self::Manual(command) => command.run(&console.games),
        }
    }
}
