//! `compare`: algorithms side by side.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use plyworks_lab::{AnyGame, Comparison, PathComparison, Row};
use plyworks_search::Stop;
use serde::{Serialize, Serializer};

use super::GameArgs;
use super::finding::{FindingJson, reordered_tree};
use super::search::{AlgorithmName, ConventionArgs, LimitArgs, MethodArgs};
use crate::paths::{self, Kind, PathArgs};
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// The algorithms, in the order to show them [default: all that suit]
    #[arg(long, alias = "algorithm", value_name = "NAME,…", value_delimiter = ',')]
    algorithms: Vec<AlgorithmName>,

    /// Plies to look ahead: 4, or a range such as 1..6 [default: to the end of the game]
    #[arg(long, value_name = "N", value_parser = values::depths)]
    depth: Option<RangeInclusive<u32>>,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
    #[command(flatten)]
    paths: PathArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub struct Answer {
    pub game: AnyGame,
    pub comparison: Comparison,
    /// A typed tree as `--order` has rearranged it.
    pub reordered: Option<String>,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Kind<Answer, paths::Comparison>> {
        let game = self.game.open_for(self.algorithms.iter().copied(), context)?;
        let limits = self.limits.with(self.depth.as_ref().map(|depths| *depths.end()), context);
        let request =
            self.conventions.apply(self.method.request(limits, self.game.seed()), context);
        let request = self.paths.apply_first(request, context);
        let algorithms = Vec::from_iter(self.algorithms.iter().map(|name| name.algorithm));
        if let Some(puzzle) = game.puzzle() {
            let is_range = self.depth.as_ref().is_some_and(|depths| depths.start() != depths.end());
            ensure!(!is_range, "searches for a path are compared at one --depth");
            let heuristics = &self.paths.heuristic;
            let comparison =
                PathComparison::new((puzzle, game.info()), &algorithms, heuristics, &request)?;
            return Ok(Kind::Path(paths::Comparison { game: game.game_name(), comparison }));
        }
        if game.info().is_vast && !request.has_limit() {
            let name = game.info().name;
            context.warn(format_args!(
                "a search of {name} to its end may never finish: try --depth 4"
            ));
        }
        let comparison = game.compare(&algorithms, self.depth.clone(), &request)?;
        Ok(Kind::Game(Answer { reordered: reordered_tree(&game, &request)?, game, comparison }))
    }
}

impl Answer {
    /// Rows that hit a limit are part of the answer, as long as one row finished.
    pub fn status(&self) -> Status {
        let reports = || self.comparison.rows.iter().map(|row| &row.finding.report);
        if self.comparison.disagreement().is_some() {
            Status::No
        } else if reports().any(|report| report.stop == Some(Stop::Interrupted)) {
            Status::Interrupted
        } else if reports().all(|report| report.score.is_none()) {
            Status::Limit
        } else {
            Status::Answered
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    rows: Vec<RowJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<&'a str>,
}

#[derive(Serialize)]
struct RowJson<'a> {
    depth: Option<u32>,
    #[serde(flatten)]
    finding: FindingJson<'a>,
    plies: Option<u32>,
    cutoffs: u64,
    first_move_share: Option<f64>,
    table_hits: u64,
    branching: Option<f64>,
    minimum_leaves: Option<u64>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.comparison.rows.iter().map(row_json).collect();
        Json { rows, tree: self.reordered.as_deref() }.serialize(serializer)
    }
}

fn row_json(row: &Row) -> RowJson<'_> {
    let counts = row.finding.report.counts;
    RowJson {
        depth: row.depth,
        finding: (&row.finding).into(),
        plies: row.finding.report.plies,
        cutoffs: counts.cutoffs,
        first_move_share: counts.first_move_share(),
        table_hits: counts.table_hits,
        branching: row.effective_branching(),
        minimum_leaves: row.minimum_leaves,
    }
}
