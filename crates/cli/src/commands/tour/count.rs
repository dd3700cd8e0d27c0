//! `tour count`: how many tours there are.

use std::time::{Duration, Instant};

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_knight::count;
use plyworks_search::{Limits, Stop};
use serde_json::json;

use super::options::PuzzleFlags;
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
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// Give up rather than use more memory than this
    #[arg(long, alias = "hash", value_name = "MIB", default_value = "2048")]
    #[arg(value_parser = values::mebibytes)]
    memory: usize,

    /// Give up after this long, such as 500ms, 2s or 1m
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// How to print the count
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let started = Instant::now();
        let (counted, progress) = console.with_progress("squares", |watch| {
            let mut limits = Limits::default();
            (limits.memory, limits.time, limits.watch) = (self.memory, self.time, watch.clone());
            let counted = count(&puzzle, &limits)?;
            anyhow::Ok((
                counted,
                format!("after {} of {} steps", watch.done(), watch.total().unwrap_or(0)),
            ))
        })?;
        let time = started.elapsed();
        let reason = match &counted {
            Ok(_) => puzzle.obstacle().map(|obstacle| obstacle.to_string()),
            Err(Stop::Memory) => Some(format!(
                "{progress} it needs more than {} MiB (see --memory)",
                self.memory >> 20
            )),
            Err(stop) => Some(format!("the work ended {progress} ({stop})")),
        };
        let because = reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"));

        console.print(match (self.format, &counted) {
            // No number type of serde_json is long enough.
            (Format::Json, _) => format!(
                r#"{{"count":{},"closed":{},"reason":{},"seconds":{}}}"#,
                counted.as_ref().map_or("null".into(), ToString::to_string),
                puzzle.is_closed(),
                json!(reason),
                json!(time.as_secs_f64())
            ),
            (Format::Text, Err(_)) => format!("No count{because}."),
            (Format::Text, Ok(count)) => format!(
                "{} has {} {} tour{}{}{because}.\nCounted in {}.",
                show::board_name(puzzle.board()),
                count.to_u128().map_or_else(|| count.to_string(), number::grouped),
                if puzzle.is_closed() { "undirected closed" } else { "directed open" },
                if count.to_u128() == Some(1) { "" } else { "s" },
                self.puzzle.conditions(&puzzle),
                number::time(time)
            ),
        })?;
        Ok(counted.map_or_else(Status::from, |_| Status::Answered))
    }
}
