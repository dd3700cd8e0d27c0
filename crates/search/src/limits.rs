//! How much a search may spend.

use std::fmt;
use std::time::Duration;

use crate::Watch;

/// No search goes deeper than this many plies, which keeps its recursion within the stack.
pub const MAX_DEPTH: u32 = 1024;

/// The stack that a front end gives each thread. Unoptimised, a ply of a proof on 20×20 takes 130 kB.
pub const STACK_BYTES: usize = if cfg!(debug_assertions) { 64 << 20 } else { 16 << 20 };

/// Limits on one search. By default there are none, but for memory.
///
/// ```
/// # use std::time::Duration;
/// # use plyworks_search::Limits;
/// let mut limits = Limits::default();
/// limits.time = Some(Duration::from_millis(500));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Plies to look ahead, at most [`MAX_DEPTH`].
    pub depth: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
    /// Time from the start of the search.
    pub time: Option<Duration>,
    /// Bytes for a table, or for a tree kept in memory.
    pub memory: usize,
    /// Stops the search from outside, and counts its nodes as progress.
    pub watch: Watch,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: None, nodes: None, time: None, memory: 256 << 20, watch: Watch::new() }
    }
}

/// What ended work before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The limit on time.
    Time,
    /// The limit on nodes.
    Nodes,
    /// The limit on depth, where the answer lies deeper.
    Depth,
    /// The limit on memory.
    Memory,
    /// [`Watch::stop`].
    Interrupted,
    /// A count has met a position with no move and no outcome, which
    /// [`count::dead_end`](crate::count::dead_end) finds again.
    NoMoves,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "time limit",
            Self::Nodes => "node limit",
            Self::Depth => "depth limit",
            Self::Memory => "memory limit",
            Self::Interrupted => "interrupted",
            Self::NoMoves => "a position has no move and no outcome",
        })
    }
}
