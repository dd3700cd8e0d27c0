//! `chess book`: a position's moves in an opening book.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_api::chess::book::Request;
use plyworks_chess_engine::Book;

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
    request: Request,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let book = self.file.as_deref().map(read).transpose()?;
        let answer = self.request.answer(&console.context(), book.as_ref())?;
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            TableFormat::Text if answer.moves.is_empty() => {
                console.print("The book has no move in this position.")?;
            }
            format => {
                let mut table = Table::default().words("move").numbers("weight").numbers("%");
                for known in &answer.moves {
                    let percent = format!("{:.1}", 100.0 * known.share);
                    table.push([known.san.clone(), known.weight.to_string(), percent]);
                }
                console.print(table.render(format, console.ascii)?)?;
            }
        }
        Ok(answer.status())
    }
}

fn read(path: &Path) -> Result<Book> {
    let book = if path == "-" { Book::read(std::io::stdin()) } else { Book::open(path) };
    book.with_context(|| format!("cannot read {}", path.display()))
}
