//! Castling without a branch, in Chess960 as well.

use plyworks_chess::{Bitboard, Color};

use super::board::Board;
use super::lanes::only_if;

/// The king's wing and the queen's. While a right lasts, its king and rook stay where they are, so
/// the wings of the root do for every board below it.
pub type Wings = [Wing; 2];

/// The squares that matter to castling on one wing.
#[derive(Clone, Copy)]
pub struct Wing {
    /// Empty if the right was lost before the root.
    rook: Bitboard,
    /// Must not be attacked.
    pub king_path: Bitboard,
    /// Must be empty.
    pub passage: Bitboard,
}

impl Wing {
    #[inline(always)]
    pub fn both(root: Board, us: Color) -> Wings {
        let (king, rooks) = (root.side(us).king, root.castling_rooks(us));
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

    /// This wing's rook, if it is among the `rooks` and the way is clear.
    #[inline(always)]
    pub fn open_rook(self, rooks: Bitboard, occupied: Bitboard, attacked: Bitboard) -> Bitboard {
        let obstacles = (self.passage & occupied) | (self.king_path & attacked);
        only_if(obstacles.is_empty(), self.rook & rooks)
    }
}

/// The squares with a lower index than a single square.
#[inline(always)]
fn below(square: Bitboard) -> Bitboard {
    Bitboard(square.0.wrapping_sub(1))
}
