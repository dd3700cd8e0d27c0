//! The last five squares, where most of a proof's positions lie.
//!
//! Listing and sorting moves costs more here than it saves. Each function tries the empty squares
//! as they come, and answers as the solver does: with a lower bound on the margin if that reaches
//! the target, and otherwise with an upper bound.

use super::Endgame;
use crate::bitboard::{Bitboard, around, count, last_flips};
use crate::rules::Position;

/// The most empty squares that are settled here.
pub const MOST: i32 = 5;
/// Below every margin.
const NO_MOVE: i32 = -65;

static AROUND: [Bitboard; 64] = {
    let (mut table, mut square) = ([0; 64], 0);
    while square < 64 {
        table[square] = around(1 << square);
        square += 1;
    }
    table
};

impl Endgame {
    #[inline(always)]
    pub(super) fn last_squares(&self, position: &Position, target: i32) -> i32 {
        let Position { own, other, .. } = *position;
        match self.empties(position) {
            MOST => self.five(own, other, target),
            empties => self.fewer(own, other, target, empties),
        }
    }

    /// The solver comes here only if it begins here.
    #[cold]
    fn fewer(&self, own: Bitboard, other: Bitboard, target: i32, empties: i32) -> i32 {
        match empties {
            4 => self.four(own, other, target),
            3 => self.three(own, other, target),
            2 => self.two(own, other, target),
            1 => self.one(own, other, target),
            _ => self.rules.margin(own, other),
        }
    }

    #[inline(always)]
    fn five(&self, own: Bitboard, other: Bitboard, target: i32) -> i32 {
        self.by_parity(own, other, target, Self::four)
    }

    #[inline(always)]
    fn four(&self, own: Bitboard, other: Bitboard, target: i32) -> i32 {
        self.by_parity(own, other, target, Self::three)
    }

    #[inline(always)]
    fn three(&self, own: Bitboard, other: Bitboard, target: i32) -> i32 {
        self.by_parity(
            own,
            other,
            target,
            #[inline(always)]
            |it, own, other, target| it.two(own, other, target),
        )
    }

    #[inline(always)]
    fn two(&self, own: Bitboard, other: Bitboard, target: i32) -> i32 {
        self.turn(own, other, target, 0, Self::one)
    }

    /// With one square left, the count of flips gives the margin.
    #[inline(always)]
    fn one(&self, own: Bitboard, other: Bitboard, target: i32) -> i32 {
        let square = (self.rules.board ^ own ^ other).trailing_zeros();
        let lead = count(own) - count(other);
        match last_flips(own, square) {
            0 if lead + 1 < target => lead + 1,
            0 => match last_flips(other, square) {
                0 => lead + lead.signum(),
                flips => lead - 1 - 2 * flips,
            },
            flips => lead + 1 + 2 * flips,
        }
    }

    /// A [`turn`](Self::turn) that begins in the odd regions.
    #[inline(always)]
    fn by_parity(
        &self,
        own: Bitboard,
        other: Bitboard,
        target: i32,
        reply: impl Fn(&Self, Bitboard, Bitboard, i32) -> i32,
    ) -> i32 {
        self.rules.kernel.0.run(
            #[inline(always)]
            move || {
                let odd = self.quadrants.odd(self.rules.board ^ own ^ other);
                self.turn(own, other, target, odd, reply)
            },
        )
    }

    /// Tries each empty square, those in `first` first, and asks `reply` about what follows. If the
    /// mover has no move, the opponent tries.
    #[inline(always)]
    fn turn(
        &self,
        mut own: Bitboard,
        mut other: Bitboard,
        mut target: i32,
        first: Bitboard,
        reply: impl Fn(&Self, Bitboard, Bitboard, i32) -> i32,
    ) -> i32 {
        let mut sign = 1;
        loop {
            let (mut best, mut left) = (NO_MOVE, self.rules.board ^ own ^ other);
            while left != 0 {
                let square = if left & first != 0 { left & first } else { left }.trailing_zeros();
                left ^= 1 << square;
                if AROUND[square as usize % 64] & other == 0 {
                    continue;
                }
                let flips = self.rules.kernel.flips(own, other, square);
                if flips != 0 {
                    best = best.max(-reply(
                        self,
                        other ^ flips,
                        own | flips | 1 << square,
                        1 - target,
                    ));
                    if best >= target {
                        break;
                    }
                }
            }
            if best > NO_MOVE {
                return sign * best;
            } else if sign < 0 {
                return self.rules.margin(other, own);
            }
            (own, other, target, sign) = (other, own, 1 - target, -1);
        }
    }
}
