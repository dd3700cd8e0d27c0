//! What the solver knows about Othello.

mod last_squares;
mod parity;
mod stability;

use std::sync::Arc;

use plyworks_search::solver::margin::{Bounds, Knowledge, POINT, Solver, Subtree};

use crate::bitboard::{around, count, squares};
use crate::evaluation::{self, DISC, Model};
use crate::rules::{Position, Rules};
use crate::{Move, Othello};
use parity::Quadrants;
pub(crate) use stability::stable_discs;

/// With so few discs on the board, mirror images of a position do arise.
const MIRRORED_UP_TO: i32 = 8;
/// However many squares are empty, sorting the moves looks no more plies ahead.
const MOST_LOOKAHEAD: u32 = 8;

/// What counts in a move's ordering score, where [`POINT`] is a disc. A reply in a corner counts twice.
const REPLY: i32 = -150;
const POTENTIAL_REPLY: i32 = -12;
const CORNER: i32 = 100;
const ODD_REGION: i32 = 30;

/// The solver for the board of `game`, with a table of at most `bytes`.
pub fn solver(game: &Othello, bytes: usize) -> Solver<Othello> {
    Solver::new(Endgame::new(game, Model::fitted(&game.rules).cloned()), bytes)
}

/// The solver's knowledge of one board.
pub struct Endgame {
    rules: Rules,
    quadrants: Quadrants,
    model: Option<Arc<Model>>,
}

impl Endgame {
    /// For the board of `game`. Without a model, it estimates by mobility.
    pub fn new(game: &Othello, model: Option<Arc<Model>>) -> Self {
        Self { rules: game.rules, quadrants: Quadrants::new(&game.rules), model }
    }

    #[inline(always)]
    fn empties(&self, position: &Position) -> i32 {
        count(self.rules.empties(position))
    }
}

impl Knowledge<Othello> for Endgame {
    type Node = Position;

    fn node(&self, game: &Othello) -> Position {
        game.position
    }

    #[inline(always)]
    fn moves(&self, position: &Position, mut add: impl FnMut(Move)) {
        for square in squares(position.moves) {
            add(Move::on(square));
        }
        if position.moves == 0 && self.rules.other_moves(position) != 0 {
            add(Move::PASS);
        }
    }

    #[inline(always)]
    fn after(&self, position: &Position, mv: Move) -> Position {
        self.rules.after(position, mv)
    }

    #[inline(always)]
    fn keeps_turn(&self, _: &Position, _: &Position) -> bool {
        false
    }

    #[inline(always)]
    fn bounds(&self, position: &Position, target: i32) -> Bounds {
        let (rules, empties) = (&self.rules, self.empties(position));
        if empties <= last_squares::MOST {
            return Bounds::from_answer(self.last_squares(position, target), target);
        } else if rules.is_over(position) {
            return Bounds::exactly(rules.margin(position.own, position.other));
        }
        // The opponent keeps its stable discs. Few are stable while many squares are empty.
        let most = |kept| rules.area() - 2 * count(kept);
        if target > 2 * empties && most(position.other) < target {
            return Bounds::at_most(most(stable_discs(
                rules,
                position.other,
                rules.empties(position),
            )));
        }
        Bounds::at_most(rules.area())
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u128 {
        let (own, other) = match count(position.own | position.other) {
            ..=MIRRORED_UP_TO => self.rules.canonical(position),
            _ => (position.own, position.other),
        };
        u128::from(own) << 64 | u128::from(other)
    }

    /// Fewest replies first: such a move is often the best, and its tree is the smallest.
    #[inline(always)]
    fn ordering_score(&self, position: &Position, mv: Move, child: &Position) -> i32 {
        let (corners, empties) = (self.rules.corners, self.rules.empties(position));
        CORNER * i32::from(mv.bit() & corners != 0)
            + ODD_REGION * i32::from(mv.bit() & self.quadrants.odd(empties) != 0)
            + REPLY * (count(child.moves) + count(child.moves & corners))
            + POTENTIAL_REPLY * count(around(child.other) & self.rules.empties(child))
    }

    #[inline(always)]
    fn subtree(&self, position: &Position) -> Subtree {
        match self.empties(position) {
            ..7 => Subtree::Tiny,
            7..10 => Subtree::Slight,
            10..12 => Subtree::Small,
            _ => Subtree::Large,
        }
    }

    #[inline(always)]
    fn estimate(&self, position: &Position) -> i32 {
        if self.rules.is_over(position) {
            return POINT * self.rules.margin(position.own, position.other);
        }
        POINT / DISC * evaluation::best(&self.rules, self.model.as_deref(), position)
    }

    #[inline(always)]
    fn lookahead(&self, position: &Position) -> u32 {
        match self.empties(position) {
            ..12 => 0,
            12..16 => 1,
            empties => (2 + (empties as u32 - 16) / 3).min(MOST_LOOKAHEAD),
        }
    }
}
