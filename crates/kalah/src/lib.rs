#![doc = include_str!("../README.md")]

mod definition;
mod evaluation;
mod game;
mod notation;
mod proof;
mod row;
mod setup;
mod tactics;

pub use definition::definition;
pub use evaluation::Heuristic;
pub use game::{Capture, Kalah, Pit, Pits};
pub use proof::solver;
pub use setup::SetupError;
pub use tactics::Tactics;
