//! A starting position, as the user describes it.

use std::ops::RangeInclusive;

use plyworks_chess::notation::Letters;
use plyworks_grid::Origin;
use plyworks_search::Player;
use plyworks_search::tree::Layer;

/// Where a game starts. The default is its usual beginning.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The position, in the game's own notation.
    pub position: Option<String>,
    /// Moves to play from there.
    pub moves: String,
    /// Whose turn it is, where the position does not say.
    pub to_move: Option<Player>,
    /// Where squares written as `ROW,COLUMN` count from.
    pub origin: Origin,
    /// The language of chess moves.
    pub letters: Letters,
    /// Whether chess is Chess960, even where the position does not show it.
    pub chess960: bool,
    /// What only the game `tree` takes.
    pub tree: TreeSetup,
}

/// A tree's layers and bounds, and the ways to give it other than as a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TreeSetup {
    /// The number of children at each level. Without `leaves`, the values are drawn at random.
    pub branching: Vec<usize>,
    /// The leaves from left to right.
    pub leaves: Option<String>,
    /// The seed of random values.
    pub seed: u64,
    /// Who moves at each level; MAX and MIN in turn if empty.
    pub layers: Vec<Layer>,
    /// The range that no value leaves.
    pub bounds: Option<RangeInclusive<f64>>,
}

impl TreeSetup {
    pub(crate) fn is_given(&self) -> bool {
        *self != Self { seed: self.seed, ..Self::default() }
    }
}
