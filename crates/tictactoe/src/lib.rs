#![doc = include_str!("../README.md")]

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
