#![doc = include_str!("../README.md")]

mod definition;
mod game;
mod hints;
mod notation;

pub use definition::definition;
pub use game::Queens;
pub use notation::QueensError;
