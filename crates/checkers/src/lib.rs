//! Checkers (English draughts), on bitboards.
//!
//! Black is the first player. A capture is compulsory, and goes on while it can. A game is drawn
//! when a position comes up for the third time, or after 40 moves each with no capture and no move
//! of a man.
//!
//! ```
//! use plyworks_checkers::{Checkers, solver};
//! use plyworks_search::{Goal, Limits, Notation};
//!
//! // White blocks one man, and the other has to walk into a capture.
//! let game: Checkers = "W:W17,19,26:B11,13".parse()?;
//! let report = solver(1 << 20).solve(&game, Goal::Fastest, &Limits::default());
//! assert_eq!(game.move_name(report.line[0]), "26-22");
//! # Ok::<(), plyworks_checkers::FenError>(())
//! ```

mod definition;
mod endgames;
mod evaluation;
mod fen;
mod game;
mod moves;
mod notation;
mod pdn;
mod position;
mod proof;
mod square;
mod tactics;

pub use definition::definition;
pub use evaluation::Heuristic;
#[doc(hidden)]
pub use evaluation::fitting;
pub use fen::FenError;
pub use game::Checkers;
pub use moves::{Move, Moves};
pub use position::Piece;
pub use proof::solver;
pub use square::Square;
pub use tactics::Tactics;
