//! `tour list`: every tour, as it is found.

use anyhow::Result;
use plyworks_knight::{Board, Method, Obstacle, TieBreak, Walk, list};
use plyworks_search::Stop;
use serde::Serialize;

use super::search::{self, LimitFlags, OrderFlags};
use super::{PuzzleFlags, as_names};
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    /// Stop after this many tours
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    /// `backtrack` tries jumps by Warnsdorff's rule, and `plain` by --order alone [default:
    /// backtrack, or plain if only an order is given]
    #[arg(long, value_parser = search::methods(&[Method::Backtrack, Method::Plain]))]
    method: Option<Method>,

    /// Which square the rule tries first, of those with the fewest exits [default: roth]
    #[arg(long, value_name = "RULE", value_parser = search::tie_breaks())]
    tie_break: Option<TieBreak>,

    #[command(flatten)]
    order: OrderFlags,

    #[command(flatten)]
    limits: LimitFlags,
}

/// The command's JSON is a line for each of these.
#[derive(Serialize)]
pub struct Tour {
    /// From 1.
    #[serde(skip)]
    pub number: u64,
    #[serde(rename = "squares", serialize_with = "as_names")]
    pub walk: Walk,
    closed: bool,
}

/// How the list ended.
#[derive(Default)]
pub struct Answer {
    pub listed: u64,
    pub stop: Option<Stop>,
    /// If there is no tour, the reason, where a short one is known.
    pub obstacle: Option<Obstacle>,
}

impl Answer {
    pub fn status(&self) -> Status {
        let verdict = if self.listed > 0 { Status::Answered } else { Status::No };
        self.stop.map_or(verdict, Status::from)
    }
}

impl Request {
    pub fn answer(
        &self,
        context: &Context,
        drawn: Option<&Board>,
        on_tour: &mut dyn FnMut(&Tour) -> Result<()>,
    ) -> Result<Answer> {
        let puzzle = self.puzzle.open(drawn)?;
        let is_plain = self.order.is_given() && self.tie_break.is_none();
        let method =
            self.method.unwrap_or(if is_plain { Method::Plain } else { Method::Backtrack });
        let strategy = self.order.strategy(method, self.tie_break);
        let tours = list(&puzzle, &strategy, &self.limits.limits(&context.watch))?;

        let mut answer = Answer::default();
        for (number, tour) in (1..=self.limit.unwrap_or(u64::MAX)).zip(tours) {
            match tour {
                Ok(walk) => on_tour(&Tour { number, closed: walk.is_loop(), walk })?,
                Err(stop) => return Ok(Answer { stop: Some(stop), ..answer }),
            }
            answer.listed = number;
        }
        if answer.listed == 0 {
            answer.obstacle = puzzle.obstacle();
        }
        Ok(answer)
    }
}
