//! Perft: the number of move paths of a given length from a chess position.
//!
//! The numbers are known, so they test a move generator, and the time that they take measures it.
//!
//! ```
//! use plyworks_chess::Position;
//! use plyworks_chess_perft::{Job, Settings};
//!
//! let report = Job::new(Position::start(), 5).run(&Settings::default())?;
//! assert_eq!(report.nodes, 4_865_609);
//! # Ok::<(), plyworks_chess_perft::Error>(())
//! ```
//!
//! A [`Job`] is split into a plan of units, which rayon's threads take up. Each walks its unit's
//! tree, through a shared table, down to the kernel, which counts the last three plies.

#[cfg(feature = "programs")]
pub mod debug;
pub mod suite;

mod checkpoint;
mod error;
mod hash;
mod job;
mod kernel;
mod plan;
mod report;
mod settings;
mod shard;
mod stats;
#[cfg(feature = "programs")]
mod subject;
mod table;
mod tally;
mod teaching;
mod unique;
mod walk;

pub use error::{Error, MAX_DEPTH};
pub use job::Job;
pub use kernel::Method;
pub use report::Report;
pub use settings::Settings;
pub use shard::{MergeError, Shard, merge};
pub use stats::Stats;
pub use teaching::TeachingBoard;
pub use unique::unique_positions;
