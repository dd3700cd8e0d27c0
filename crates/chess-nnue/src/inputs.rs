//! The network's inputs: which piece stands on which square, as one side sees the board.

use plyworks_chess::{Color, Piece, Position, Square};

/// Two sides, six kinds of piece, and 64 squares.
pub const INPUTS: usize = 2 * 6 * 64;

/// How one side sees the board: from its own end, and mirrored if need be so that its king is on
/// the left half. One game then teaches the network about four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    color: Color,
    /// The bits of a square's number that are turned over.
    flip: usize,
}

impl Perspective {
    /// The view of `color` in this position.
    #[inline(always)]
    pub fn new(position: &Position, color: Color) -> Self {
        let ranks = if color == Color::Black { 0b111_000 } else { 0 };
        let files = if position.king(color).file() >= 4 { 0b000_111 } else { 0 };
        Self { color, flip: ranks | files }
    }

    /// The input that stands for `piece` on `square`.
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let kind = 6 * usize::from(piece.color != self.color) + piece.role.index();
        64 * kind + (square.index() ^ self.flip)
    }

    /// The inputs that are 1.
    #[inline(always)]
    pub fn inputs(self, position: &Position) -> impl Iterator<Item = usize> {
        let input = move |square| Some(self.input(position.piece_on(square)?, square));
        position.occupied().into_iter().filter_map(input)
    }
}
