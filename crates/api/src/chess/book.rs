//! `chess book`: a position's moves in an opening book.

use anyhow::Result;
use plyworks_chess::notation::{san_in, uci};
use plyworks_chess_engine::{Book, BookMove};
use serde::Serialize;

use super::PositionArgs;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
pub struct Answer {
    pub moves: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Entry {
    #[serde(rename = "move")]
    code: String,
    pub san: String,
    pub weight: u64,
    /// Of all the moves' weights, from 0 to 1.
    pub share: f64,
}

impl Answer {
    pub fn status(&self) -> Status {
        if self.moves.is_empty() { Status::No } else { Status::Answered }
    }
}

impl Request {
    /// Without a `book`, it is the built-in main lines.
    pub fn answer(&self, context: &Context, book: Option<&Book>) -> Result<Answer> {
        let game = self.position.game(context)?;
        let moves = book.unwrap_or_else(|| Book::main_lines()).moves(&game);
        let total = moves.iter().map(|known| known.weight).sum::<u64>().max(1);
        let entry = |known: &BookMove| Entry {
            code: uci(game.position(), known.mv),
            san: san_in(game.position(), known.mv, self.position.letters),
            weight: known.weight,
            share: known.weight as f64 / total as f64,
        };
        Ok(Answer { moves: moves.iter().map(entry).collect() })
    }
}
