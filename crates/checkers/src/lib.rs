#![doc = include_str!("../README.md")]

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
