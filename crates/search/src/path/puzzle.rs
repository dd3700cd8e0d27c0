//! What a search for a path has to know about a problem.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Add;

use crate::{Real, Score};

/// A start, steps that each have a cost, and a goal.
#[doc(alias = "Problem")]
pub trait Puzzle {
    /// Where one can be. Searches copy and hash states all the time, so a small one is quicker.
    type State: Clone + Eq + Hash;
    /// `u32`, `u64`, or [`Real`] for fractions.
    type Cost: Cost;

    /// Where every path begins.
    fn start(&self) -> Self::State;

    /// The states that are one step away, each with the cost of that step, which is not negative.
    fn successors(
        &self,
        state: &Self::State,
    ) -> impl IntoIterator<Item = (Self::State, Self::Cost)>;

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The state's place in alphabetical order, if ties are to be broken by it.
    fn rank(&self, _state: &Self::State) -> Option<u32> {
        None
    }

    /// About how many bytes a state owns elsewhere, as in a `Vec`. They count towards the limit.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A puzzle that can also be searched backwards from its goals.
pub trait Reversible: Puzzle {
    /// Every state for which [`is_goal`](Puzzle::is_goal) holds.
    fn goals(&self) -> impl IntoIterator<Item = Self::State>;

    /// The states from which one step leads here, each with the cost of that step.
    fn predecessors(
        &self,
        state: &Self::State,
    ) -> impl IntoIterator<Item = (Self::State, Self::Cost)>;
}

/// What a step or a path costs.
pub trait Cost: Copy + Ord + Debug + Add<Output = Self> {
    /// The cost of staying at the start.
    const ZERO: Self;

    /// The cost as a plain number.
    fn to_f64(self) -> f64;
}

impl Cost for u32 {
    const ZERO: Self = 0;

    fn to_f64(self) -> f64 {
        self.into()
    }
}

impl Cost for u64 {
    const ZERO: Self = 0;

    fn to_f64(self) -> f64 {
        self as f64
    }
}

impl Cost for Real {
    const ZERO: Self = Real::of(0.0);

    fn to_f64(self) -> f64 {
        Score::to_f64(self)
    }
}
