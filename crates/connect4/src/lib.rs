#![doc = include_str!("../README.md")]

mod bits;
mod definition;
mod game;
mod layout;
mod notation;
mod play;
mod proof;
mod setup;
mod typed;

pub use definition::definition;
pub use game::{Column, Columns, ConnectFour};
pub use play::{Fours, Threats};
pub use proof::solver;
pub use setup::SetupError;
