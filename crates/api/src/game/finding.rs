//! What the answers of all searches share.

use plyworks_lab::{Algorithm, AnyGame, Finding, NamedMove, Request};
use plyworks_search::{Order, Stop};
use serde::Serialize;

use crate::Status;
use crate::schema::{number, outcome_name, stop_name};

/// The fields that every search has. Each command adds its own beside them.
#[derive(Serialize)]
pub struct FindingJson<'a> {
    algorithm: &'static str,
    evaluation: &'static str,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<&'static str>,
    score: serde_json::Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    payoffs: Vec<serde_json::Value>,
    best_move: Option<&'a str>,
    nodes: u64,
    leaves: u64,
    seconds: f64,
    /// The limit that ended the search.
    stopped: Option<&'static str>,
}

impl<'a> From<&'a Finding> for FindingJson<'a> {
    fn from(Finding { algorithm, evaluation, report, .. }: &'a Finding) -> Self {
        Self {
            algorithm: algorithm.name(),
            evaluation,
            outcome: outcome_name(report.outcome),
            caveat: report.caveat,
            score: number(report.score),
            payoffs: numbers(&report.payoffs),
            best_move: report.best_move().map(|mv| mv.code.as_str()),
            nodes: report.counts.nodes,
            leaves: report.counts.leaves,
            seconds: report.time.as_secs_f64(),
            stopped: report.stop.map(stop_name),
        }
    }
}

/// A limit is a failure only if it left no score.
pub fn status(finding: &Finding) -> Status {
    match finding.report.stop {
        Some(stop) if stop == Stop::Interrupted || finding.report.score.is_none() => stop.into(),
        _ => Status::Answered,
    }
}

/// `alphabeta with open-lines`; the evaluation is named where the game has a choice.
pub fn describe_method(game: &AnyGame, finding: &Finding) -> String {
    match game.info().evaluations.len() {
        1 => finding.algorithm.to_string(),
        _ if finding.algorithm == Algorithm::Retrograde => finding.algorithm.to_string(),
        _ => format!("{} with the {} evaluation", finding.algorithm, finding.evaluation),
    }
}

pub fn numbers(values: &[f64]) -> Vec<serde_json::Value> {
    values.iter().map(|&value| number(Some(value))).collect()
}

/// The moves as JSON gives them.
pub fn codes(line: &[NamedMove]) -> Vec<&str> {
    line.iter().map(|mv| mv.code.as_str()).collect()
}

/// A typed tree as `--order` has rearranged it, if it has.
pub fn reordered_tree(game: &AnyGame, request: &Request) -> anyhow::Result<Option<String>> {
    let conventions = request.conventions;
    let tree = game.tree().filter(|_| conventions.order != Order::Natural);
    let reordered = tree
        .map(|tree| tree.reordered(conventions.order, conventions.direction, request.limits.depth));
    Ok(reordered.transpose()?.map(|tree| tree.to_string()))
}
