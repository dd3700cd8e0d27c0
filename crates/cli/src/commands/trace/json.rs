//! A trace for programs.

use plyworks_search::trace::{BoundSource, Step, StepKind, Value};
use serde::Serialize;

use super::Traced;
use crate::commands::game::FindingJson;

#[derive(Serialize)]
pub struct Json<'a> {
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

impl Traced {
    pub(super) fn json(&self) -> Json<'_> {
        let pruned = |id: usize| PrunedJson {
            node: &self.trace.nodes[id].name,
            path: self.path(id),
            value: plyworks_api::schema::number(self.trace.nodes[id].written),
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
            alpha: plyworks_api::schema::number(step.window.map(|window| window.alpha)),
            beta: plyworks_api::schema::number(step.window.map(|window| window.beta)),
            value: plyworks_api::schema::number(step.value.map(Value::number)),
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
