//! The nine squares, and sets of them as bits.
//!
//! ```text
//!  3 | 0 1 2
//!  2 | 3 4 5      Bit numbers run in reading order, so the lowest bit is the first move to try.
//!  1 | 6 7 8
//!      a b c
//! ```

use std::fmt;
use std::num::NonZeroU16;

use plyworks_grid::Square;
use plyworks_search::Outcome;

/// The three rows, the three columns and the two diagonals. An octal digit is a row.
pub const LINES: [Cells; 8] = [
    Cells(0o007),
    Cells(0o070),
    Cells(0o700),
    Cells(0o111),
    Cells(0o222),
    Cells(0o444),
    Cells(0o421),
    Cells(0o124),
];

const ALL: u16 = 0o777;

/// For the marks of the player who has just moved, how the game has ended for the other. They alone
/// tell: a fifth mark is the last on the board.
const ENDINGS: [Option<Outcome>; 512] = {
    let mut table = [None; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let (marks, line) = (index / LINES.len(), LINES[index % LINES.len()].0 as usize);
        if marks & line == line {
            table[marks] = Some(Outcome::Loss);
        } else if marks.count_ones() == 5 && table[marks].is_none() {
            table[marks] = Some(Outcome::Draw);
        }
        index += 1;
    }
    table
};

/// A square of the board, and so a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(
    /// Its one bit.
    NonZeroU16,
);

impl Cell {
    /// The cell at a square, if that is on the board.
    pub fn at(square: Square) -> Option<Self> {
        let bit =
            (square.column < 3 && square.row < 3).then(|| 6 - 3 * square.row + square.column)?;
        NonZeroU16::new(1 << bit).map(Self)
    }

    /// Its column and row.
    pub fn square(self) -> Square {
        let bit = self.0.trailing_zeros();
        Square { column: bit % 3, row: 2 - bit / 3 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square().fmt(f)
    }
}

/// A set of squares. As an iterator it gives them up in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u16);

impl Cells {
    /// The squares that are in neither set.
    #[inline]
    pub(crate) fn outside(self, other: Self) -> Self {
        Self(ALL ^ self.0 ^ other.0)
    }

    #[inline]
    pub(crate) fn with(self, cell: Cell) -> Self {
        Self(self.0 | cell.0.get())
    }

    pub(crate) fn holds(self, cell: Cell) -> bool {
        self.0 & cell.0.get() != 0
    }

    /// How many squares the two sets share.
    pub(crate) fn shared_with(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }

    #[inline]
    pub(crate) fn has_line(self) -> bool {
        self.ending() == Some(Outcome::Loss)
    }

    /// How the game has ended for the opponent of whoever has just made the last of these marks.
    #[inline]
    pub(crate) fn ending(self) -> Option<Outcome> {
        ENDINGS[usize::from(self.0 & ALL)]
    }

    /// Top and bottom exchanged.
    pub(crate) fn flipped(self) -> Self {
        Self((self.0 & 0o007) << 6 | self.0 & 0o070 | self.0 >> 6)
    }

    /// Rows and columns exchanged.
    pub(crate) fn transposed(self) -> Self {
        let moved = |mask: u16, places: u32| (self.0 & mask) << places | (self.0 >> places) & mask;
        Self(self.0 & 0o421 | moved(0o042, 2) | moved(0o004, 4))
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let first = NonZeroU16::new(self.0 & self.0.wrapping_neg())?;
        self.0 &= self.0 - 1;
        Some(Cell(first))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::from(self.0 != 0), Some(9))
    }
}

/// Two sets in one word, so that a position is loaded and stored in one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair(u32);

impl Pair {
    #[inline]
    pub fn new(low: Cells, high: Cells) -> Self {
        Self(u32::from(low.0) | u32::from(high.0) << 16)
    }

    #[inline]
    pub fn low(self) -> Cells {
        Cells(self.0 as u16)
    }

    #[inline]
    pub fn high(self) -> Cells {
        Cells((self.0 >> 16) as u16)
    }

    /// Adds a cell to the low set, and exchanges the two.
    #[inline]
    pub fn add_and_swap(self, cell: Cell) -> Self {
        Self((self.0 | u32::from(cell.0.get())).rotate_left(16))
    }
}
