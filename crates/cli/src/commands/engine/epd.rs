//! `chess epd`: the engine's score on a test suite.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_chess::Move;
use plyworks_chess::notation::{self, Record};
use plyworks_chess_engine::{ChessEngine, Judgement, Problem, Tactics};
use plyworks_chess_pgn::read_records;
use plyworks_search::engine::Analysis;
use plyworks_search::{Limits, Stop, Watch};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Without, score_text};
use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

const DEFAULT_TIME: Duration = Duration::from_millis(100);

/// Score the engine on a suite of positions with best moves (bm), moves to avoid (am) or mates (dm)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess epd wac.epd --time 1s
  plyworks chess epd wac.epd --nodes 50000 --without quiescence --format csv")]
pub struct Args {
    /// An EPD file, or - for stdin
    file: PathBuf,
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
    /// The form of the output; text lists only the misses
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

struct Task {
    line: usize,
    record: Record,
    problem: Problem,
}

struct Attempt<'a> {
    task: &'a Task,
    analysis: Analysis<Move>,
    is_solved: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (tasks, skipped) = self.read()?;
        let attempts = console.with_progress("positions", |watch| self.attempt_all(&tasks, watch));
        let solved = attempts.iter().filter(|attempt| attempt.is_solved).count();
        let total = attempts.len();
        match self.format {
            TableFormat::Json => {
                let positions = attempts.iter().map(Attempt::as_json).collect_vec();
                console.json(&json!({"solved": solved, "total": total, "skipped": skipped, "positions": positions}))?;
            }
            TableFormat::Text => {
                if solved < total {
                    let misses = attempts.iter().filter(|attempt| !attempt.is_solved);
                    console.print(format_args!("{}\n", table(misses).text(console.ascii)))?;
                }
                console.print(format_args!("Solved {solved} of {total}."))?;
            }
            format => console.print(table(attempts.iter()).render(format, console.ascii)?)?,
        }
        Ok(match () {
            () if console.watch.is_stopped() => Status::Interrupted,
            () if skipped > 0 => Status::BadInput,
            () => Status::Answered,
        })
    }

    /// The problems, and how many lines were not. Each of those has had its error shown.
    fn read(&self) -> Result<(Vec<Task>, usize)> {
        let records = if self.file == Path::new("-") {
            read_records(std::io::stdin())
        } else {
            File::open(&self.file).and_then(read_records)
        };
        let records = records.with_context(|| format!("cannot read {}", self.file.display()))?;
        let line_count = records.len();
        let mut tasks = Vec::new();
        for (line, record) in records {
            let task = || -> Result<Task> {
                let record = record?;
                Ok(Task { line, problem: Problem::new(&record)?, record })
            };
            match task() {
                Ok(task) => tasks.push(task),
                Err(error) => console::error(format!("{}:{line}: {error}", self.file.display())),
            }
        }
        ensure!(!tasks.is_empty(), "{} has no position to solve", self.file.display());
        let skipped = line_count - tasks.len();
        Ok((tasks, skipped))
    }

    /// Each position gets one thread, so that a limit on nodes or depth always gives the same score.
    fn attempt_all<'a>(&self, tasks: &'a [Task], watch: &Watch) -> Vec<Attempt<'a>> {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.watch) = (self.depth, self.nodes, watch.part());
        limits.time =
            self.time.or((self.depth.is_none() && self.nodes.is_none()).then_some(DEFAULT_TIME));
        watch.set_total(tasks.len() as u64);

        let queue = Mutex::new(tasks.iter());
        let next_task = || queue.lock().ok()?.next().filter(|_| !watch.is_stopped());
        let work = |_| {
            let mut engine = ChessEngine::new(Judgement::default(), Tactics, self.hash);
            engine.set_techniques(self.without.techniques());
            let limits = &limits;
            std::iter::from_fn(next_task).map(move |task| {
                let analysis = task.problem.attempt(&mut engine, limits);
                watch.advance(1);
                Attempt { task, is_solved: task.problem.is_solved_by(&analysis), analysis }
            })
        };
        let threads = rayon::current_num_threads().min(tasks.len());
        let mut attempts: Vec<_> = (0..threads).into_par_iter().flat_map_iter(work).collect();
        attempts.retain(|attempt| attempt.analysis.stop != Some(Stop::Interrupted));
        attempts.sort_by_key(|attempt| attempt.task.line);
        attempts
    }
}

impl Attempt<'_> {
    fn id(&self) -> Option<String> {
        self.task.record.operands("id").map(|words| words.join(" "))
    }

    fn as_json(&self) -> Value {
        let Self { task, analysis, is_solved } = self;
        json!({
            "line": task.line,
            "id": self.id(),
            "solved": is_solved,
            "best_move": analysis.best_move().map(|mv| notation::uci(&task.record.position, mv)),
            "score": analysis.score,
            "depth": analysis.depth,
            "nodes": analysis.counts.nodes,
        })
    }
}

fn table<'a>(attempts: impl Iterator<Item = &'a Attempt<'a>>) -> Table {
    let mut table = Table::default().numbers("line").words("id").words("wanted").words("played");
    table = table.words("solved").numbers("score").numbers("depth");
    for attempt @ Attempt { task, analysis, is_solved } in attempts {
        let demand = |opcode| Some(format!("{opcode} {}", task.record.operands(opcode)?.join(" ")));
        let played = analysis.best_move().map(|mv| notation::san(&task.record.position, mv));
        table.push([
            task.line.to_string(),
            attempt.id().unwrap_or_default(),
            ["bm", "am", "dm"].into_iter().filter_map(demand).join("; "),
            played.unwrap_or_default(),
            if *is_solved { "yes" } else { "no" }.into(),
            score_text(analysis.score),
            analysis.depth.to_string(),
        ]);
    }
    table
}
