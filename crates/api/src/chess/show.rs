//! `chess show`: a position, its legal moves and how the game stands.

use anyhow::{Context as _, Result, ensure};
use plyworks_chess::notation::{san_in, uci};
use plyworks_chess::{Chess, Claim, Square};
use plyworks_search::sort::InOrder;
use serde::Serialize;

use super::PositionArgs;
use crate::picture::{self, Draw, Form};
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    pub position: PositionArgs,

    /// Mark where the piece on this square can go
    #[arg(long, value_parser = square)]
    pub square: Option<Square>,
}

fn square(name: &str) -> Result<Square> {
    Square::from_name(&name.trim().to_lowercase()).context("a square is one of a1 to h8")
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub game: Chess,
    #[serde(skip)]
    square: Option<Square>,
    fen: String,
    legal_moves: Vec<String>,
    legal_moves_san: Vec<String>,
    status: String,
    claimable: Vec<String>,
}

impl Answer {
    pub fn status(&self) -> Status {
        Status::Answered
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let board = plyworks_lab::chess_diagram(&self.game, self.square);
        picture::board(Some(board), &self.fen, form)
    }
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.position.game(context)?;
        let position = game.position();
        if let Some(square) = self.square {
            ensure!(position.piece_on(square).is_some(), "there is no piece on {square}");
        }
        let moves = position.legal_moves().into_iter().in_order_of(|&mv| uci(position, mv));
        let (legal_moves, legal_moves_san) = moves
            .map(|mv| (uci(position, mv), san_in(position, mv, self.position.letters)))
            .unzip();
        Ok(Answer {
            fen: position.to_string(),
            legal_moves,
            legal_moves_san,
            status: game.status().to_string(),
            claimable: game.claimable().iter().map(Claim::to_string).collect(),
            game,
            square: self.square,
        })
    }
}
