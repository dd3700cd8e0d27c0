//! `perft suite`.

use anyhow::{Context as _, Result, anyhow, ensure};
use itertools::Itertools;
use plyworks_chess_perft::Settings;
use plyworks_chess_perft::suite::{self, Case, Failure, Results};
use serde::Serialize;
use web_time::Instant;

use super::counting::CountingArgs;
use super::stop_behind;
use crate::chess::Records;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// Leave out the counts deeper than this
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    #[command(flatten)]
    counting: CountingArgs,
}

/// Positions are counted, not depths.
#[derive(Serialize)]
pub struct Answer {
    pub passed: usize,
    pub failed: usize,
    /// Those with no count within `--depth`.
    pub skipped: usize,
    /// Those that were not reached.
    pub unchecked: usize,
    pub failures: Vec<Failure>,
    pub seconds: f64,
    /// The limit or the fault that ended the suite early.
    #[serde(skip)]
    pub unfinished: Option<anyhow::Error>,
}

impl Answer {
    pub fn status(&self) -> Status {
        match &self.unfinished {
            Some(error) => stop_behind(error).map_or(Status::BadInput, Status::from),
            None if self.failed > 0 => Status::No,
            None => Status::Answered,
        }
    }
}

impl Request {
    /// Checks this program's own generator. Without a `file`, the suite is the built-in one.
    pub fn answer(&self, context: &Context, file: Option<&Records>) -> Result<Answer> {
        self.check(context, file, &suite::check)
    }

    #[cfg(feature = "programs")]
    pub fn answer_for_engine(
        &self,
        context: &Context,
        file: Option<&Records>,
        engine: super::Program,
    ) -> Result<Answer> {
        self.check(context, file, &|cases, settings| {
            suite::check_engine(cases, engine.command, engine.patience, settings)
        })
    }

    fn check(
        &self,
        context: &Context,
        file: Option<&Records>,
        check: &dyn Fn(&[Case], &Settings) -> Results,
    ) -> Result<Answer> {
        let all = file.map_or_else(|| Ok(suite::built_in()), |file| read_cases(context, file))?;
        let cap = self.depth.unwrap_or(u32::MAX);
        let cases: Vec<Case> = all.iter().filter_map(|case| case.clone().up_to(cap)).collect();

        let start = Instant::now();
        let results = check(&cases, &self.counting.settings(context));
        let (passed, failed) = (results.passed, results.failures.len());
        let place = |line| {
            let case = cases.iter().find(|case| case.line() == line);
            let fen = case.map(|case| case.position().full_fen()).unwrap_or_default();
            file.map(|file| file.place(line) + ": ").unwrap_or_default() + &format!("in \"{fen}\"")
        };
        match results.unfinished.map(|(line, error)| anyhow!(error).context(place(line))) {
            Some(error) if passed + failed == 0 => Err(error),
            unfinished => Ok(Answer {
                passed,
                failed,
                skipped: all.len() - cases.len(),
                unchecked: cases.len() - passed - failed,
                failures: results.failures,
                seconds: start.elapsed().as_secs_f64(),
                unfinished,
            }),
        }
    }
}

fn read_cases(context: &Context, file: &Records) -> Result<Vec<Case>> {
    ensure!(!file.content.is_empty(), "{} has no positions", file.name);
    let mut cases = Vec::new();
    for (line, record) in &file.content {
        let place = || file.place(*line);
        let record = record.as_ref().map_err(Clone::clone).with_context(place)?;
        cases.push(Case::new(*line, record).map_err(|fault| anyhow!("{}: {fault}", place()))?);
        for warning in &record.warnings {
            context.warn(format!("{}: {warning}", place()));
        }
    }
    let passed_over = cases.iter().flat_map(Case::passed_over).unique().take(20).join(", ");
    if !passed_over.is_empty() {
        context.warn(format!(
            "{}: only counts of paths are checked, and not {passed_over}",
            file.name
        ));
    }
    Ok(cases)
}
