//! Sliding tiles: the 8-puzzle, the 15-puzzle and any other rectangle up to 5×5.
//!
//! ```
//! use plyworks_search::Limits;
//! use plyworks_sliding::{Heuristic, Sliding};
//!
//! let puzzle = Sliding::new("8 6 7/2 5 4/3 0 1".parse()?);
//! let report = puzzle.solve(Heuristic::Patterns, &Limits::default(), 1);
//! assert_eq!(report.path.unwrap().cost, 31);
//! # Ok::<(), plyworks_sliding::TilesError>(())
//! ```
//!
//! [`Sliding`] is a [`Puzzle`](plyworks_search::path::Puzzle), so every search for a path runs on it.

mod definition;
mod heuristics;
mod parity;
mod patterns;
mod presentation;
mod read;
mod rules;
mod scramble;
mod solve;
mod tiles;

pub use definition::definition;
pub use read::TilesError;
pub use rules::Sliding;
pub use solve::Heuristic;
pub use tiles::Tiles;
