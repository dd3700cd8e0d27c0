//! The commands that every game has.

pub mod analyze;
pub mod audit;
pub mod census;
pub mod check;
pub mod compare;
pub mod exercise;
pub mod list;
pub mod matches;
pub mod play;
pub mod solve;
pub mod trace;

mod annex;
mod batch;
mod finding;
mod position;
mod search;
mod terms;

pub use position::GameArgs;
pub use terms::{OpeningsFile, TermArgs};
