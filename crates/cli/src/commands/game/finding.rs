//! A search's result, in words and as JSON.

use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::schema::stop_name;
use plyworks_lab::{Algorithm, AnyGame, Finding, NamedMove};
use plyworks_search::trace::number;
use plyworks_search::{Outcome, Stop};
use serde::Serialize;

/// The fields that every search has. Each command adds its own beside them.
#[derive(Serialize)]
pub struct FindingJson<'a> {
    algorithm: &'static str,
    evaluation: &'static str,
    outcome: &'static str,
    score: serde_json::Value,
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
            score: plyworks_api::schema::number(report.score),
            best_move: report.best_move().map(|mv| mv.code.as_str()),
            nodes: report.counts.nodes,
            leaves: report.counts.leaves,
            seconds: report.time.as_secs_f64(),
            stopped: report.stop.map(stop_name),
        }
    }
}

/// An outcome, as JSON names it.
pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win) => "win",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Loss) => "loss",
        None => "unknown",
    }
}

/// A limit is a failure only if it left no score.
pub fn status_of(finding: &Finding) -> Status {
    match finding.report.stop {
        Some(stop) if stop == Stop::Interrupted || finding.report.score.is_none() => stop.into(),
        _ => Status::Answered,
    }
}

/// `alphabeta with open-lines`; the evaluation is named where the game has a choice.
pub fn describe_method(game: &AnyGame, finding: &Finding) -> String {
    match game.info().evaluations.len() {
        1 => finding.algorithm.to_string(),
        _ => format!("{} with the {} evaluation", finding.algorithm, finding.evaluation),
    }
}

/// `+1`, `−0.35`, or `win in 5` where the distance is known.
pub fn score_text(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    match (report.score, report.plies) {
        (None, _) => String::new(),
        (Some(score), Some(plies)) => {
            format!("{} in {plies}", if score > 0.0 { "win" } else { "loss" })
        }
        (Some(score), None) if finding.algorithm == Algorithm::Mcts => {
            format!("≈{}", number((score * 100.0).round() / 100.0))
        }
        (Some(score), None) if score > 0.0 && game.tree().is_none() => {
            format!("+{}", number(score))
        }
        (Some(score), None) => number(score),
    }
}

/// `X wins`, or for a puzzle whether it can be solved. `outcome` is that of the player to move.
pub fn outcome_text(game: &AnyGame, outcome: Outcome) -> String {
    match (outcome, game.info().players) {
        (Outcome::Draw, _) => "a draw".into(),
        (Outcome::Win, [player]) => format!("a win: {player} can succeed"),
        (Outcome::Loss, [player]) => format!("a loss: {player} cannot succeed"),
        (Outcome::Win, _) => format!("a win for {}", game.player_name(game.to_move())),
        (Outcome::Loss, _) => format!("a win for {}", game.player_name(!game.to_move())),
    }
}

pub fn line_text(line: &[NamedMove]) -> String {
    line.iter().join(" ")
}

/// The moves as JSON gives them.
pub fn line_codes(line: &[NamedMove]) -> Vec<&str> {
    line.iter().map(|mv| mv.code.as_str()).collect()
}
