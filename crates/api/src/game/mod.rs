//! The commands that every game has.

pub mod analyze;
pub mod audit;
pub mod cases;
pub mod census;
pub mod check;
pub mod check_search;
pub mod compare;
pub mod contest;
pub mod exercise;
pub mod grade;
pub mod list;
pub mod matches;
pub mod play;
pub mod solve;
pub mod tournament;
pub mod trace;

mod annex;
mod batch;
mod finding;
mod lineup;
mod plot;
mod position;
pub(crate) mod search;
mod terms;

pub use finding::describe_method;
pub use lineup::Lineup;
pub use position::GameArgs;
pub use terms::{OpeningsFile, TermArgs};
