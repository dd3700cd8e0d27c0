//! A search's result, in words.

use itertools::Itertools;
use plyworks_lab::{Algorithm, AnyGame, Finding, NamedMove};
use plyworks_search::Outcome;
use plyworks_search::trace::{number, tuple};

/// `+1`, `−0.35`, or `win in 5` or `win by 2` where the distance or the margin is known.
pub fn score_text(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    match (report.score, report.plies) {
        (None, _) => String::new(),
        _ if !report.payoffs.is_empty() => tuple(&report.payoffs),
        _ if let Some(margin) = report.margin => match margin {
            0 => "draw".into(),
            _ => {
                format!("{} by {}", if margin > 0 { "win" } else { "loss" }, margin.unsigned_abs())
            }
        },
        (Some(score), Some(plies)) => {
            format!("{} in {plies}", if score > 0.0 { "win" } else { "loss" })
        }
        (Some(score), None) if finding.algorithm == Algorithm::Mcts => {
            format!("≈{}", number((score * 100.0).round() / 100.0))
        }
        (Some(score), None) if score > 0.0 && !game.info().has_payoffs => {
            format!("+{}", number(score))
        }
        (Some(score), None) => number(score),
    }
}

/// `3 to MAX`, or each player's payoff.
pub fn worth_text(game: &AnyGame, finding: &Finding) -> String {
    let score = score_text(game, finding);
    match finding.report.payoffs.is_empty() {
        true => format!("{score} to {}", game.player_name(game.scored_for())),
        false => score,
    }
}

/// Whose the scores are.
pub fn scored_for(game: &AnyGame) -> &'static str {
    match game.tree().and_then(|tree| tree.players()) {
        Some(_) => "each player in turn",
        None => game.player_name(game.scored_for()),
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
