#![doc = include_str!("../README.md")]
//!
//! To learn the algorithms, start with [`reference`](mod@reference): each is one short function that
//! you can copy and change. [`record`] then counts, draws and checks your copy.
//!
//! For shortest paths, from breadth-first search to A*, see [`path`]. For the value of every position,
//! in games with cycles too, see [`retrograde`].
//!
//! Searches recurse, to at most [`MAX_DEPTH`] plies. For games that long, give the thread a few
//! megabytes of stack.

// Lets the files in `reference` name this crate as its users do, so that they can be copied out.
extern crate self as plyworks_search;

pub mod chance;
pub mod check;
pub mod count;
pub mod engine;
pub mod path;
pub mod record;
pub mod reference;
pub mod retrograde;
pub mod solver;
#[doc(hidden)]
pub mod sort;
pub mod textbook;
pub mod trace;
pub mod tree;

#[doc(hidden)]
pub mod lockless;
#[doc(hidden)]
pub mod timer;

mod budget;
mod conventions;
mod cpu;
mod dead_end;
mod evaluation;
mod game;
mod hash;
mod hints;
mod limits;
mod memory;
mod notation;
mod observer;
mod report;
mod score;
mod search;
mod walk;
mod watch;

pub use conventions::{Aspiration, Conventions, Cut, Direction, Order, Update};
pub use cpu::Cpu;
pub use dead_end::DeadEnd;
pub use evaluation::{Evaluation, Goal, Outcomes};
pub use game::{Game, Keyed, Outcome, Player, Scored, Symmetric};
pub use hints::Hints;
#[doc(hidden)]
pub use limits::STACK_BYTES;
pub use limits::{Limits, MAX_DEPTH, Stop};
#[doc(hidden)]
pub use memory::{large_table, prefetch};
pub use notation::{MoveError, Notation, Sketch};
pub use observer::{Event, Observer};
pub use report::{Counts, Report, SearchError};
pub use score::{Real, Score, WIN, Window};
pub use search::Search;
pub use watch::Watch;
