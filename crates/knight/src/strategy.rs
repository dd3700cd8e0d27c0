//! The ways to look for a tour, by name.

use crate::MoveOrder;

/// How to look for a tour.
///
/// ```
/// # use plyworks_knight::{Method, Strategy, TieBreak};
/// let mut strategy = Strategy::new(Method::Warnsdorff, TieBreak::Random);
/// strategy.seed = 7;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// The algorithm.
    pub method: Method,
    /// How Warnsdorff's rule chooses among squares with equally few exits.
    pub tie_break: TieBreak,
    /// The order of jumps that nothing else tells apart.
    pub order: MoveOrder,
    /// The seed of random choices.
    pub seed: u64,
}

impl Strategy {
    /// The method, with the jumps in order of number and the seed 0.
    pub fn new(method: Method, tie_break: TieBreak) -> Self {
        Self { method, tie_break, ..Self::default() }
    }
}

/// An algorithm that finds tours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Construction where it applies, and otherwise as [`Rotate`](Self::Rotate).
    #[default]
    Auto,
    /// Warnsdorff's rule, bare: go where the exits are fewest, and never take a jump back.
    Warnsdorff,
    /// Backtracking, with Warnsdorff's rule as its ordering.
    Backtrack,
    /// Backtracking, with the jumps in a fixed order.
    Plain,
    /// Pruned backtracking in turn with Pósa's rotations, which turn the end of a stuck path round.
    Rotate,
    /// Small blocks, joined in linear time. For whole rectangles only.
    Construct,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Warnsdorff,
        Self::Backtrack,
        Self::Plain,
        Self::Rotate,
        Self::Construct,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Warnsdorff => "warnsdorff",
            Self::Backtrack => "backtrack",
            Self::Plain => "plain",
            Self::Rotate => "rotate",
            Self::Construct => "construct",
        }
    }

    /// Whether a [`TieBreak`] is part of this method's description.
    pub fn breaks_ties(self) -> bool {
        matches!(self, Self::Warnsdorff | Self::Backtrack)
    }
}

/// Which square to take, of those with the fewest exits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TieBreak {
    /// The first in [`Strategy::order`].
    Order,
    /// The last in reading order.
    Last,
    /// Any, by [`Strategy::seed`].
    Random,
    /// Pohl's: the rule again, one level further. The one with the exit that has the fewest exits.
    Pohl,
    /// Roth's: the farthest from the centre.
    #[default]
    Roth,
    /// Squirrel and Cull's: orders that change at certain squares. Made for square boards, from a
    /// corner.
    SquirrelCull,
}

impl TieBreak {
    /// Every tie-break.
    pub const ALL: &[Self] =
        &[Self::Order, Self::Last, Self::Random, Self::Pohl, Self::Roth, Self::SquirrelCull];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::Last => "last",
            Self::Random => "random",
            Self::Pohl => "pohl",
            Self::Roth => "roth",
            Self::SquirrelCull => "squirrel-cull",
        }
    }
}
