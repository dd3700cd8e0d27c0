//! The dark squares, and sets of them as bits.
//!
//! ```text
//!     numbers               bits
//!     1   2   3   4       0   1   2   3
//!   5   6   7   8       4   5   6   7  (8)
//!     9  10  11  12       9  10  11  12
//!  13  14  15  16      13  14  15  16 (17)
//!    17  18  19  20      18  19  20  21
//!  21  22  23  24      22  23  24  25 (26)
//!    25  26  27  28      27  28  29  30
//!  29  30  31  32      31  32  33  34
//! ```
//!
//! With a spare bit after every second row, a step is the same shift on all rows, and a step over
//! the side lands on a spare bit.

use std::fmt;

use plyworks_search::Player;

const BITS: u32 = 35;
pub(crate) const BOARD: u64 = ((1 << BITS) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

/// The squares of a row, counted from Black's side.
pub(crate) const fn row(row: u32) -> u64 {
    0b1111 << (4 * row + row / 2)
}

/// Where the men of `side` are crowned.
#[inline]
pub(crate) const fn crowning_row(side: Player) -> u64 {
    if side.index() == 0 { row(7) } else { row(0) }
}

/// The same squares, seen from the other side of the board.
#[inline]
pub(crate) const fn turned(squares: u64) -> u64 {
    squares.reverse_bits() >> (u64::BITS - BITS)
}

/// The squares of a set, by rising number.
#[inline]
pub(crate) fn squares_of(mut squares: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || Square::take_first(&mut squares))
}

/// One of the 32 dark squares. Black begins on 1 to 12, and White on 21 to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square with this number, if it is from 1 to 32.
    pub fn new(number: u32) -> Option<Self> {
        let index = number.checked_sub(1).filter(|&index| index < 32)?;
        Some(Self((index + index / 8) as u8))
    }

    /// From 1 to 32.
    #[inline]
    pub const fn number(self) -> u32 {
        self.index() as u32 + 1
    }

    /// From 0 to 31.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 - self.0 / 9) as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// From 0, on Black's side.
    #[inline]
    pub(crate) const fn row(self) -> u32 {
        self.index() as u32 / 4
    }

    /// From 0, on White's left.
    #[inline]
    pub(crate) const fn column(self) -> u32 {
        2 * (self.index() as u32 % 4) + 1 - self.row() % 2
    }

    /// The steps that a king needs on an empty board.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    /// Takes the square with the lowest number out of a set.
    #[inline]
    pub(crate) fn take_first(squares: &mut u64) -> Option<Self> {
        let first = (*squares != 0).then(|| Self(squares.trailing_zeros() as u8))?;
        *squares &= *squares - 1;
        Some(first)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A way along a diagonal, as it looks in the diagram above. Black's men move down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

impl Direction {
    /// Opposite directions are equally far from the ends.
    pub const ALL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The side whose men move this way.
    #[inline]
    pub const fn forward_for(self) -> Player {
        if matches!(self, Self::DownLeft | Self::DownRight) {
            Player::First
        } else {
            Player::Second
        }
    }

    /// What a step adds to a square's bit.
    #[inline]
    const fn offset(self) -> i8 {
        [4, 5, -5, -4][self as usize]
    }

    /// The squares that are one step on from these, and perhaps some spare bits.
    #[inline(always)]
    pub const fn step(self, squares: u64) -> u64 {
        squares.rotate_left(self.offset() as u32 % u64::BITS)
    }

    /// The next square, which must be on the board.
    #[inline]
    pub const fn next(self, square: Square) -> Square {
        Square(square.0.wrapping_add_signed(self.offset()))
    }
}
