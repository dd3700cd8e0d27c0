//! `trace`: one search, step by step.

use std::ops::Bound;

use anyhow::{Result, anyhow, ensure};
use plyworks_lab::{AnyGame, Case, Cases, Finding, LabError};
use plyworks_search::SearchError;
use plyworks_search::trace::{BoundSource, Step, StepKind, Trace, Value, View};
use serde::{Serialize, Serializer};

use super::GameArgs;
use super::finding::{self, FindingJson, numbers, reordered_tree};
use super::search::{AlgorithmName, ConventionArgs, LimitArgs, MethodArgs};
use crate::paths::{Kind, PathArgs, Traced};
use crate::schema::number;
use crate::{Context, Status, values};

/// The most moves in all the steps' paths, for a request from a browser.
const MOST_SEALED_MOVES: usize = 2_000_000;

#[derive(clap::Args)]
pub struct Request {
    /// The algorithm [default: alphabeta; for a path, astar or ucs]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<AlgorithmName>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Show each value for the player to move there, as negamax does, rather than for MAX
    #[arg(long)]
    negamax: bool,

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
    pub request: plyworks_lab::Request,
    pub view: View,
    pub finding: Finding,
    pub trace: Trace,
    /// A typed tree as `--order` has rearranged it.
    pub reordered: Option<String>,
    /// The name of a typed tree's unknown, and what happens for each range of it. The trace then has
    /// no steps.
    pub cases: Option<(String, Vec<Case>)>,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Kind<Answer, Traced>> {
        let game = self.game.open_for(self.algorithm, context)?;
        let request = self.method.request(self.limits.with(self.depth, context), self.game.seed());
        let mut request = self.paths.apply(self.conventions.apply(request, context), context)?;
        request.algorithm = self.algorithm.map(|name| name.algorithm);
        if let Some(puzzle) = game.puzzle() {
            ensure!(!self.negamax, "a search for a path has no negamax form");
            return Traced::new(game.info().name, puzzle, &request).map(Kind::Path);
        }
        let mut view = View::default();
        (view.max, view.negamax) = (self.game.max_player(&game), self.negamax);
        let answer = Answer::new(game, request, view)?;
        ensure!(
            !context.games.is_sealed() || answer.has_short_paths(),
            "this trace is too deep to hold here; try a smaller --depth, or the command line"
        );
        Ok(Kind::Game(answer))
    }
}

impl Answer {
    pub(super) fn new(game: AnyGame, request: plyworks_lab::Request, view: View) -> Result<Self> {
        if let Some(Cases { name, cases, finding, blank: trace, .. }) =
            game.cases(&request, view)?
        {
            let cases = Some((name, cases));
            return Ok(Self { game, request, view, finding, trace, reordered: None, cases });
        }
        let (finding, trace) = game.trace(&request, view).map_err(|error| match error {
            LabError::Search(SearchError::TooLargeToTrace(_)) => {
                anyhow!(
                    "{error}; try a smaller --depth or a later position, or count it with `compare`"
                )
            }
            other => other.into(),
        })?;
        let reordered = reordered_tree(&game, &request)?;
        Ok(Self { game, request, view, finding, trace, reordered, cases: None })
    }

    /// Each step's JSON repeats its path, so that a deep search can come to gigabytes.
    fn has_short_paths(&self) -> bool {
        let mut lengths = self.trace.steps.iter().map(|step| self.trace.path(step.node).len());
        lengths.try_fold(MOST_SEALED_MOVES, usize::checked_sub).is_some()
    }

