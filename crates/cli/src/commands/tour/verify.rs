//! `tour verify`: is this a tour?

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::tour::verify::{Answer, Request};
use plyworks_knight::MAX_SQUARES;

use super::drawing::Drawing;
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

    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    drawing: Drawing,

    /// How to print the verdict
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let drawn = self.drawing.read()?;
        let tour = input::read_named(&self.file, MAX_TOUR_BYTES)?;
        let answer = self.request.answer(&tour, drawn.as_ref())?;
        let Answer { closed, reason, size, .. } = &answer;
        match (self.format, reason) {
            (Format::Json, _) => console.json(&answer)?,
            (Format::Text, Some(reason)) => {
                console.print(format!("Not valid on {size}: {reason}."))?
            }
            (Format::Text, None) => {
                let kind = if *closed { "a closed" } else { "an open" };
                console.print(format!("Valid: {kind} tour of {size}."))?;
            }
        }
        Ok(answer.status())
    }
}
