//! `board`: a position to look at, or to set up by hand.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};
use itertools::Itertools;
use plyworks_draw::board::{Board, Figure};
use plyworks_grid::Square;
use plyworks_registry::{Input, Position, Start};
use plyworks_search::Player;
use serde::Serialize;

use super::view::{Piece, View};
use super::{Look, square, start_flags};
use crate::Context;
use crate::game::GameArgs;

#[derive(clap::Args)]
pub struct Request {
    /// Clear the board, and put these pieces on it by their numbers: "a1=0 b2=3"
    #[arg(long)]
    placed: Option<String>,

    /// Who is to move on that board
    #[arg(long, requires = "placed", value_parser = ["first", "second"])]
    side: Option<String>,

    /// Play a few moves if the board is bare, so that a small picture shows what the game is like
    #[arg(long)]
    sample: bool,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    look: Look,
}

#[derive(Serialize)]
pub struct Answer {
    view: View,
    /// What the game is set up with; none if it cannot be set up by hand.
    pieces: Vec<Piece>,
    /// The number of the piece on each square.
    placed: BTreeMap<String, usize>,
    /// The flags for the board that was placed, or else why it is no position.
    start: Option<BTreeMap<String, String>>,
    fault: Option<String>,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let mut game = self.game.open(context)?;
        if self.sample && game.board().is_some_and(|board| board.figures().count() < 2) {
            play_sample(&mut game)?;
        }
        let (pieces, mut board) = (pieces(&game), game.board());
        let mut start = None;
        if let Some(placed) = &self.placed {
            let mut filled = board.context("this game has no board")?.emptied();
            for word in placed.split_whitespace() {
                let (at, (figure, owner)) = read_placed(word, &filled, &pieces)
                    .context("a piece is placed by its square and its number, as in a1=0")?;
                filled.put(at, figure, owner);
            }
            let side = |name| if name == "first" { Player::First } else { Player::Second };
            let position = set_up(&game, &filled, self.side.as_deref().map(side));
            (start, board) = (Some(position.and_then(|it| start_flags(&it))), Some(filled));
        }
        let board = board.map(|board| self.look.dress(board, &game));
        let number = |(at, standing): (Square, _)| {
            Some((at.to_string(), pieces.iter().position(|piece| piece == standing)?))
        };
        let picture = |piece| Some(Piece::new(board.as_ref()?, piece, game.info().players));
        Ok(Answer {
            view: View::of(&game, board.as_ref(), Vec::new()),
            placed: board.iter().flat_map(Board::figures).filter_map(number).collect(),
            pieces: pieces.iter().filter_map(picture).collect(),
            fault: start.as_ref().and_then(|start| Some(start.as_ref().err()?.to_string())),
            start: start.and_then(Result::ok),
        })
    }
}

/// The moves in the middle of a list tend to be in the middle of the board.
fn play_sample(game: &mut Position) -> Result<()> {
    let width = game.board().map_or(0, |board| board.size().width()) as usize;
    for step in [0, 1, -1, 0, 1, -2, 0, 2].into_iter().cycle().take(width + 1) {
        let moves = game.moves();
        let aside = if moves.len() > 4 * width { step * (width as isize - 3) } else { step };
        let Some(mv) = moves.get((moves.len() / 2).saturating_add_signed(aside)) else { continue };
        game.play_code(&mv.code)?;
    }
    Ok(())
}

fn read_placed(
    word: &str,
    board: &Board,
    pieces: &[(Figure, Player)],
) -> Option<(Square, (Figure, Player))> {
    let (at, number) = word.split_once('=')?;
    let at = square(at).ok().filter(|&at| board.size().contains(at))?;
    Some((at, pieces.get(number.parse::<usize>().ok()?)?.clone()))
}

/// Those of the usual start and of this position, if the usual start can be set up by hand.
pub(super) fn pieces(game: &Position) -> Vec<(Figure, Player)> {
    let mut start = game.start().clone();
    (start.position, start.to_move) = (None, None);
    let usual = game.definition().open(start).ok().filter(|usual| {
        let Some(board) = usual.board() else { return false };
        let again = set_up(usual, &board, None).ok().and_then(|again| again.board());
        usual.info().inputs.contains(&Input::Position)
            && again.is_some_and(|again| again.figures().eq(board.figures()))
    });
    let both = usual.map(|usual| [usual.view().pieces(), game.view().pieces()].concat());
    both.into_iter().flatten().unique().collect()
}

fn set_up(game: &Position, board: &Board, to_move: Option<Player>) -> Result<Position> {
    let mut start: Start = game.start().clone();
    start.position = Some(game.view().set_up(board, to_move.unwrap_or(Player::First))?);
    start.to_move = to_move.filter(|_| game.info().inputs.contains(&Input::SideToMove));
    Ok(game.definition().open(start)?)
}
