//! `chess book`: a position's moves in an opening book.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_chess::notation;
use plyworks_chess_engine::{Book, BookMove};
use serde_json::json;

use crate::commands::chess::PositionArgs;
use crate::console::Console;
use crate::output::{Table, TableFormat};

/// List a position's moves in an opening book
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess book --moves 'e4 c5'
  plyworks chess book my-book.bin --moves d4")]
pub struct Args {
    /// A Polyglot book, or - for stdin [default: the built-in main lines]
    file: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.position.game()?;
        let position = game.position();
        let moves = match &self.file {
            Some(path) => read(path)?.moves(&game),
            None => Book::main_lines().moves(&game),
        };
        let total = moves.iter().map(|known| known.weight).sum::<u64>().max(1);
        let share = |known: &BookMove| known.weight as f64 / total as f64;
        let name = |known: &BookMove| notation::san_in(position, known.mv, self.position.letters);

        match self.format {
            TableFormat::Json => {
                let entry = |known: &BookMove| {
                    let code = notation::uci(position, known.mv);
                    json!({"move": code, "san": name(known), "weight": known.weight, "share": share(known)})
                };
                console.json(&json!({"moves": moves.iter().map(entry).collect::<Vec<_>>()}))?;
            }
            TableFormat::Text if moves.is_empty() => {
                console.print("The book has no move in this position.")?;
            }
            format => {
                let mut table = Table::default().words("move").numbers("weight").numbers("%");
                for known in &moves {
                    let percent = format!("{:.1}", 100.0 * share(known));
                    table.push([name(known), known.weight.to_string(), percent]);
                }
                console.print(table.render(format, console.ascii)?)?;
            }
        }
        Ok(if moves.is_empty() { Status::No } else { Status::Answered })
    }
}

fn read(path: &Path) -> Result<Book> {
    let book = if path == "-" { Book::read(std::io::stdin()) } else { Book::open(path) };
    book.with_context(|| format!("cannot read {}", path.display()))
}
