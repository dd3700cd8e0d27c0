//! The sum of the units counted so far: all that a checkpoint has to keep.

use serde::{Deserialize, Serialize};

use crate::Stats;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// A bit for each unit, set once it is in the sums.
    done: Vec<u64>,
    pub by_first_move: Vec<u128>,
    pub stats: Stats,
}

impl Tally {
    pub fn new(units: usize, first_moves: usize) -> Self {
        let done = vec![0; units.div_ceil(64)];
        Self { done, by_first_move: vec![0; first_moves], stats: Stats::default() }
    }

    pub fn is_done(&self, unit: usize) -> bool {
        self.done[unit / 64] >> (unit % 64) & 1 == 1
    }

    /// Adds a unit whole: the count below each of its paths, with that path's first move.
    pub fn add(&mut self, unit: usize, counts: impl IntoIterator<Item = (u16, Stats)>) {
        self.done[unit / 64] |= 1 << (unit % 64);
        for (first_move, stats) in counts {
            self.by_first_move[usize::from(first_move)] += stats.nodes;
            self.stats += stats;
        }
    }

    pub fn nodes(&self) -> u128 {
        self.by_first_move.iter().sum()
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        self.done.len() == other.done.len() && self.by_first_move.len() == other.by_first_move.len()
    }
}
