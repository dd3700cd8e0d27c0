//! Moving a whole set of squares across the board, with no loop or table.

use plyworks_chess::Bitboard;

/// A step of so many files to the right and ranks up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Direction(pub i8, pub i8);

pub const NORTH: Direction = Direction(0, 1);
pub const SOUTH: Direction = Direction(0, -1);
pub const EAST: Direction = Direction(1, 0);
pub const WEST: Direction = Direction(-1, 0);
pub const NORTH_EAST: Direction = Direction(1, 1);
pub const SOUTH_WEST: Direction = Direction(-1, -1);
pub const NORTH_WEST: Direction = Direction(-1, 1);
pub const SOUTH_EAST: Direction = Direction(1, -1);

/// Every way that a piece can move: the queen's eight, and the knight's.
#[rustfmt::skip]
pub const DIRECTIONS: [Direction; 16] = [
    NORTH, SOUTH, EAST, WEST, NORTH_EAST, SOUTH_WEST, NORTH_WEST, SOUTH_EAST,
    Direction(1, 2), Direction(-1, -2), Direction(2, 1), Direction(-2, -1),
    Direction(2, -1), Direction(-2, 1), Direction(1, -2), Direction(-1, 2),
];

impl Direction {
    #[inline(always)]
    pub const fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// Every square moved one step. Those that leave the board are lost.
    #[inline(always)]
    pub fn step(self, squares: Bitboard) -> Bitboard {
        self.shift(squares, 1) & self.landings()
    }

    /// The squares that `sliders` attack in this direction, through `empty` ones.
    ///
    /// This is the Kogge-Stone fill: the sliders spread by one square, then two, then four.
    #[inline(always)]
    pub fn slide(self, sliders: Bitboard, empty: Bitboard) -> Bitboard {
        let one = empty & self.landings();
        if self == EAST {
            // Eastwards it is quicker to add: the carry runs through the empty squares.
            let runs = (one & !sliders).0;
            return Bitboard(runs.wrapping_add(self.step(sliders).0) ^ runs) & self.landings();
        }
        let two = one & self.shift(one, 1);
        let four = two & self.shift(two, 2);
        let mut reached = sliders;
        reached |= one & self.shift(reached, 1);
        reached |= two & self.shift(reached, 2);
        reached |= four & self.shift(reached, 4);
        self.step(reached)
    }

    /// Every square moved some steps, wrapping round from one side of the board to the other.
    #[inline(always)]
    pub fn shift(self, squares: Bitboard, steps: i8) -> Bitboard {
        let bits = (self.0 + 8 * self.1) * steps;
        Bitboard(if bits > 0 { squares.0 << bits } else { squares.0 >> -bits })
    }

    /// The squares on which a step can end without having wrapped round.
    #[inline(always)]
    const fn landings(self) -> Bitboard {
        let files = if self.0 > 0 { 0xFF_u8 << self.0 } else { 0xFF >> -self.0 };
        Bitboard(Bitboard::file(0).0 * files as u64)
    }
}

/// The squares that any of the `kings` attacks, and their own.
#[inline(always)]
pub fn around(kings: Bitboard) -> Bitboard {
    let row = kings | kings.east() | kings.west();
    row | NORTH.step(row) | SOUTH.step(row)
}

/// The squares that any of the `knights` attacks.
#[inline(always)]
pub fn knight_attacks(knights: Bitboard) -> Bitboard {
    let one_file = knights.east() | knights.west();
    let two_files = Direction(2, 0).step(knights) | Direction(-2, 0).step(knights);
    NORTH.shift(one_file, 2)
        | NORTH.shift(one_file, -2)
        | NORTH.shift(two_files, 1)
        | NORTH.shift(two_files, -1)
}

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
