//! `tour SIZE`: one tour, or the reason that there is none.

use std::time::Duration;

use anyhow::Result;
use plyworks_draw::tour::Visit;
use plyworks_knight::Answer as Ending;
use plyworks_knight::{Board, Method, Obstacle, Puzzle, Report, Strategy, TieBreak, Walk};
use plyworks_knight::{find, history};
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::search::{self, LimitFlags, OrderFlags};
use super::{Names, PuzzleFlags};
use crate::{Context, Status};

/// The most jumps of a search that a page plays back.
const MOST_SHOWN_JUMPS: u64 = 100_000;

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    /// `warnsdorff` is the bare rule; `backtrack` is ordered by it, and `plain` by --order alone
    /// [default: auto, or warnsdorff if a tie-break or an order is given]
    #[arg(long, value_parser = search::methods(Method::ALL))]
    method: Option<Method>,

    /// Which square the rule takes, of those with the fewest exits [default: roth, or order if one is
    /// given]
    #[arg(long, value_name = "RULE", value_parser = search::tie_breaks())]
    tie_break: Option<TieBreak>,

    #[command(flatten)]
    order: OrderFlags,

    #[command(flatten)]
    limits: LimitFlags,
}

impl Request {
    pub fn answer(&self, context: &Context, drawn: Option<&Board>) -> Result<Answer> {
        let puzzle = self.puzzle.open(drawn)?;
        let names_the_rule = self.tie_break.is_some() || self.order.is_given();
        let method =
            self.method.unwrap_or(if names_the_rule { Method::Warnsdorff } else { Method::Auto });
        let strategy = self.order.strategy(method, self.tie_break);

        let started = Instant::now();
        let report = find(&puzzle, &strategy, &self.limits.limits_or_patience(&context.watch))?;
        Ok(Answer { puzzle, strategy, report, time: started.elapsed() })
    }
}

pub struct Answer {
    pub puzzle: Puzzle,
    pub strategy: Strategy,
    pub report: Report,
    pub time: Duration,
}

impl Answer {
    /// The tour, or the walk that got stuck.
    pub fn walk(&self) -> Option<&Walk> {
        match &self.report.answer {
            Ending::Tour(walk) | Ending::Stuck(walk) => Some(walk),
            _ => None,
        }
    }

    /// The visits of a search that backtracks, for a page, and a remark on how they end.
    pub fn history(&self) -> Option<(Vec<Visit>, String)> {
        let steps = self.report.steps;
        let visits = history(&self.puzzle, &self.strategy, steps.min(MOST_SHOWN_JUMPS))?;
        let rest = (steps > MOST_SHOWN_JUMPS)
            .then(|| format!("Another {} jumps are not shown.", steps - MOST_SHOWN_JUMPS));
        let reason = self.reason().map(|reason| format!("No tour was found: {reason}."));
        Some((visits, rest.into_iter().chain(reason).collect::<Vec<_>>().join(" ")))
    }

    fn obstacle(&self) -> Option<Obstacle> {
        match &self.report.answer {
            Ending::Impossible(obstacle) => Some(obstacle.clone()),
            Ending::Stuck(_) => self.puzzle.obstacle(),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self.report.answer {
            Ending::Tour(_) => Status::Answered,
            Ending::Stopped(stop) => stop.into(),
            _ if self.obstacle().is_some() => Status::No,
            _ => Status::Limit,
        }
    }

    /// Why there is no tour to show.
    pub fn reason(&self) -> Option<String> {
        let squares = self.puzzle.board().square_count();
        Some(match (&self.report.answer, self.obstacle()) {
            (Ending::Tour(_), _) => return None,
            (_, Some(obstacle)) => obstacle.to_string(),
            (Ending::Stopped(stop), _) => {
                format!("the search ended ({stop}); a tour may still exist")
            }
            _ => match self.walk()?.square_count() {
                visited if visited == squares => "the walk does not close".into(),
                visited => format!("the knight is stuck after {visited} of {squares} squares"),
            },
        })
    }
}

#[derive(Serialize)]
struct Json<'a> {
    size: String,
    holes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Names<'a>>,
    complete: bool,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    method: &'static str,
    steps: u64,
    retreats: u64,
    seconds: f64,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.puzzle.board();
        let complete = matches!(self.report.answer, Ending::Tour(_));
        let json = Json {
            size: board.size().to_string(),
            holes: board.holes().map(|hole| hole.to_string()).collect(),
            squares: self.walk().map(Names),
            complete,
            closed: complete && self.walk().is_some_and(Walk::is_loop),
            reason: self.reason(),
            method: self.report.method.name(),
            steps: self.report.steps,
            retreats: self.report.retreats,
            seconds: self.time.as_secs_f64(),
        };
        json.serialize(serializer)
    }
}
