//! What a search is asked to do.

use super::{Clock, Level};
use crate::{Limits, Watch};

/// The limits and the scope of one search. By default: the best move, with no limit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request<M> {
    /// Depth, nodes, time and the stop flag. The table has its size already.
    pub limits: Limits,
    /// The player's clock, from which the engine decides how long to think.
    pub clock: Option<Clock>,
    /// No limit on time applies until this watch is stopped: the opponent is still thinking.
    pub pondering: Option<Watch>,
    /// Stop once a win is found that takes at most this many plies.
    pub win_within: Option<u32>,
    /// Begin no further depth after this many nodes (a "soft" limit), so that no work is wasted.
    #[doc(hidden)]
    pub enough_nodes: Option<u64>,
    /// How many of the best moves get an exact score and a line.
    pub lines: usize,
    /// The legal moves to choose from. If empty, all of them.
    pub moves: Vec<M>,
    /// How well to play.
    pub level: Level,
    /// Decides which mistakes a level below the highest makes.
    pub seed: u64,
}

impl<M> Default for Request<M> {
    fn default() -> Self {
        Limits::default().into()
    }
}

impl<M> From<Limits> for Request<M> {
    fn from(limits: Limits) -> Self {
        Self {
            limits,
            clock: None,
            pondering: None,
            win_within: None,
            enough_nodes: None,
            lines: 1,
            moves: Vec::new(),
            level: Level::FULL,
            seed: 0,
        }
    }
}
