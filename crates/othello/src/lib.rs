#![doc = include_str!("../README.md")]

mod bitboard;
mod definition;
mod endgame;
mod evaluation;
mod game;
mod guide;
mod notation;
mod rules;
mod setup;

pub use definition::definition;
pub use endgame::solver;
pub use evaluation::{Discs, Mobility, Patterns, WeightedSquares};
pub use game::{Move, Moves, Othello};
pub use guide::FewestReplies;
pub use setup::SetupError;

/// What the example `fit` needs.
#[doc(hidden)]
pub mod fitting {
    pub use crate::endgame::Endgame;
    pub use crate::evaluation::{Model, PatternSet, WEIGHTS_PER_DISC};
}
