//! `grade`: the share of some positions in which a player's move is among the best.

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use plyworks_lab::{Grade, Grader};
use plyworks_registry::Terms;
use plyworks_search::{Goal, Stop};
use serde::Serialize;

use super::batch;
use super::search::LimitArgs;
use super::{GameArgs, Lineup};
use crate::schema::stop_name;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// Count only the fastest win, and the slowest loss, as best
    #[arg(long)]
    fastest: bool,

    /// How long past its limit another program may stay silent before its answer counts as wrong
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    patience: Duration,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,

    /// The player to grade
    #[arg(help_heading = None)]
    pub player: String,
}

#[derive(Default, Serialize)]
pub struct Answer {
    /// Those that were graded.
    pub positions: u64,
    pub right: u64,
    /// Null if none was graded.
    pub share: f64,
    pub wrong: Vec<Wrong>,
    /// The numbers of the lines that could not be solved within the limits.
    pub unsolved: Vec<usize>,
    stopped: Option<&'static str>,
    #[serde(skip)]
    stop: Option<Stop>,
}

#[derive(Serialize)]
pub struct Wrong {
    pub line_number: usize,
    pub moves: String,
    position: String,
    pub played: Option<String>,
    pub best: Vec<String>,
    /// Why there is no move.
    pub error: Option<String>,
}

impl Request {
    /// `text` has a list of moves on each line. The lines are counted on the watch.
    pub fn answer(&self, context: &Context, lineup: &Lineup, text: &str) -> Result<Answer> {
        let (game, player) = (self.game.open(context)?, lineup.player(context, &self.player)?);
        let (mut request, mut terms) = (plyworks_lab::Request::default(), Terms::default());
        (request.limits, request.seed) =
            (self.limits.with(None, &context.part()), self.game.seed());
        (request.goal, request.threads) =
            (self.fastest.then_some(Goal::Fastest), rayon::current_num_threads());
        (terms.patience, terms.limits.watch) = (self.patience, context.watch.part());
        let mut grader = Grader::new(&player, &game, &request, terms)?;

        let (lines, mut answer) = (batch::lines(text, &game, context), Answer::default());
        ensure!(!lines.is_empty(), "the file has no position: write a list of moves on each line");
        context.watch.set_total(lines.len() as u64);
        for (line_number, moves) in lines {
            match grader
                .grade(moves, &context.watch.part())
                .with_context(|| format!("line {line_number}"))?
            {
                Ok(grade) => answer.add(line_number, moves, grade),
                Err(stop) => {
                    (answer.stop, answer.stopped) = (Some(stop), Some(stop_name(stop)));
                    if stop == Stop::Interrupted {
                        break;
                    }
                    answer.unsolved.push(line_number);
                }
            }
            context.watch.advance(1);
        }
        answer.share = answer.right as f64 / answer.positions as f64;
        Ok(answer)
    }
}

impl Answer {
    fn add(&mut self, line_number: usize, moves: &str, grade: Grade) {
        self.positions += 1;
        if grade.is_right() {
            self.right += 1;
            return;
        }
        let Grade { position, played, best } = grade;
        let (error, played) = (played.clone().err(), played.ok().map(|mv| mv.code));
        let best = best.into_iter().map(|mv| mv.code).collect();
        self.wrong.push(Wrong { line_number, moves: moves.into(), position, played, best, error });
    }

    pub fn status(&self) -> Status {
        self.stop.map_or(Status::Answered, Status::from)
    }
}
