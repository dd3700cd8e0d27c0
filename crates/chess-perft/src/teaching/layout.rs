//! Two classic ways to lay a chessboard out in an array. They differ in how they find its edge.

use std::ops::IndexMut;

use plyworks_chess::Piece;

/// So many files to the right and ranks up.
pub type Step = (i8, i8);

/// An array of squares, which are known by their index.
pub trait Layout: Copy + Send + Sync + IndexMut<usize, Output = Option<Piece>> {
    const EMPTY: Self;
    /// What one rank adds to an index.
    const WIDTH: usize;

    /// The square one step away, unless that is off the board.
    fn step(square: usize, step: Step) -> Option<usize>;

    fn square(file: usize, rank: usize) -> usize {
        rank * Self::WIDTH + file
    }

    fn file(square: usize) -> usize {
        square % Self::WIDTH
    }

    fn rank(square: usize) -> usize {
        square / Self::WIDTH
    }
}

/// The 8×8 mailbox: split the index into its row and column, and test each.
impl Layout for [Option<Piece>; 64] {
    const EMPTY: Self = [None; 64];
    const WIDTH: usize = 8;

    fn step(square: usize, (files, ranks): Step) -> Option<usize> {
        let file = Self::file(square).checked_add_signed(files.into())?;
        let rank = Self::rank(square).checked_add_signed(ranks.into())?;
        (file < 8 && rank < 8).then(|| Self::square(file, rank))
    }
}

/// The 0x88 board: 16×8, with the right half unused. An index is `0rrr0fff` in binary, so a step
/// off any edge sets one of the two spare bits, and one mask finds it.
///
/// ```text
/// 70 71 72 73 74 75 76 77 | 78 79 7A 7B 7C 7D 7E 7F
/// ..                   .. | ..                   ..
/// 10 11 12 13 14 15 16 17 | 18 19 1A 1B 1C 1D 1E 1F
/// 00 01 02 03 04 05 06 07 | 08 09 0A 0B 0C 0D 0E 0F
/// ```
impl Layout for [Option<Piece>; 128] {
    const EMPTY: Self = [None; 128];
    const WIDTH: usize = 16;

    fn step(square: usize, (files, ranks): Step) -> Option<usize> {
        let next = (square as u8).wrapping_add_signed(16 * ranks + files);
        (next & 0x88 == 0).then_some(next.into())
    }
}
