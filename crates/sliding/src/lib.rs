#![doc = include_str!("../README.md")]

mod definition;
mod heuristics;
mod parity;
mod patterns;
mod presentation;
mod read;
mod rules;
mod scramble;
mod solve;
mod tiles;

pub use definition::definition;
pub use read::TilesError;
pub use rules::Sliding;
pub use solve::Heuristic;
pub use tiles::Tiles;
