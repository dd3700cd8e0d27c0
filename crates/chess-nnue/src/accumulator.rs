//! The hidden layer's sums for one side, and how they follow a move.

use arrayvec::ArrayVec;
use plyworks_chess::{Bitboard, Color, Position, Role};

use crate::inputs::Perspective;
use crate::network::{HIDDEN, Layer, Network};

type Weights<'a> = ArrayVec<&'a Layer, 64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accumulator {
    pub sums: Layer,
}

impl Accumulator {
    /// Adds up the weights of every piece.
    #[inline(always)]
    pub fn new(network: &Network, position: &Position, color: Color) -> Self {
        let all = weights(network, position, color, position.occupied());
        let mut accumulator = Self { sums: Layer([0; HIDDEN]) };
        accumulator.set(&network.hidden_bias, &all, &[]);
        accumulator
    }

    /// Takes the sums for `now` from those of another position, by the pieces that differ.
    #[inline(always)]
    pub fn update(
        &mut self,
        network: &Network,
        (before, old): (&Position, &Self),
        now: &Position,
        color: Color,
    ) {
        // When the king crosses the middle, the board is mirrored and every input changes.
        if Perspective::new(before, color) != Perspective::new(now, color) {
            *self = Self::new(network, now, color);
            return;
        }
        let changed = changed_squares(before, now);
        let added = weights(network, now, color, changed & now.occupied());
        let removed = weights(network, before, color, changed & before.occupied());
        self.set(&old.sums, &added, &removed);
    }

    #[inline(always)]
    fn set(&mut self, start: &Layer, added: &[&Layer], removed: &[&Layer]) {
        // The sums stay in the vector registers until every change is made.
        let mut sums = start.0;
        for weights in added {
            sums = std::array::from_fn(|at| sums[at].wrapping_add(weights.0[at]));
        }
        for weights in removed {
            sums = std::array::from_fn(|at| sums[at].wrapping_sub(weights.0[at]));
        }
        self.sums.0 = sums;
    }
}

/// The weights of the pieces on `squares`, as `color` sees them.
#[inline(always)]
fn weights<'a>(
    network: &'a Network,
    position: &Position,
    color: Color,
    squares: Bitboard,
) -> Weights<'a> {
    let (perspective, mut weights) = (Perspective::new(position, color), Weights::new());
    for square in squares {
        if let Some(piece) = position.piece_on(square) {
            weights.push(&network.hidden[perspective.input(piece, square)]);
        }
    }
    weights
}

/// Castling, en passant and promotion need no case of their own.
#[inline(always)]
fn changed_squares(before: &Position, now: &Position) -> Bitboard {
    let mut changed = before.by_color(Color::White) ^ now.by_color(Color::White);
    for role in Role::ALL {
        changed |= before.by_role(role) ^ now.by_role(role);
    }
    changed
}
