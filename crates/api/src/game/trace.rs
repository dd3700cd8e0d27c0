//! `trace`: one search, step by step.

use anyhow::{Result, anyhow};
use plyworks_lab::{Algorithm, AnyGame, Finding, LabError};
use plyworks_search::SearchError;
use plyworks_search::trace::{BoundSource, Step, StepKind, Trace, Value, View};
use serde::{Serialize, Serializer};

use super::GameArgs;
use super::finding::{self, FindingJson, reordered_tree};
use super::search::{ConventionArgs, LimitArgs, MethodArgs};
use crate::schema::number;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// The algorithm [default: alphabeta]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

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
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.game.open(context)?;
        let request = self.method.request(self.limits.with(self.depth, context), self.game.seed());
        let mut request = self.conventions.apply(request, context);
        request.algorithm = self.algorithm;
        let mut view = View::default();
        (view.max, view.negamax) = (self.game.max_player(&game), self.negamax);
        Answer::new(game, request, view)
    }
}

impl Answer {
    pub(super) fn new(game: AnyGame, request: plyworks_lab::Request, view: View) -> Result<Self> {
        let (finding, trace) = game.trace(&request, view).map_err(|error| match error {
            LabError::Search(SearchError::TooLargeToTrace(_)) => {
                anyhow!(
                    "{error}; try a smaller --depth or a later position, or count it with `compare`"
                )
            }
            other => other.into(),
        })?;
        let reordered = reordered_tree(&game, &request)?;
        Ok(Self { game, request, view, finding, trace, reordered })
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
            pruned_leaves: self.game.tree().map(|_| self.trace.pruned_leaves()),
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
        }
    }
}
