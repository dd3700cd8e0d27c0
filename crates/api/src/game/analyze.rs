//! `analyze`: the best move within a limit.

use anyhow::{Result, ensure};
use plyworks_lab::{AnyGame, Finding, NamedMove};
use plyworks_search::{Outcome, Report};
use serde::{Serialize, Serializer};

use super::GameArgs;
use super::finding::{self, FindingJson, codes};
use super::search::{AlgorithmName, LimitArgs, MethodArgs};
use crate::chess::Without;
use crate::schema::number;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// The algorithm [default: the strongest for the game]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<AlgorithmName>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Show the engine's best N moves, each with its line
    #[arg(long, visible_alias = "multipv", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub lines: u16,

    #[command(flatten)]
    without: Without,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub struct Answer {
    pub game: AnyGame,
    pub finding: Finding,
}

impl Request {
    /// Calls `on_depth` with each depth as it is finished.
    pub fn answer(
        &self,
        context: &Context,
        mut on_depth: impl FnMut(&AnyGame, &Finding),
    ) -> Result<Answer> {
        let game = self.game.open_for(self.algorithm, context)?;
        let name = game.info().name;
        ensure!(
            !game.info().has_paths(),
            "{name} has no opponent to weigh moves against: `solve` finds its path"
        );
        let mut request =
            self.method.request(self.limits.with(self.depth, context), self.game.seed());
        (request.algorithm, request.threads) =
            (self.algorithm.map(|name| name.algorithm), rayon::current_num_threads());
        request.tables = context.tables.clone();
        request.engine.lines = self.lines.into();
        request.engine.techniques = self.without.techniques();
        let finding = game.analyze(&request, |finding| on_depth(&game, finding))?;
        Ok(Answer { game, finding })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        finding::status(&self.finding)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    mate_in_plies: Option<i64>,
    margin: Option<i32>,
    depth: Option<u32>,
    line: Vec<&'a str>,
    /// The best move and the alternatives that were asked for.
    lines: Vec<LineJson<'a>>,
}

#[derive(Serialize)]
struct LineJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<&'static str>,
    score: serde_json::Value,
    mate_in_plies: Option<i64>,
    line: Vec<&'a str>,
    /// The same moves as people write them.
    names: Vec<&'a str>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json(&self.finding).serialize(serializer)
    }
}

fn json(finding: &Finding) -> Json<'_> {
    let LineJson { mate_in_plies, line, .. } = line_json(&finding.report);
    let reports = std::iter::once(&finding.report).chain(&finding.alternatives);
    let lines = reports.filter(|report| !report.line.is_empty()).map(line_json).collect();
    let Report { margin, depth, .. } = finding.report;
    Json { finding: finding.into(), mate_in_plies, margin, depth, line, lines }
}

fn line_json(report: &Report<NamedMove>) -> LineJson<'_> {
    let sign = if report.outcome == Some(Outcome::Loss) { -1 } else { 1 };
    LineJson {
        caveat: report.caveat,
        score: number(report.score),
        mate_in_plies: report.plies.map(|plies| sign * i64::from(plies)),
        line: codes(&report.line),
        names: report.line.iter().map(|mv| mv.name.as_str()).collect(),
    }
}
