//! `tour count`: how many tours there are.

use std::time::Duration;

use anyhow::Result;
use plyworks_knight::{Board, Count, Puzzle, count};
use plyworks_search::{Limits, Stop};
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use web_time::Instant;

use super::PuzzleFlags;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    /// Give up rather than use more memory than this
    #[arg(long, alias = "hash", value_name = "MIB", default_value = "2048")]
    #[arg(value_parser = values::mebibytes)]
    memory: usize,

    /// Give up after this long, such as 500ms, 2s or 1m
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub puzzle: Puzzle,
    #[serde(serialize_with = "in_full")]
    pub count: Result<Count, Stop>,
    closed: bool,
    /// Why there is no count, or why it is 0.
    pub reason: Option<String>,
    pub seconds: f64,
}

/// All the digits: no number type of serde's is long enough.
fn in_full<S: Serializer>(count: &Result<Count, Stop>, serializer: S) -> Result<S::Ok, S::Error> {
    let digits = count.as_ref().ok().map(|count| RawValue::from_string(count.to_string()));
    digits.transpose().map_err(S::Error::custom)?.serialize(serializer)
}

impl Answer {
    pub fn status(&self) -> Status {
        self.count.as_ref().map_or_else(|&stop| stop.into(), |_| Status::Answered)
    }
}

impl Request {
    pub fn answer(&self, context: &Context, drawn: Option<&Board>) -> Result<Answer> {
        let (puzzle, watch) = (self.puzzle.open(drawn)?, &context.watch);
        let mut limits = Limits::default();
        (limits.memory, limits.time, limits.watch) = (self.memory, self.time, watch.clone());
        let started = Instant::now();
        let count = count(&puzzle, &limits)?;
        let seconds = started.elapsed().as_secs_f64();

        let progress = format!("after {} of {} steps", watch.done(), watch.total().unwrap_or(0));
        let reason = match &count {
            Ok(_) => puzzle.obstacle().map(|obstacle| obstacle.to_string()),
            Err(Stop::Memory) => Some(format!(
                "{progress} it needs more than {} MiB (see --memory)",
                self.memory >> 20
            )),
            Err(stop) => Some(format!("the work ended {progress} ({stop})")),
        };
        Ok(Answer { closed: puzzle.is_closed(), puzzle, count, reason, seconds })
    }
}
