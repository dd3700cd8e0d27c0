//! The bound of Erdős and Selfridge (1973).
//!
//! Count 2⁻ⁿ for each line of the attacker that lacks n marks. A defender who always takes the square
//! with the most of this potential removes at least as much as the attacker can then add. A finished
//! line counts 1, so a defender who is to move at less than 1 is never beaten.

use super::set::Set;
use super::shortfall::{MOST_LACKING, Shortfalls, Weighed};

const ONE: i32 = 1 << MOST_LACKING;

pub struct Potential<const L: usize> {
    lines: Weighed<L>,
    total: i32,
}

impl<const L: usize> Potential<L> {
    /// No line of `attack` may be just one short.
    #[inline(always)]
    pub fn of(shortfalls: &Shortfalls<L>, attack: Set<L>) -> Self {
        let lines = shortfalls.weigh(attack, |lacking| ONE >> lacking);
        Self { total: lines.among(attack), lines }
    }

    #[inline(always)]
    pub fn is_below(&self, whole: i32) -> bool {
        self.total < whole * ONE
    }

    /// Whether it comes to 1 when the attacker adds a mark to these lines, which doubles their part.
    #[inline(always)]
    pub fn reaches_one(&self, lines: Set<L>) -> bool {
        self.total + self.lines.among(lines) >= ONE
    }
}
