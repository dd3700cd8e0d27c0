//! What a search with a limit is told about moves.

use plyworks_search::engine::Guide;
use plyworks_search::{Game, Hints};

use crate::bitboard::count;
use crate::evaluation::weight;
use crate::{Move, Othello};

/// In the unit of the squares' weights.
const REPLY: i32 = 15;

/// Tries first the moves that leave the opponent few replies, and those on good squares.
#[derive(Clone, Copy, Debug, Default)]
pub struct FewestReplies;

impl Hints<Othello> for FewestReplies {
    #[inline]
    fn promise(&self, game: &Othello, mv: Move) -> i32 {
        let mut next = *game;
        next.play(mv);
        mv.square().map_or(0, |square| weight(&game.rules, square))
            - REPLY * count(next.position.moves)
    }
}

/// Having to move is often a burden in Othello, so the engine never tries a pass of its own.
impl Guide<Othello> for FewestReplies {
    const MOVE_INDICES: usize = 2 * (Move::PASS.0 as usize + 1);

    #[inline]
    fn pack(&self, mv: Move) -> u16 {
        u16::from(mv.0) + 1
    }

    #[inline]
    fn move_index(&self, game: &Othello, mv: Move) -> usize {
        2 * usize::from(mv.0) + game.turn.index()
    }
}
