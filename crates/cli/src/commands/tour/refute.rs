//! `tour refute`: Warnsdorff's rule, obeyed to the letter, gets stuck.

use std::path::PathBuf;

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_grid::{Size, Square};
use plyworks_knight::{Board, refute, tally_ties};
use serde_json::json;

use super::options::{BoardFlags, LimitFlags};
use super::show::{self, Names, Picture};
use crate::console::Console;
use crate::output::Format;
use crate::output::number::counted;

const EXAMPLES: &str = "Warnsdorff claimed that any choice among squares with equally few exits \
leads to a tour.

Examples:
  plyworks tour refute 8x8 --start e4 --output stuck.html
  plyworks tour refute 8x8 --all";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board: WIDTHxHEIGHT, or 8 for 8x8
    #[arg(required_unless_present = "board")]
    size: Option<Size>,

    /// The first square [default: a1; with --all, each in turn]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Follow every choice among ties, and count the tours and the dead ends
    #[arg(long, conflicts_with = "output")]
    all: bool,

    #[command(flatten)]
    board: BoardFlags,

    #[command(flatten)]
    limits: LimitFlags,

    /// Also draw the walk (.svg), or write a page that plays it back (.html)
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let board = self.board.board(self.size)?;
        let start = self.board.square(board.size(), self.start.as_deref()).context("--start")?;
        match self.all {
            true => self.tally(console, &board, start),
            false => self.refute(console, &board, start.unwrap_or_else(|| board.first_square())),
        }
    }

    fn refute(&self, console: &Console, board: &Board, start: Square) -> Result<Status> {
        let picture = Picture::create(self.output.as_deref(), board.size())?;
        let found = console.with_progress("steps", |watch| {
            refute(board, start, &self.limits.limits_or_patience(watch))
        })?;
        let span = |end| self.board.span(board.size(), Some(start), end);
        let walk = match found {
            Ok(Some(walk)) => walk,
            Ok(None) => {
                let reason = format!("every choice among ties{} ends in a tour", span(None));
                return self.without_walk(console, &reason, Status::No);
            }
            Err(stop) => {
                return self.without_walk(
                    console,
                    &format!("the search ended ({stop})"),
                    stop.into(),
                );
            }
        };
        let title = format!("Warnsdorff's rule gets stuck on {}", show::board_name(board));
        if let Some(picture) = picture {
            picture.draw(board, &walk, &title)?;
        }
        match self.format {
            Format::Json => console.json(&json!({ "squares": Names(&walk) }))?,
            Format::Text => console.print(format!(
                "{title}. Each jump goes to a square with the fewest exits,\n\
                 yet the walk{} covers only {} of {} squares.\n\n{}",
                span(Some(walk.end())),
                walk.square_count(),
                board.square_count(),
                show::route(board, &walk).text(console.ascii)
            ))?,
        }
        Ok(Status::Answered)
    }

    fn without_walk(&self, console: &Console, reason: &str, status: Status) -> Result<Status> {
        match self.format {
            Format::Json => console.json(&json!({ "reason": reason }))?,
            Format::Text => console.print(format!("No dead end was found: {reason}."))?,
        }
        Ok(status)
    }

    fn tally(&self, console: &Console, board: &Board, start: Option<Square>) -> Result<Status> {
        let tally = console
            .with_progress("steps", |watch| tally_ties(board, start, &self.limits.limits(watch)))?;
        let (tours, dead_ends) = (tally.tours, tally.dead_ends);
        match self.format {
            Format::Json => console.json(
                &json!({ "tours": tours, "dead_ends": dead_ends, "complete": tally.stop.is_none() }),
            )?,
            Format::Text => console.print(format!(
                "On {}, the walks{} that obey Warnsdorff's rule are {} and {}{}.",
                show::board_name(board),
self.board.span(board.size(), start, None),
                counted(tours, "tour", "tours"),
                counted(dead_ends, "dead end", "dead ends"),
                tally.stop.map_or(String::new(), |stop| format!(" so far ({stop})"))
            ))?,
        }
        Ok(tally.stop.map_or(Status::Answered, Status::from))
    }
}