    pub fn status(&self) -> Status {
        finding::status(&self.finding)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    steps: Vec<StepJson<'a>>,
    pruned: Vec<PrunedJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pruned_leaves: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<Vec<CaseJson<'a>>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    /// Null where infinite.
    from: serde_json::Value,
    to: serde_json::Value,
    from_included: bool,
    to_included: bool,
    /// A number, or the unknown's name.
    score: serde_json::Value,
    best_move: Option<&'a str>,
    pruned_leaves: &'a [usize],
}

fn case_json<'a>(name: &str, case: &'a Case) -> CaseJson<'a> {
    let end = |end| match end {
        Bound::Included(value) => (number(Some(value)), true),
        Bound::Excluded(value) => (number(Some(value)), false),
        Bound::Unbounded => (number(None), false),
    };
    let ((from, from_included), (to, to_included)) = (end(case.from), end(case.to));
    CaseJson {
        from,
        to,
        from_included,
        to_included,
        score: if case.score.is_some() { number(case.score) } else { name.into() },
        best_move: case.best_move.as_ref().map(|mv| mv.code.as_str()),
        pruned_leaves: &case.pruned_leaves,
    }
}

#[derive(Serialize)]
struct StepJson<'a> {
    node: &'a str,
    path: Vec<&'a str>,
    kind: &'static str,
    /// Null where infinite.
    alpha: serde_json::Value,
    beta: serde_json::Value,
    value: serde_json::Value,
    bound: Option<&'static str>,
    cutoff: Option<&'static str>,
    text: &'a str,
    /// The least and the most, each null where infinite.
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<Vec<serde_json::Value>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    payoffs: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u32>,
    /// By move.
    #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
    ucb: serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
struct PrunedJson<'a> {
    node: &'a str,
    path: Vec<&'a str>,
    value: serde_json::Value,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl Answer {
    fn json(&self) -> Json<'_> {
        let pruned = |id: usize| PrunedJson {
            node: &self.trace.nodes[id].name,
            path: self.path(id),
            value: number(self.trace.nodes[id].written),
        };
        Json {
            finding: (&self.finding).into(),
            steps: self.trace.steps.iter().map(|step| self.step_json(step)).collect(),
            pruned: self.trace.pruned().into_iter().map(pruned).collect(),
            pruned_leaves: self
                .game
                .tree()
                .filter(|_| self.cases.is_none())
                .map(|_| self.trace.pruned_leaves()),
            cases: self
                .cases
                .as_ref()
                .map(|(name, cases)| cases.iter().map(|case| case_json(name, case)).collect()),
            tree: self.reordered.as_deref(),
        }
    }

    fn path(&self, node: usize) -> Vec<&str> {
        self.trace.path(node).into_iter().map(|node| node.last_move_code.as_str()).collect()
    }

    fn step_json<'a>(&'a self, step: &'a Step) -> StepJson<'a> {
        let (kind, cutoff) = match step.kind {
            StepKind::Enter => ("enter", None),
            StepKind::Leaf => ("leaf", None),
            StepKind::TableHit => ("table", None),
            StepKind::Cutoff(BoundSource::Parent) => ("cutoff", Some("shallow")),
            StepKind::Cutoff(BoundSource::Ancestor(_)) => ("cutoff", Some("deep")),
            StepKind::Cutoff(_) => ("cutoff", Some("window")),
            StepKind::Pass => ("pass", None),
            _ => ("update", None),
        };
        let upper_bound = |&(node, bound): &(usize, f64)| {
            (self.trace.nodes[node].last_move_code.clone(), number(Some(bound)))
        };
        StepJson {
            node: &self.trace.nodes[step.node].name,
            path: self.path(step.node),
            kind,
            alpha: number(step.window.map(|window| window.alpha)),
            beta: number(step.window.map(|window| window.beta)),
            value: number(step.value.map(Value::number)),
            bound: step.value.map(|value| match value {
                Value::Exact(_) => "exact",
                Value::AtLeast(_) => "at-least",
                Value::AtMost(_) => "at-most",
                _ => "about",
            }),
            cutoff,
            text: &step.text,
            range: step.range.as_ref().map(|range| numbers(&[*range.start(), *range.end()])),
            payoffs: numbers(&step.payoffs),
            phase: step.phase.map(|phase| phase.to_string()),
            visits: step.visits,
            ucb: step.upper_bounds.iter().map(upper_bound).collect(),
        }
    }
}
