//! `tour SIZE`: one tour, or the reason that there is none.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use plyworks_api::Status;
use plyworks_knight::{Answer, Method, Obstacle, Puzzle, Report, Strategy, TieBreak, Walk, find};
use serde::Serialize;

use super::options::{self, LimitFlags, OrderFlags, PuzzleFlags};
use super::show::{self, Names, Picture, WalkFormat};
use crate::console::{self, Console};
use crate::output::number::{self, counted};

#[derive(clap::Args)]
#[group(id = "find")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// `warnsdorff` is the bare rule; `backtrack` is ordered by it, and `plain` by --order alone
    /// [default: auto, or warnsdorff if a tie-break or an order is given]
    #[arg(long, value_parser = options::methods(Method::ALL))]
    method: Option<Method>,

    /// Which square the rule takes, of those with the fewest exits [default: roth, or order if one is
    /// given]
    #[arg(long, value_name = "RULE", value_parser = options::tie_breaks())]
    tie_break: Option<TieBreak>,

    #[command(flatten)]
    order: OrderFlags,

    #[command(flatten)]
    limits: LimitFlags,

    /// Also draw the tour (.svg), or write a page that plays it back (.html)
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the tour
    #[arg(long, value_enum, default_value_t)]
    format: WalkFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let board = puzzle.board();
        self.format.check(board.size())?;
        let picture = Picture::create(self.output.as_deref(), board.size())?;
        let names_the_rule = self.tie_break.is_some() || self.order.is_given();
        let method =
            self.method.unwrap_or(if names_the_rule { Method::Warnsdorff } else { Method::Auto });
        let strategy = self.order.strategy(method, self.tie_break);

        let started = Instant::now();
        let report = console.with_progress("steps", |watch| {
            find(&puzzle, &strategy, &self.limits.limits_or_patience(watch))
        })?;
        let time = started.elapsed();
        let result = Finding { flags: &self.puzzle, puzzle: &puzzle, strategy, report, time };

        if let Some((picture, walk)) = picture.zip(result.walk()) {
            picture.draw(board, walk, &result.title())?;
        }
        match (self.format, &result.report.answer) {
            (WalkFormat::Text, _) => console.print(result.text(console.ascii))?,
            (WalkFormat::Json, _) => show::json(&result.json())?,
            (WalkFormat::Steps, Answer::Tour(tour)) => show::steps(tour)?,
            (WalkFormat::Steps, _) => console::warning(result.headline()),
        }
        Ok(result.status())
    }
}

struct Finding<'a> {
    flags: &'a PuzzleFlags,
    puzzle: &'a Puzzle,
    strategy: Strategy,
    report: Report,
    time: Duration,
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

impl Finding<'_> {
    fn walk(&self) -> Option<&Walk> {
        match &self.report.answer {
            Answer::Tour(walk) | Answer::Stuck(walk) => Some(walk),
            _ => None,
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        match &self.report.answer {
            Answer::Impossible(obstacle) => Some(obstacle.clone()),
            Answer::Stuck(_) => self.puzzle.obstacle(),
            _ => None,
        }
    }

    fn status(&self) -> Status {
        match self.report.answer {
            Answer::Tour(_) => Status::Answered,
            Answer::Stopped(stop) => stop.into(),
            _ if self.obstacle().is_some() => Status::No,
            _ => Status::Limit,
        }
    }

    fn title(&self) -> String {
        let board = show::board_name(self.puzzle.board());
        match &self.report.answer {
            Answer::Tour(tour) if tour.is_loop() => format!("A closed tour of {board}"),
            Answer::Tour(_) => format!("An open tour of {board}"),
            _ => format!("Warnsdorff's rule fails on {board}"),
        }
    }

    /// Why there is no tour to show.
    fn reason(&self) -> Option<String> {
        let squares = self.puzzle.board().square_count();
        Some(match (&self.report.answer, self.obstacle()) {
            (Answer::Tour(_), _) => return None,
            (_, Some(obstacle)) => obstacle.to_string(),
            (Answer::Stopped(stop), _) => {
                format!("the search ended ({stop}); a tour may still exist")
            }
            _ => match self.walk()?.square_count() {
                visited if visited == squares => "the walk does not close".into(),
                visited => format!("the knight is stuck after {visited} of {squares} squares"),
            },
        })
    }

    fn headline(&self) -> String {
        let board = self.puzzle.board();
        let reason = self.reason().unwrap_or_default();
        if let Some(walk) = self.walk() {
            let span = self.flags.board.span(board.size(), Some(walk.start()), Some(walk.end()));
            return match self.report.answer {
                Answer::Tour(_) => format!("{}{span}.", self.title()),
                _ => format!("{}{span}.\nThe reason: {reason}.", self.title()),
            };
        }
        match self.report.answer {
            Answer::Stopped(_) => format!("No answer: {reason}."),
            _ => format!(
                "There is no {}tour of {}{}.\nThe reason: {reason}.",
                if self.puzzle.is_closed() { "closed " } else { "" },
                show::board_name(board),
                self.flags.conditions(self.puzzle)
            ),
        }
    }

    fn text(&self, ascii: bool) -> String {
        let Report { method, steps, retreats, .. } = self.report;
        let mut text = self.headline();
        if let Some(walk) = self.walk() {
            text += &format!("\n\n{}\n", show::route(self.puzzle.board(), walk).text(ascii));
        }
        if steps > 0 {
            text += &format!("\nMethod: {}", method.name());
            if method.breaks_ties() {
                text += &format!(", ties by {}", self.strategy.tie_break.name());
            }
            if method != Method::Construct {
                let steps = counted(steps, "step", "steps");
                text += &format!("; {steps}, {}", counted(retreats, "retreat", "retreats"));
            }
            text += &format!("; {}.", number::time(self.time));
        }
        text
    }

    fn json(&self) -> Json<'_> {
        let board = self.puzzle.board();
        let complete = matches!(self.report.answer, Answer::Tour(_));
        Json {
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
        }
    }
}
