//! How many jumps each square of the frontier has so far, and how one step changes that.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::pairing::Link;

/// A set of squares of the frontier. Bit 0 is the square that the sweep settles next, bit 1 the one
/// after it, and so on.
pub type Slots = u32;

const CURRENT: Slots = 1;
/// The extra square that joins the two ends of an open tour. It stays on the frontier throughout.
pub const HUB: Slots = 1 << 31;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// Squares with one jump.
    pub ends: Slots,
    /// Squares with two.
    pub full: Slots,
}

/// The settling of one square.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    /// Not a hole.
    pub is_square: bool,
    pub is_first: bool,
    /// The later squares that are a jump away.
    pub neighbours: Slots,
    /// Those of them that the tour has to take.
    pub required: Slots,
}

impl Step {
    /// What the step leaves alone. Patterns that differ in it lead to different patterns.
    pub fn untouched(self, pattern: Pattern) -> u64 {
        let untouched = !(CURRENT | self.neighbours);
        u64::from(pattern.ends & untouched) << 32 | u64::from(pattern.full & untouched)
    }

    /// Each way to bring the current square to two jumps: the next pattern, and what happens to the
    /// paths.
    pub fn successors(self, pattern: Pattern) -> ArrayVec<(Pattern, Option<Link>), 10> {
        let mut successors = ArrayVec::new();
        let mut link = |pair: Slots| {
            if pair & self.required == self.required {
                successors
                    .push((pattern.linking(pair).moved_on(), Some(Link::new(pattern.ends, pair))));
            }
        };
        let free = each(self.neighbours & !pattern.full);
        if !self.is_square || pattern.full & CURRENT != 0 {
            successors.extend((self.required == 0).then_some((pattern.moved_on(), None)));
        } else if pattern.ends & CURRENT != 0 {
            free.for_each(|to| link(CURRENT | to));
        } else if pattern.ends != 0 || self.is_first {
            // Otherwise the cycle has closed already, and left this square out.
            free.tuple_combinations().for_each(|(from, to)| link(from | to));
        }
        successors
    }
}

impl Pattern {
    /// One more jump for each of two squares.
    fn linking(self, pair: Slots) -> Self {
        Self { ends: self.ends ^ pair, full: self.full | self.ends & pair }
    }

    /// The current square leaves the frontier.
    fn moved_on(self) -> Self {
        let shifted = |slots: Slots| (slots & !HUB) >> 1 | slots & HUB;
        Self { ends: shifted(self.ends), full: shifted(self.full) }
    }
}

/// The members of a set, lowest first, each as a set of its own.
pub fn each(mut slots: Slots) -> impl Iterator<Item = Slots> + Clone {
    std::iter::from_fn(move || {
        let lowest = slots & slots.wrapping_neg();
        slots ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
