//! The m,n,k games: `k` in a row on a board of any size. Gomoku is 15,15,5.
//!
//! ```
//! use plyworks_search::textbook::AlphaBeta;
//! use plyworks_search::{Outcome, Search};
//! use plyworks_tictactoe::mnk::{Mnk, Rules};
//!
//! let rules: Rules = "4,3,3".parse()?;
//! let game = Mnk::read(rules, "..../.x../o...", None)?;
//! assert_eq!(Search::new(game).run(&AlphaBeta)?.outcome, Some(Outcome::Win));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod evaluation;
mod game;
mod keys;
pub(crate) mod line;
mod notation;
pub(crate) mod point;
mod rules;

pub use crate::definition::mnk::mnk as definition;
pub use crate::proof::solver;
pub use evaluation::OpenLines;
pub use game::Mnk;
pub use point::{Point, Points};
pub use rules::{Rules, RulesError};
