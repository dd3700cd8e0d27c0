//! Knight's tours: for every rectangle and every start, a tour or the reason that there is none.
//!
//! ```
//! use plyworks_knight::{Answer, Board, Puzzle, Strategy, count, find};
//! use plyworks_search::Limits;
//!
//! let puzzle = Puzzle::closed(Board::new("6x6".parse()?)?);
//! let report = find(&puzzle, &Strategy::default(), &Limits::default())?;
//! assert!(matches!(report.answer, Answer::Tour(tour) if tour.is_loop()));
//!
//! let tours = count(&puzzle, &Limits::default())?.expect("no limit is reached");
//! assert_eq!(tours.to_string(), "9862");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
