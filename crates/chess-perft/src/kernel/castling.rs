//! Castling without a branch, in Chess960 as well.

use plyworks_chess::{Bitboard, Color};

/// The squares that matter to castling on one wing.
#[derive(Clone, Copy)]
pub struct CastlingPath {
    /// Empty if the right is lost.
    pub rook: Bitboard,
    /// Must not be attacked.
    pub king_path: Bitboard,
    /// Must be empty.
    pub passage: Bitboard,
}

impl CastlingPath {
    /// The king's wing and the queen's, given the rooks that keep their right.
    #[inline(always)]
    pub fn both(us: Color, king: Bitboard, rooks: Bitboard) -> [Self; 2] {
        let home = |file| Bitboard::rank(us.rank(0)) & Bitboard::file(file);
        [
            Self::new([king, home(6)], [rooks & !below(king), home(5)]),
            Self::new([king, home(2)], [rooks & below(king), home(3)]),
        ]
    }

    #[inline(always)]
    fn new([king, king_to]: [Bitboard; 2], [rook, rook_to]: [Bitboard; 2]) -> Self {
        let span = |a: Bitboard, b: Bitboard| a | b | (below(a) ^ below(b));
        let king_path = span(king, king_to);
        let passage = (king_path | span(rook, rook_to)) & !(king | rook);
        Self { rook, king_path, passage }
    }

    #[inline(always)]
    pub fn is_open(self, occupied: Bitboard, attacked: Bitboard) -> bool {
        self.rook.any() & ((self.passage & occupied) | (self.king_path & attacked)).is_empty()
    }
}

/// The squares with a lower index than a single square.
#[inline(always)]
fn below(square: Bitboard) -> Bitboard {
    Bitboard(square.0.wrapping_sub(1))
}
