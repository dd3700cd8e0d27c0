//! What is proven about a margin.

use crate::solver::table::{BOUND_BITS, Packed};

/// No margin is greater, and none is less than its negative.
pub(super) const INFINITY: i32 = i32::MAX;
/// Stands for infinity in the table, which holds the margins below it.
const STORED_INFINITY: i32 = (1 << (BOUND_BITS - 1)) - 1;

/// The least and the most that the margin of the player to move can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(super) least: i32,
    pub(super) most: i32,
}

impl Bounds {
    /// Nothing is proven.
    pub const UNKNOWN: Self = Self { least: -INFINITY, most: INFINITY };

    /// The margin is known.
    #[inline]
    pub fn exactly(margin: i32) -> Self {
        Self::at_least(margin).and(Self::at_most(margin))
    }

    /// The player to move can get this much, and perhaps more.
    #[inline]
    pub fn at_least(margin: i32) -> Self {
        Self { least: margin.max(-INFINITY), ..Self::UNKNOWN }
    }

    /// The player to move can be held to this much, and perhaps to less.
    #[inline]
    pub fn at_most(margin: i32) -> Self {
        Self { most: margin.max(-INFINITY), ..Self::UNKNOWN }
    }

    /// What a fail-soft search for `target` has proven by returning `answer`: a lower bound if that
    /// reaches the target, and otherwise an upper one.
    #[inline]
    #[doc(hidden)]
    pub fn from_answer(answer: i32, target: i32) -> Self {
        if answer >= target { Self::at_least(answer) } else { Self::at_most(answer) }
    }

    /// Both facts together.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bound that tells whether the margin reaches `target`, if one does.
    #[inline]
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        if self.least >= target {
            Some(self.least)
        } else {
            (self.most < target).then_some(self.most)
        }
    }

    /// The bounds with so many more points.
    #[inline]
    pub(super) fn plus(self, points: i32) -> Self {
        let add = |bound: i32| if bound.abs() == INFINITY { bound } else { bound + points };
        Self { least: add(self.least), most: add(self.most) }
    }
}

/// A bound that is too large for its bits is made weaker, so it stays true.
impl Packed for Bounds {
    const UNKNOWN: Self = Self::UNKNOWN;

    #[inline]
    fn pack(self) -> [u64; 2] {
        let least = self.least.clamp(-STORED_INFINITY, STORED_INFINITY);
        let most = self.most.clamp(-STORED_INFINITY, STORED_INFINITY);
        [(least + STORED_INFINITY) as u64, (most + STORED_INFINITY) as u64]
    }

    #[inline]
    fn unpack([least, most]: [u64; 2]) -> Self {
        let (least, most) = (least as i32 - STORED_INFINITY, most as i32 - STORED_INFINITY);
        Self {
            least: if least == -STORED_INFINITY { -INFINITY } else { least },
            most: if most == STORED_INFINITY { INFINITY } else { most },
        }
    }
}
