//! Where king and rook go when they castle. The Chess960 rule covers the usual one.

use crate::{Bitboard, Square, attacks};

/// The side of the king on which it castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    King,
    /// Towards the a-file: `O-O-O`.
    Queen,
}

/// The squares involved when a king castles with one rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Castling {
    /// Where the king starts.
    pub king: Square,
    /// Where the rook starts.
    pub rook: Square,
}

impl Castling {
    /// The rook's side of the king.
    #[inline]
    pub const fn wing(self) -> Wing {
        if self.rook.index() > self.king.index() { Wing::King } else { Wing::Queen }
    }

    /// Where the king ends: on the g-file or the c-file, wherever it started.
    #[inline]
    pub const fn king_to(self) -> Square {
        Square::new(if matches!(self.wing(), Wing::King) { 6 } else { 2 }, self.king.rank())
    }

    /// Where the rook ends: on the f-file or the d-file.
    #[inline]
    pub const fn rook_to(self) -> Square {
        Square::new(if matches!(self.wing(), Wing::King) { 5 } else { 3 }, self.king.rank())
    }

    /// The squares that the king crosses or ends on, none of which may be attacked.
    #[inline]
    pub fn king_path(self) -> Bitboard {
        attacks::between(self.king, self.king_to()) | self.king_to()
    }

    /// The squares that must be empty.
    #[inline]
    #[doc(hidden)]
    pub fn passage(self) -> Bitboard {
        let rook_path = attacks::between(self.rook, self.rook_to()) | self.rook_to();
        (self.king_path() | rook_path) & !(Bitboard::of(self.king) | self.rook)
    }

    /// Whether king and rook start where they do in ordinary chess.
    #[inline]
    #[doc(hidden)]
    pub const fn is_standard(self) -> bool {
        self.king.file() == 4 && matches!(self.rook.file(), 0 | 7)
    }
}
