//! A review in terms that need no rules: a picture, and words for each move.

use anyhow::{Error, Result};
use plyworks_chess::Color;
use plyworks_chess::notation::Letters;
use plyworks_lab::Session;
use serde::Serialize;

use crate::Context;
use crate::chess::review::Reviewed;

#[derive(Serialize)]
pub struct Review {
    /// As SVG, with the start at its left edge and the last move at its right.
    graph: String,
    /// How each side played.
    sides: [String; 2],
    moves: Vec<Move>,
    /// The text of the game's file, with the review in it.
    saved: String,
}

#[derive(Serialize)]
struct Move {
    /// How the game stands after it.
    standing: String,
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    name: &'static str,
    sign: &'static str,
    verdict: String,
    suggestion: String,
}

impl Review {
    pub fn of(session: &Session, letters: Letters, context: &Context) -> Result<Self> {
        let review = Reviewed::of_session(session, letters, context)?.review.map_err(Error::msg)?;
        let moves = review.moves.iter().map(|it| Move {
            standing: match it.after.score {
                score if score.mate().is_some() => score.verdict(),
                score => format!("{} ({score})", score.verdict()),
            },
            fault: it.advice(letters).map(|advice| Fault {
                name: advice.fault.name(),
                sign: advice.fault.sign(),
                verdict: advice.verdict(),
                suggestion: advice.suggestion(),
            }),
        });
        Ok(Self {
            graph: review.graph(letters).strip(),
            sides: Color::ALL.map(|side| review.summary(side)),
            moves: moves.collect(),
            saved: review.annotated().to_string(),
        })
    }
}
