//! `tour count`: how many tours there are.

use std::time::Duration;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::tour::count::{Answer, Request};

use super::drawing::{Drawing, required_unless_drawn};
use super::show;
use crate::console::Console;
use crate::output::{Format, number};

const EXAMPLES: &str = "An open tour and its reverse count as two. A closed tour counts once, \
whatever its start and direction.

Examples:
  plyworks tour count 5x5 --start a1
  plyworks tour count 7x8 --closed
  plyworks tour count 3x100 --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("size", required_unless_drawn))]
pub struct Args {
    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    drawing: Drawing,

    /// How to print the count
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let drawn = self.drawing.read()?;
        let answer =
            console.call("squares", |context| self.request.answer(context, drawn.as_ref()))?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(self.text(&answer))?,
        }
        Ok(answer.status())
    }

    fn text(&self, Answer { puzzle, count, reason, seconds, .. }: &Answer) -> String {
        let because = reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"));
        let Ok(count) = count else { return format!("No count{because}.") };
        format!(
            "{} has {} {} tour{}{}{because}.\nCounted in {}.",
            show::board_name(puzzle.board()),
            count.to_u128().map_or_else(|| count.to_string(), number::grouped),
            if puzzle.is_closed() { "undirected closed" } else { "directed open" },
            if count.to_u128() == Some(1) { "" } else { "s" },
            self.request.puzzle.conditions(puzzle),
            number::time(Duration::from_secs_f64(*seconds))
        )
    }
}
