#![doc = include_str!("../README.md")]

mod definition;
mod game;
mod notation;
mod proof;

pub use definition::definition;
pub use game::{Nim, Take};
pub use notation::NimError;
pub use proof::solver;
