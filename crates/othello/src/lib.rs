//! Othello, on boards whose sides are 4, 6 or 8.
//!
//! ```
//! use plyworks_othello::{Othello, solver};
//! use plyworks_search::Limits;
//!
//! let game = Othello::new("4x4".parse()?)?;
//! let report = solver(&game, 1 << 20).solve(&game, &Limits::default());
//! assert_eq!(report.margin, Some(-10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
