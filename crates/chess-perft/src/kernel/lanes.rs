//! Small operations, in the form that vector instructions have.

use plyworks_chess::Bitboard;

/// The squares, or none: a choice made with a mask instead of a branch.
#[inline(always)]
pub fn only_if(condition: bool, squares: Bitboard) -> Bitboard {
    squares & Bitboard(u64::from(condition).wrapping_neg())
}

/// The number of squares, as wide as a bitboard so that both fit the same vector lane.
#[inline(always)]
pub fn count(squares: Bitboard) -> u64 {
    squares.len().into()
}

/// The product of two small numbers. Vectors multiply words of 32 bits much faster than whole ones.
#[inline(always)]
pub fn times(a: u64, b: u64) -> u64 {
    u64::from(a as u32) * u64::from(b as u32)
}
