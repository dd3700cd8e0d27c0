//! `chess epd`: an engine's score on a test suite.

#[cfg(feature = "programs")]
mod other_engine;

use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::{Itertools, izip};
use plyworks_chess::Move;
use plyworks_chess::notation::{Record, san, uci};
use plyworks_chess_engine::Problem;
use plyworks_search::Limits;
use plyworks_search::engine::Analysis;
use serde::Serialize;

use super::{Records, Without};
use crate::{Context, Status, values};

const DEFAULT_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Request {
    /// Time for each position [default: 100ms, if there is no other limit]
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,
    /// Plies to search
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,
    /// Nodes for each position
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The table of each thread
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes, default_value = "16")]
    hash: usize,
    #[command(flatten)]
    without: Without,
}

#[derive(Serialize)]
pub struct Answer {
    pub solved: usize,
    pub total: usize,
    /// The lines that set no problem.
    skipped: usize,
    pub positions: Vec<Attempt>,
    #[serde(skip)]
    is_interrupted: bool,
    /// Whether another engine gave no legal move in some position.
    #[serde(skip)]
    has_faults: bool,
}

/// What an engine made of a position.
#[derive(Default)]
struct Reply {
    best_move: Option<Move>,
    score: i32,
    depth: u32,
    nodes: u64,
    /// Why another engine has no move.
    fault: Option<String>,
}

impl From<Analysis<Move>> for Reply {
    fn from(analysis: Analysis<Move>) -> Self {
        let Analysis { score, depth, counts, .. } = analysis;
        Self { best_move: analysis.best_move(), score, depth, nodes: counts.nodes, fault: None }
    }
}

/// Gives a reply for each position, or `None` where it was interrupted.
type Solver<'a> = &'a dyn Fn(&[&Record], &[Problem], &Limits) -> Result<Vec<Option<Reply>>>;

#[derive(Serialize)]
pub struct Attempt {
    pub line: usize,
    pub id: Option<String>,
    pub solved: bool,
    best_move: Option<String>,
    pub score: i32,
    pub depth: u32,
    nodes: u64,
    /// What the line asks for, such as `bm Qg6`.
    #[serde(skip)]
    pub wanted: String,
    /// The best move in SAN.
    #[serde(skip)]
    pub played: Option<String>,
}

impl Answer {
    pub fn status(&self) -> Status {
        match self.skipped {
            _ if self.is_interrupted => Status::Interrupted,
            0 if !self.has_faults => Status::Answered,
            _ => Status::BadInput,
        }
    }
}

impl Request {
    /// A line that sets no problem is passed over, once `on_error` has been told why.
    pub fn answer(
        &self,
        context: &Context,
        file: &Records,
        on_error: &dyn Fn(&str),
    ) -> Result<Answer> {
        self.score(context, file, on_error, &|_, problems, limits| {
            let analyses = Problem::attempt_all(problems, self.without.techniques(), limits);
            Ok(analyses.into_iter().map(|analysis| analysis.map(Reply::from)).collect())
        })
    }

    /// The same for a UCI engine. A position in which it fails is unsolved, and `on_error` is told.
    #[cfg(feature = "programs")]
    pub fn answer_for_engine(
        &self,
        context: &Context,
        file: &Records,
        on_error: &dyn Fn(&str),
        engine: crate::perft::Program,
    ) -> Result<Answer> {
        self.score(context, file, on_error, &|records, _, limits| {
            other_engine::attempt_all(engine, records, limits)
        })
    }

    fn score(
        &self,
        context: &Context,
        file: &Records,
        on_error: &dyn Fn(&str),
        solve: Solver,
    ) -> Result<Answer> {
        let mut lines = Vec::new();
        let (mut records, mut problems) = (Vec::new(), Vec::new());
        for (line, record) in &file.content {
            let read = || -> Result<_> {
                let record = record.as_ref().map_err(Clone::clone)?;
                Ok((record, Problem::new(record)?))
            };
            match read() {
                Ok((record, problem)) => {
                    lines.push(*line);
                    records.push(record);
                    problems.push(problem);
                }
                Err(error) => on_error(&format!("{}: {error}", file.place(*line))),
            }
        }
        ensure!(!problems.is_empty(), "{} has no position to solve", file.name);

        let replies = solve(&records, &problems, &self.limits(context))?;
        let (mut positions, mut has_faults) = (Vec::new(), false);
        for (line, record, problem, reply) in izip!(lines, records, &problems, replies) {
            let Some(reply) = reply else { continue };
            if let Some(fault) = &reply.fault {
                on_error(&format!("{}: in \"{}\": {fault}", file.place(line), record.position));
                has_faults = true;
            }
            positions.push(Attempt::new(line, record, problem, &reply));
        }
        Ok(Answer {
            solved: positions.iter().filter(|attempt| attempt.solved).count(),
            total: positions.len(),
            skipped: file.content.len() - problems.len(),
            positions,
            is_interrupted: context.watch.is_stopped(),
            has_faults,
        })
    }

    fn limits(&self, context: &Context) -> Limits {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.memory) = (self.depth, self.nodes, self.hash);
        limits.time =
            self.time.or((self.depth.is_none() && self.nodes.is_none()).then_some(DEFAULT_TIME));
        limits.watch = context.watch.clone();
        limits
    }
}

impl Attempt {
    fn new(line: usize, record: &Record, problem: &Problem, reply: &Reply) -> Self {
        let operands = |opcode| Some(record.operands(opcode)?.join(" "));
        let demand = |opcode| Some(format!("{opcode} {}", operands(opcode)?));
        Self {
            line,
            id: operands("id"),
            solved: reply.best_move.is_some_and(|mv| problem.is_solved_with(mv, reply.score)),
            best_move: reply.best_move.map(|mv| uci(&record.position, mv)),
            score: reply.score,
            depth: reply.depth,
            nodes: reply.nodes,
            wanted: ["bm", "am", "dm"].into_iter().filter_map(demand).join("; "),
            played: reply.best_move.map(|mv| san(&record.position, mv)),
        }
    }
}
