//! `explore`: each move's proven value or estimate, told again as the searches deepen.

use anyhow::Result;
use plyworks_lab::{AnyGame, Exploration, NamedMove};
use plyworks_search::{Outcome, Report, trace};
use serde::Serialize;

use super::Look;
use crate::Context;
use crate::game::GameArgs;
use crate::game::search::LimitArgs;
use crate::schema::{number, outcome_name};

/// So many of the best moves come with a line, of at most so many plies.
const LINES: usize = 5;
const LINE_LENGTH: usize = 16;

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    look: Look,
}

#[derive(Serialize)]
pub struct Answer {
    /// The side whose view the scores take.
    scored_for: &'static str,
    /// The best first.
    moves: Vec<Value>,
    /// That of the estimates.
    depth: Option<u32>,
    nodes: u64,
    /// Whether more time could change nothing.
    is_exact: bool,
}

#[derive(Serialize)]
struct Value {
    outcome: &'static str,
    score: serde_json::Value,
    plies: Option<u32>,
    margin: Option<i32>,
    /// `W5` or `+35`, and the same in words.
    label: String,
    words: String,
    /// The move and what may follow it, as codes and as names.
    line: Vec<String>,
    names: Vec<String>,
}

impl Request {
    pub fn answer(&self, context: &Context, mut on_partial: impl FnMut(&Answer)) -> Result<Answer> {
        let mut game = self.game.open(context)?;
        game.set_language(Some(self.look.settings().letters.code().into()));
        let limits = self.limits.with(None, context);
        let found = game.explore(&limits, &mut |found| on_partial(&Answer::new(&game, found)))?;
        Ok(Answer::new(&game, &found))
    }
}

impl Answer {
    fn new(game: &AnyGame, found: &Exploration) -> Self {
        let value =
            |(rank, report)| Value::new(game, report, if rank < LINES { LINE_LENGTH } else { 1 });
        Self {
            scored_for: game.player_name(game.scored_for()),
            moves: found.best_first(game).into_iter().enumerate().map(value).collect(),
            depth: found.depth,
            nodes: found.nodes,
            is_exact: found.is_exact(),
        }
    }
}

impl Value {
    fn new(game: &AnyGame, report: &Report<NamedMove>, length: usize) -> Self {
        let (mut now, line) = (game.clone(), &report.line[..length.min(report.line.len())]);
        let name_and_play = |mv: &NamedMove| {
            let name = now.view().in_language(mv).name;
            now.play_code(&mv.code).ok().map(|_| name)
        };
        let (label, words) = describe(game, report);
        Self {
            outcome: outcome_name(report.outcome.filter(|_| !game.info().has_payoffs)),
            score: number(report.score),
            plies: report.plies,
            margin: report.margin,
            label,
            words,
            line: line.iter().map(|mv| mv.code.clone()).collect(),
            names: line.iter().map_while(name_and_play).collect(),
        }
    }
}

fn describe(game: &AnyGame, report: &Report<NamedMove>) -> (String, String) {
    let (letter, verb) = match (report.outcome, report.score) {
        (_, Some(score)) if game.info().has_payoffs => {
            return (trace::number(score), format!("is worth {}", trace::number(score)));
        }
        (None, Some(score)) => {
            let lead = format!("{}{}", if score > 0.0 { "+" } else { "" }, trace::number(score));
            return (lead.clone(), format!("is estimated at {lead}"));
        }
        (None, None) => return ("?".into(), "has no value yet".into()),
        (Some(Outcome::Win), Some(score)) if game.puzzle().is_some() => {
            let cost = trace::number(0.0 - score);
            return (format!("✓{cost}"), format!("leads to a solution that costs {cost} in all"));
        }
        (Some(Outcome::Win), _) if game.info().is_puzzle() => ("✓", "leads to a solution"),
        (Some(_), _) if game.info().is_puzzle() => ("✗", "leads to no solution"),
        (Some(Outcome::Win), _) => ("W", "wins"),
        (Some(Outcome::Draw), _) => return ("D".into(), "draws".into()),
        (Some(Outcome::Loss), _) => ("L", "loses"),
    };
    if let Some(margin) = report.margin.map(i32::unsigned_abs) {
        return (format!("{letter}{margin}"), format!("{verb} by {margin}"));
    }
    match report.plies.filter(|_| !game.info().is_scored) {
        Some(1) => (format!("{letter}1"), format!("{verb} at once")),
        Some(plies) => (format!("{letter}{plies}"), format!("{verb} in {plies} plies")),
        None => (letter.into(), verb.into()),
    }
}
