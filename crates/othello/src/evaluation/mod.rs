//! What a position is worth, from the count of discs that courses begin with to fitted patterns.

mod model;
mod pattern_set;

use plyworks_search::Evaluation;

use crate::Othello;
use crate::bitboard::{Bitboard, around, count, squares};
use crate::endgame::stable_discs;
use crate::rules::{Position, Rules};
pub use model::{Model, WEIGHTS_PER_DISC};
pub use pattern_set::PatternSet;

/// One disc of the final margin, as [`Mobility`] and [`Patterns`] score it. The engine takes 100 for
/// a small but clear advantage, and discs come and go by the handful.
pub const DISC: i32 = 10;

/// The mover's discs less the opponent's. It plays badly: discs are won and lost until the very end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discs;

impl Evaluation<Othello> for Discs {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Othello) -> i32 {
        count(game.position.own) - count(game.position.other)
    }
}

/// Each disc counts by its square: much in a corner, and less than nothing beside one.
#[derive(Clone, Copy, Debug, Default)]
#[doc(alias("positional", "piece_square_table"))]
pub struct WeightedSquares;

/// By the distances from the two nearest edges.
const SQUARES: [[i32; 3]; 3] = [[100, -20, 10], [-20, -40, -3], [10, -3, 1]];

/// The weight of a square, which is also a first guess at how good a move is.
#[inline]
pub fn weight(rules: &Rules, square: u32) -> i32 {
    let from_edge = |at: u32, length: u8| at.min(u32::from(length) - 1 - at).min(2) as usize;
    SQUARES[from_edge(square / 8, rules.height)][from_edge(square % 8, rules.width)]
}

impl Evaluation<Othello> for WeightedSquares {
    type Score = i32;

    fn estimate(&mut self, game: &Othello) -> i32 {
        let total = |discs| squares(discs).map(|square| weight(&game.rules, square)).sum::<i32>();
        total(game.position.own) - total(game.position.other)
    }
}

/// Counts each side's moves, the empty squares beside the opponent's discs (potential mobility),
/// corners and stable discs. A player who runs out of safe moves has to give up a corner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mobility;

const MOVE: i32 = 10;
const POTENTIAL_MOVE: i32 = 4;
const CORNER: i32 = 70;
const STABLE_DISC: i32 = 10;
/// A disc beside an empty corner may let the opponent into it.
const BESIDE_EMPTY_CORNER: i32 = -25;

fn mobility(rules: &Rules, position: &Position) -> i32 {
    let empties = rules.empties(position);
    let side = |own: Bitboard, other: Bitboard, moves: Bitboard| {
        MOVE * count(moves)
            + POTENTIAL_MOVE * count(around(other) & empties)
            + CORNER * count(own & rules.corners)
            + STABLE_DISC * count(stable_discs(rules, own, empties))
            + BESIDE_EMPTY_CORNER * count(own & around(rules.corners & empties))
    };
    let Position { own, other, moves } = *position;
    side(own, other, moves) - side(other, own, rules.other_moves(position))
}

impl Evaluation<Othello> for Mobility {
    type Score = i32;

    fn estimate(&mut self, game: &Othello) -> i32 {
        mobility(&game.rules, &game.position)
    }
}

/// The final margin in tenths of a disc, as the sum of a fitted weight for the contents of each
/// edge, corner, row and diagonal.
///
/// There are weights for 8×8 and for 6×6. On other boards it is the same as [`Mobility`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Patterns;

impl Evaluation<Othello> for Patterns {
    type Score = i32;

    fn estimate(&mut self, Othello { rules, position, .. }: &Othello) -> i32 {
        let model = Model::fitted(rules).map(|model| &**model);
        rules.kernel.0.run(
            #[inline(always)]
            || best(rules, model, position),
        )
    }
}

/// The best estimate that there is for this board.
#[inline(always)]
pub fn best(rules: &Rules, model: Option<&Model>, position: &Position) -> i32 {
    match model {
        Some(model) => model.estimate(rules, position),
        None => mobility(rules, position),
    }
}
