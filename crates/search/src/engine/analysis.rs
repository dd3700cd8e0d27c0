//! What a search has found.

use std::time::Duration;

use super::Bound;
use crate::{Counts, Stop};

/// The result of a search, or its state after one depth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// For the player to move. [`plies_to_end`](super::plies_to_end) tells a result from a guess.
    pub score: i32,
    /// The best moves with what follows them, best first. Empty only if the game is over.
    pub lines: Vec<Line<M>>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// The work of all threads. Before the search ends, only `nodes` includes the helpers'.
    pub counts: Counts,
    /// Time since the search began.
    pub time: Duration,
    /// How much of the table this search has filled, in thousandths.
    pub table_permille: u32,
    /// The limit that ended the search, if one did.
    pub stop: Option<Stop>,
}

impl<M: Copy> Analysis<M> {
    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<M> {
        self.best_line().first().copied()
    }

    /// The moves that both sides are expected to play.
    pub fn best_line(&self) -> &[M] {
        self.lines.first().map_or(&[], |line| &line.moves)
    }

    pub(super) fn add_work(&mut self, helper: Counts) {
        let counts = &mut self.counts;
        counts.nodes += helper.nodes;
        counts.leaves += helper.leaves;
        counts.cutoffs += helper.cutoffs;
        counts.first_move_cutoffs += helper.first_move_cutoffs;
        counts.table_hits += helper.table_hits;
        counts.deepest = counts.deepest.max(helper.deepest);
    }
}

/// A move and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M> {
    /// For the player who makes the first move.
    pub score: i32,
    /// A search that is stopped within a depth may have only a bound on the score.
    #[doc(hidden)]
    pub bound: Bound,
    /// At least one move.
    pub moves: Vec<M>,
}
