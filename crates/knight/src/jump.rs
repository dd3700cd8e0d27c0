//! The knight's eight jumps.

use plyworks_grid::{Size, Square};

/// One of the knight's jumps. They are numbered clockwise:
///
/// ```text
/// . 7 . 0 .
/// 6 . . . 1
/// . . N . .
/// 5 . . . 2
/// . 4 . 3 .
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump(u8);

const OFFSETS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Jump {
    /// All eight, by number.
    pub const ALL: [Self; 8] = Self::numbered([0, 1, 2, 3, 4, 5, 6, 7]);

    /// All eight, by the reading order of the squares that they reach.
    pub(crate) const READING_ORDER: [Self; 8] = Self::numbered([7, 0, 6, 1, 5, 2, 4, 3]);

    const fn numbered([a, b, c, d, e, f, g, h]: [u8; 8]) -> [Self; 8] {
        [Self(a), Self(b), Self(c), Self(d), Self(e), Self(f), Self(g), Self(h)]
    }

    /// Its number, from 0 to 7.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Columns to the right, and rows up.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        OFFSETS[self.0 as usize % 8]
    }

    /// The jump that undoes this one.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }

    /// The jump from one square to the other, if they are a knight's move apart.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|jump| jump.landing(from) == to)
    }

    /// Where the jump lands. Past the left or bottom edge that is a square too far out for any board.
    #[inline]
    pub(crate) const fn landing(self, from: Square) -> Square {
        let (right, up) = self.offset();
        Square {
            column: from.column.wrapping_add_signed(right),
            row: from.row.wrapping_add_signed(up),
        }
    }
}

/// The squares a knight's move away, in reading order.
pub(crate) fn neighbours(size: Size, square: Square) -> impl Iterator<Item = Square> {
    let landings = Jump::READING_ORDER.into_iter().map(move |jump| jump.landing(square));
    landings.filter(move |&to| size.contains(to))
}

/// Whether the square has the colour of `a1`. Every jump changes colour.
pub(crate) fn is_dark(square: Square) -> bool {
    square.column % 2 == square.row % 2
}

/// Four times the square of the distance from the board's centre, which is a whole number.
pub(crate) fn remoteness(size: Size, square: Square) -> i64 {
    let off_centre = |at: u32, side: u32| 2 * i64::from(at) + 1 - i64::from(side);
    off_centre(square.column, size.width()).pow(2) + off_centre(square.row, size.height()).pow(2)
}
