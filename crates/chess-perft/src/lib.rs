#![doc = include_str!("../README.md")]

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
