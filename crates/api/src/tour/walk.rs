//! `tour/walk`: how a walk that is made by hand stands. Only the browser asks this.

use anyhow::Result;
use plyworks_draw::tour::Route;
use plyworks_knight::{Jump, choices};
use serde::Serialize;

use super::{PuzzleFlags, picture};
use crate::picture::Form;

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

#[derive(Serialize)]
pub struct Answer {
    squares: Vec<String>,
    /// Where the knight may go next, each with its number of exits.
    choices: Vec<(String, u8)>,
    /// Whether every square is visited, and whether one more jump then leads home.
    complete: bool,
    closed: bool,
    board: serde_json::Value,
}

impl Request {
    pub fn answer(&self) -> Result<Answer> {
        let puzzle = self.puzzle.open(None)?;
        let (board, walk) = (puzzle.board(), puzzle.beginning());
        picture::check(board.size(), Form::Html)?;
        let visited = walk.iter().copied().collect();
        let choices = walk.last().into_iter().flat_map(|&knight| choices(board, &visited, knight));
        let complete = walk.len() as u64 == board.square_count();
        let leads_home =
            matches!(*walk, [first, _, .., last] if Jump::between(last, first).is_some());
        Ok(Answer {
            squares: walk.iter().map(ToString::to_string).collect(),
            choices: choices.map(|(to, exits)| (to.to_string(), exits)).collect(),
            complete,
            closed: complete && leads_home,
            board: Route::new(board.size(), []).with_holes(board.holes()).board_data(),
        })
    }
}
