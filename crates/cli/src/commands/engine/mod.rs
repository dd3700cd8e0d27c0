//! The commands of the engines.

mod bench;
mod book;
mod epd;
mod eval;
mod techniques;

use std::io::{self, BufRead, BufReader, Read};

use anyhow::Result;
use plyworks_api::Status;
use plyworks_search::engine::plies_to_end;

use crate::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Be a chess engine for an interface that speaks UCI
    #[command(
        after_help = "Example:\n  printf 'position startpos moves e2e4\\ngo depth 12\\n' | plyworks uci"
    )]
    Uci,
    /// Be a gomoku engine for a manager that speaks Gomocup
    #[command(
        after_help = "Example:\n  printf 'START 15\\nINFO timeout_turn 500\\nTURN 7,7\\n' | plyworks gomocup"
    )]
    Gomocup,
    Bench(bench::Args),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Uci => speak_uci(""),
            Self::Gomocup => speak_gomocup(""),
            Self::Bench(args) => args.run(console),
        }
    }
}

#[derive(clap::Subcommand)]
pub enum ChessCommand {
    Eval(eval::Args),
    Epd(epd::Args),
    Book(book::Args),
    Techniques(techniques::Args),
}

impl ChessCommand {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Eval(args) => args.run(console),
            Self::Epd(args) => args.run(console),
            Self::Book(args) => args.run(console),
            Self::Techniques(args) => args.run(console),
        }
    }
}

/// Speaks UCI on stdin and stdout. `first_line` has been read from stdin already.
pub fn speak_uci(first_line: &str) -> Result<Status> {
    let (mut input, tables) = (stdin_after(first_line), crate::user_files::cache());
    plyworks_chess_engine::serve_uci_with_tables(&mut input, &mut io::stdout(), tables)?;
    Ok(Status::Answered)
}

/// The same for the Gomocup protocol.
pub fn speak_gomocup(first_line: &str) -> Result<Status> {
    plyworks_tictactoe::gomoku::serve_gomocup(stdin_after(first_line), io::stdout())?;
    Ok(Status::Answered)
}

fn stdin_after(first_line: &str) -> impl BufRead {
    BufReader::new(first_line.as_bytes().chain(&b"\n"[..]).chain(io::stdin()))
}

/// `+0.35` in pawns, or `#3` and `#-2` for a mate in so many moves.
fn score_text(score: i32) -> String {
    match plies_to_end(score) {
        Some(plies) => format!("#{}", (plies + plies.signum()) / 2),
        None => format!("{:+.2}", f64::from(score) / 100.0),
    }
}
