//! `chess eval`: the handcrafted evaluation term by term, and the network's piece by piece.

use anyhow::Result;
use plyworks_chess::{Color, Position, Square};
use plyworks_chess_engine::{Explanation, Handcrafted, Neural, Term};
use plyworks_search::Game;
use serde::{Serialize, Serializer};

use super::PositionArgs;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    position: PositionArgs,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.position.game(context)?;
        if game.outcome().is_some() {
            context.warn(format!(
                "the game is over ({}), which a search would see first",
                game.status()
            ));
        }
        let position = game.position();
        let (position, explanation) = (*position, Handcrafted::default().explain(position));
        Ok(Answer { position, explanation, neural: Neural::default() })
    }
}

pub struct Answer {
    pub position: Position,
    pub explanation: Explanation,
    neural: Neural,
}

impl Answer {
    pub fn status(&self) -> Status {
        Status::Answered
    }

    /// For the side to move.
    pub fn neural_score(&self) -> i32 {
        self.neural.score(&self.position)
    }

    /// What the network thinks that the piece on a square is worth to its owner.
    pub fn worth(&self, square: Square) -> Option<i32> {
        self.neural.worth(&self.position, square)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    score: i32,
    terms: ByTerm<'a>,
    white: ByTerm<'a>,
    black: ByTerm<'a>,
    middlegame_share: f64,
    neural: NeuralJson,
}

#[derive(Serialize)]
struct NeuralJson {
    score: i32,
    pieces: Vec<PieceJson>,
}

#[derive(Serialize)]
struct PieceJson {
    square: String,
    piece: char,
    worth: Option<i32>,
}

/// An object with a figure for each term.
struct ByTerm<'a>(&'a dyn Fn(Term) -> i32);

impl Serialize for ByTerm<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Term::ALL.iter().map(|&term| (term.name(), self.0(term))))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explanation = &self.explanation;
        let piece = |square: Square| {
            let piece = self.position.piece_on(square)?.letter();
            Some(PieceJson { square: square.to_string(), piece, worth: self.worth(square) })
        };
        let pieces = Square::all().filter_map(piece).collect();
        let json = Json {
            neural: NeuralJson { score: self.neural_score(), pieces },
            score: explanation.score(),
            terms: ByTerm(&|term| explanation.balance(term)),
            white: ByTerm(&|term| explanation.points(term, Color::White)),
            black: ByTerm(&|term| explanation.points(term, Color::Black)),
            middlegame_share: explanation.middlegame_share(),
        };
        json.serialize(serializer)
    }
}
