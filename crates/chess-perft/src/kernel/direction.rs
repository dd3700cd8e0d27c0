//! Moving a whole set of squares across the board, with no loop or table.

use plyworks_chess::{Bitboard, Color};

/// A step of so many files to the right and ranks up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Direction(pub i8, pub i8);

const NORTH: Direction = Direction(0, 1);
const EAST: Direction = Direction(1, 0);

/// The four lines through a square: file, rank, rising diagonal and falling diagonal.
pub const AXES: [Direction; 4] = [NORTH, EAST, Direction(1, 1), Direction(-1, 1)];
/// The knight's four lines. It too goes both ways along each.
pub const JUMPS: [Direction; 4] =
    [Direction(1, 2), Direction(2, 1), Direction(-2, 1), Direction(-1, 2)];

/// The steps of a pawn: ahead, two ahead, and its captures along the rising and the falling diagonal.
#[inline(always)]
pub fn pawn_steps(color: Color) -> [Direction; 4] {
    let way = if color == Color::White { 1 } else { -1 };
    [Direction(0, way), Direction(0, 2 * way), Direction(way, way), Direction(-way, way)]
}

impl Direction {
    #[inline(always)]
    pub const fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// What a step adds to a square's index.
    #[inline(always)]
    pub const fn offset(self) -> i8 {
        self.0 + 8 * self.1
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

    /// What one piece attacks in this direction. For many boards with the piece on one square, this
    /// is quicker than `slide`, since the ray on an empty board is worked out once.
    #[inline(always)]
    pub fn ray(self, from: Bitboard, occupied: Bitboard) -> Bitboard {
        let open = self.slide(from, Bitboard::ALL);
        let blockers = open & occupied;
        if self.offset() > 0 {
            return open & Bitboard(blockers.0 ^ blockers.0.wrapping_sub(1));
        }
        let mut shadow = self.shift(blockers, 1);
        shadow |= self.shift(shadow, 1);
        shadow |= self.shift(shadow, 2);
        open & !(shadow | self.shift(shadow, 4))
    }

    /// Every square moved some steps, wrapping round from one side of the board to the other.
    #[inline(always)]
    pub fn shift(self, squares: Bitboard, steps: i8) -> Bitboard {
        let bits = self.offset() * steps;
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
    row | NORTH.step(row) | NORTH.reversed().step(row)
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
