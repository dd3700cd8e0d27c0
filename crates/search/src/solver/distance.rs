//! The one number that the solver works with: how long the attacker needs in order to win.

use crate::MAX_DEPTH;

/// The plies in which the attacker forces a win, or `NEVER`.
///
/// The attacker makes it as small as possible and the defender as large, so this is minimax in
/// which a draw and a loss are the same to the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Distance(u16);

impl Distance {
    /// The attacker has won.
    pub const WON: Self = Self(0);
    /// The defender can hold for ever.
    pub const NEVER: Self = Self((1 << Self::BITS) - 1);
    /// What it takes to store one.
    pub const BITS: u32 = 11;

    /// A win in so many plies, which are at most [`MAX_DEPTH`].
    #[inline]
    pub const fn new(plies: u32) -> Self {
        debug_assert!(plies <= MAX_DEPTH);
        Self(plies as u16)
    }

    /// The plies, unless the attacker never wins.
    #[inline]
    pub fn plies(self) -> Option<u32> {
        (self != Self::NEVER).then_some(self.0.into())
    }

    /// The same win, seen from one ply further away.
    #[inline]
    pub fn farther(self) -> Self {
        if self.0 >= Self::NEVER.0 - 1 { self } else { Self(self.0 + 1) }
    }

    /// What is left after one more ply.
    #[inline]
    pub fn nearer(self) -> Self {
        Self(self.0 - 1)
    }

    #[inline]
    pub fn to_bits(self) -> u64 {
        self.0.into()
    }

    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits as u16 & Self::NEVER.0)
    }
}

/// What is proven about the plies that the attacker needs in order to force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(super) least: Distance,
    pub(super) most: Distance,
}

impl Bounds {
    /// Nothing is proven.
    pub const UNKNOWN: Self = Self { least: Distance::WON, most: Distance::NEVER };
    /// The attacker cannot force a win.
    pub const NEVER: Self = Self { least: Distance::NEVER, most: Distance::NEVER };

    /// The attacker wins in just so many plies.
    #[inline]
    pub const fn exactly(plies: u32) -> Self {
        Self { least: Self::at_least(plies).least, most: Self::at_most(plies).most }
    }

    /// The attacker cannot force a win in fewer plies.
    #[inline]
    pub const fn at_least(plies: u32) -> Self {
        let plies = if plies > MAX_DEPTH { MAX_DEPTH } else { plies };
        Self { least: Distance::new(plies), ..Self::UNKNOWN }
    }

    /// The attacker can force a win in so many plies, and perhaps in fewer.
    #[inline]
    pub const fn at_most(plies: u32) -> Self {
        let most = if plies > MAX_DEPTH { Distance::NEVER } else { Distance::new(plies) };
        Self { most, ..Self::UNKNOWN }
    }

    /// Both facts together.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bound that tells whether the attacker wins `within` some plies, if one does.
    #[inline]
    pub(super) fn answer(self, within: Distance) -> Option<Distance> {
        if self.least > within {
            Some(self.least)
        } else {
            (self.most <= within).then_some(self.most)
        }
    }

    /// What such an answer has proven.
    #[inline]
    pub(super) fn from_answer(answer: Distance, within: Distance) -> Self {
        if answer > within {
            Self { least: answer, ..Self::UNKNOWN }
        } else {
            Self { most: answer, ..Self::UNKNOWN }
        }
    }
}

#[test]
fn a_distance_out_of_reach_proves_no_more_than_it_says() {
    assert_eq!(Bounds::exactly(65_536), Bounds::at_least(MAX_DEPTH));
}
