#![doc = include_str!("../README.md")]
//!
//! | To | Use |
//! |---|---|
//! | state a problem | [`Board`], [`Puzzle`] |
//! | solve it | [`find`], with a [`Strategy`] |
//! | list or count its solutions | [`list`], [`count`] |
//! | study Warnsdorff's rule | [`Comparison`], [`refute`], [`tally_ties`] |
//! | check somebody's tour | [`verify`] |
//! | run minimax and its relatives on it | [`TourGame`], [`Warnsdorff`] |

mod board;
mod construct;
mod count;
mod definition;
mod error;
mod field;
mod find;
mod game;
mod jump;
mod meter;
mod obstacle;
mod proof;
mod puzzle;
mod strategy;
mod study;
mod verify;
mod walk;

pub use board::{Board, MAX_SQUARES};
pub use count::{Count, count};
pub use definition::definition;
pub use error::TourError;
pub use field::MAX_SEARCH_SQUARES;
#[doc(hidden)]
pub use find::history;
pub use find::{Answer, Report, Tours, find, list};
pub use game::{TourGame, Warnsdorff};
pub use jump::{Jump, MoveOrder};
pub use obstacle::Obstacle;
pub use puzzle::Puzzle;
pub use strategy::{Method, Strategy, TieBreak};
pub use study::{Comparison, Record, TieTally, refute, tally_ties};
pub use verify::{Verdict, verify};
pub use walk::Walk;
#[doc(hidden)]
pub use walk::choices;
