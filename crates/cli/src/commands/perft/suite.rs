//! `perft suite`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_chess_perft::suite::{self, Case, Failure};
use plyworks_protocol::CommandLine;
use serde::Serialize;

use super::means::{Means, with_bar};
use crate::console::{self, Console};
use crate::output::Format;
use crate::output::number::{self, grouped};

const EXAMPLES: &str = "\
A line of the file is a FEN and its counts:
  4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;D3 1197

Examples:
  plyworks perft suite standard.epd
  plyworks perft suite standard.epd --depth 4 --engine ./my-engine";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The suite, in EPD; - is standard input
    file: PathBuf,

    /// Leave out the counts deeper than this
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Check this UCI engine's `go perft` instead
    #[arg(long, value_name = "COMMAND")]
    engine: Option<CommandLine>,

    /// How long the engine may be silent
    #[arg(long, value_name = "TIME", default_value = super::PATIENCE, value_parser = values::duration)]
    timeout: Duration,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    means: Means,
}

#[derive(Serialize)]
struct Summary<'a> {
    passed: usize,
    failed: usize,
    skipped: usize,
    unchecked: usize,
    failures: &'a [Failure],
    seconds: f64,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let all = self.read()?;
        let cap = self.depth.unwrap_or(u32::MAX);
        let cases: Vec<Case> = all.iter().filter_map(|case| case.clone().up_to(cap)).collect();

        let start = Instant::now();
        let results = with_bar(console, "positions", &self.means.settings(console), |settings| {
            match &self.engine {
                Some(engine) => suite::check_engine(&cases, engine, self.timeout, settings),
                None => suite::check(&cases, settings),
            }
        });
        let (passed, failed) = (results.passed, results.failures.len());
        let summary = Summary {
            passed,
            failed,
            skipped: all.len() - cases.len(),
            unchecked: cases.len() - passed - failed,
            failures: &results.failures,
            seconds: start.elapsed().as_secs_f64(),
        };
        match self.format {
            _ if results.unfinished.is_some() && passed + failed == 0 => {}
            Format::Json => console.json(&summary)?,
            Format::Text => console.print(plyworks_draw::escape::terminal(&self.text(&summary)))?,
        }
        match results.unfinished {
            Some((line, error)) => Err(error).context(self.place(line)),
            None if failed > 0 => Ok(Status::No),
            None => Ok(Status::Answered),
        }
    }

    fn read(&self) -> Result<Vec<Case>> {
        let records = crate::input::open(&self.file).and_then(plyworks_chess_pgn::read_records);
        let records = records.with_context(|| format!("cannot read {}", self.file.display()))?;
        ensure!(!records.is_empty(), "{} has no positions", self.file.display());
        let mut cases = Vec::new();
        for (line, record) in records {
            let record = record.with_context(|| self.place(line))?;
            cases.push(
                Case::new(line, &record)
                    .map_err(|fault| anyhow!("{}: {fault}", self.place(line)))?,
            );
            for warning in record.warnings {
                console::warning(format!("{}: {warning}", self.place(line)));
            }
        }
        Ok(cases)
    }

    fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.file.display())
    }

    fn text(&self, summary: &Summary) -> String {
        let mut text = String::new();
        for &Failure { line, ref fen, depth, expected, counted, .. } in summary.failures {
            let (place, counted, expected) =
                (self.place(line), grouped(counted), grouped(expected));
            text += &format!(
                "{place}: depth {depth} gives {counted}, and the suite has {expected}: {fen}\n"
            );
        }
        text += &format!("{} passed, {} failed", summary.passed, summary.failed);
        for (count, what) in
            [(summary.skipped, "skipped as too deep"), (summary.unchecked, "not reached")]
        {
            if count > 0 {
                text += &format!(", {count} {what}");
            }
        }
        text += &format!(", in {}", number::time(Duration::from_secs_f64(summary.seconds)));
        if let (Some(engine), Some(Failure { fen, depth, .. })) =
            (&self.engine, summary.failures.first())
        {
            text += &format!(
                "\nTo find the first error: plyworks perft debug {depth} --fen \"{fen}\" --engine \"{engine}\""
            );
        }
        text
    }
}
