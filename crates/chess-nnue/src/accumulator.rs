//! The hidden layer's sums for one side, and how they follow a move.

use std::array::from_fn;

use plyworks_chess::{Bitboard, Color, Piece, Position, Role};

use crate::inputs::Perspective;
use crate::network::{Layer, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accumulator {
    pub sums: Layer,
}

impl Accumulator {
    /// Adds up the weights of every piece.
    #[inline(always)]
    pub fn new(network: &Network, position: &Position, color: Color) -> Self {
        let mut sums = network.hidden_bias;
        for weights in weights(network, position, color, position.occupied()) {
            sums = Layer(from_fn(|at| sums.0[at].wrapping_add(weights.0[at])));
        }
        Self { sums }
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
        // The sums stay in the vector registers until every change is made.
        let mut sums = old.sums.0;
        for added in weights(network, now, color, changed & now.occupied()) {
            sums = from_fn(|at| sums[at].wrapping_add(added.0[at]));
        }
        for removed in weights(network, before, color, changed & before.occupied()) {
            sums = from_fn(|at| sums[at].wrapping_sub(removed.0[at]));
        }
        self.sums.0 = sums;
    }
}

/// The weights of the pieces on `squares`, as `color` sees them.
#[inline(always)]
fn weights<'a>(
    network: &'a Network,
    position: &'a Position,
    color: Color,
    squares: Bitboard,
) -> impl Iterator<Item = &'a Layer> {
    let perspective = Perspective::new(position, color);
    squares.into_iter().map(
        #[inline(always)]
        move |square| {
            let piece = position.piece_on(square).unwrap_or(Piece::new(color, Role::Pawn));
            &network.hidden[perspective.input(piece, square)]
        },
    )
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
