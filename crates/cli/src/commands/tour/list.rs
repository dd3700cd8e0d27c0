//! `tour list`: every tour, as it is found.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_knight::{Method, TieBreak, list};
use serde_json::json;

use super::options::{self, LimitFlags, OrderFlags, PuzzleFlags};
use super::show::{self, Names, WalkFormat};
use crate::console::{self, Console};
use crate::output::number::counted;

const EXAMPLES: &str = "Examples:
  plyworks tour list 5x5 --start c3
  plyworks tour list 5x5 --start a1 --order 10765432 --boards --limit 3
  plyworks tour list 8x8 --closed --method backtrack --limit 1000 --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// Stop after this many tours
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    /// `backtrack` tries jumps by Warnsdorff's rule, and `plain` by --order alone [default:
    /// backtrack, or plain if only an order is given]
    #[arg(long, value_parser = options::methods(&[Method::Backtrack, Method::Plain]))]
    method: Option<Method>,

    /// Which square the rule tries first, of those with the fewest exits [default: roth]
    #[arg(long, value_name = "RULE", value_parser = options::tie_breaks())]
    tie_break: Option<TieBreak>,

    #[command(flatten)]
    order: OrderFlags,

    #[command(flatten)]
    limits: LimitFlags,

    /// Show each tour as a numbered board, and not as a line of squares
    #[arg(long)]
    boards: bool,

    /// How to print each tour
    #[arg(long, value_enum, default_value_t)]
    format: WalkFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let is_plain = self.order.is_given() && self.tie_break.is_none();
        let method =
            self.method.unwrap_or(if is_plain { Method::Plain } else { Method::Backtrack });
        let strategy = self.order.strategy(method, self.tie_break);
        let tours = list(&puzzle, &strategy, &self.limits.limits(&console.watch))?;

        let mut listed = 0;
        for (number, tour) in (1..=self.limit.unwrap_or(u64::MAX)).zip(tours) {
            let tour = match tour {
                Ok(tour) => tour,
                Err(stop) => {
                    console::warning(format!("{stop}, after {}", counted(listed, "tour", "tours")));
                    return Ok(stop.into());
                }
            };
            listed = number;
            match self.format {
                WalkFormat::Text if self.boards => {
                    let board = show::route(puzzle.board(), &tour).text(console.ascii);
                    console.print(format!("Tour {number}\n{board}\n"))?;
                }
                WalkFormat::Text => console.print(tour.squares().join(" "))?,
                WalkFormat::Json => {
                    console.json(&json!({ "squares": Names(&tour), "closed": tour.is_loop() }))?
                }
                WalkFormat::Steps => show::steps(&tour)?,
            }
        }
        if listed > 0 {
            return Ok(Status::Answered);
        }
        let because = puzzle.obstacle().map_or(String::new(), |obstacle| format!(": {obstacle}"));
        console::warning(format!("there is no such tour{because}"));
        Ok(Status::No)
    }
}
