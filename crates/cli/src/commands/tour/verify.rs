//! `tour verify`: is this a tour?

use std::path::PathBuf;

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_grid::Size;
use plyworks_knight::{MAX_SQUARES, verify};
use serde_json::json;

use super::options::BoardFlags;
use crate::console::Console;
use crate::input;
use crate::output::Format;

/// The steps of the largest board.
const MAX_TOUR_BYTES: usize = MAX_SQUARES as usize + 100;

const EXAMPLES: &str = "The file holds a numbered grid (from 0 or 1, in any frame), a list of \
squares, or what `tour` prints in any format.

Examples:
  plyworks tour verify homework.txt
  echo a1 b3 c5 | plyworks tour verify - --size 5x5
  plyworks tour 100x100 --format steps | plyworks tour verify -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The tour, or - for stdin
    file: PathBuf,

    /// The board that it has to cover [default: the smallest that holds it]
    #[arg(long)]
    size: Option<Size>,

    /// Accept only a closed tour
    #[arg(long)]
    closed: bool,

    #[command(flatten)]
    board: BoardFlags,

    /// How to print the verdict
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let has_board = self.size.is_some() || self.board.is_given();
        let board = has_board.then(|| self.board.board(self.size)).transpose()?;
        let text = input::read_text(&self.file, MAX_TOUR_BYTES)?;
        let verdict =
            verify(&text, board.as_ref()).with_context(|| self.file.display().to_string())?;

        let (size, closed) = (verdict.size, verdict.is_closed);
        let is_left_open = self.closed && !closed;
        let reason = verdict.fault.or_else(|| is_left_open.then(|| "it does not close".into()));
        match (self.format, &reason) {
            (Format::Json, _) => console.json(&json!({
                "valid": reason.is_none(), "closed": closed, "reason": reason, "size": size.to_string()
            }))?,
            (Format::Text, Some(reason)) => console.print(format!("Not valid on {size}: {reason}."))?,
            (Format::Text, None) => {
                let kind = if closed { "a closed" } else { "an open" };
                console.print(format!("Valid: {kind} tour of {size}."))?;
            }
        }
        Ok(if reason.is_none() { Status::Answered } else { Status::No })
    }
}
