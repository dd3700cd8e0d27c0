//! Tic-tac-toe and its larger relatives in [`mnk`], for the generic search.
//!
//! ```
//! use plyworks_search::textbook::AlphaBeta;
//! use plyworks_search::{Outcome, Search};
//! use plyworks_tictactoe::TicTacToe;
//!
//! let report = Search::new(TicTacToe::new()).run(&AlphaBeta)?;
//! assert_eq!(report.outcome, Some(Outcome::Draw));
//! assert_eq!(report.counts.nodes, 18_297);
//! # Ok::<(), plyworks_search::SearchError>(())
//! ```

pub mod gomoku;
pub mod mnk;

mod cells;
mod definition;
mod evaluation;
mod game;
mod notation;
mod proof;
mod text;

pub use cells::{Cell, Cells};
pub use definition::definition;
pub use evaluation::{Lines, WinsFirst};
pub use game::TicTacToe;
pub use text::PositionError;
