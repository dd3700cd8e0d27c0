//! The counts between two steps, kept so that threads can share the next one.
//!
//! Patterns that agree where a step does not reach form a *family*, whose successors no other
//! family has. A layer is split into *shards* of whole families. So threads need no locks, and a
//! shard is freed as soon as it is done, which keeps one layer in memory and not two.

use std::collections::TryReserveError;

use super::pairing::pairings;
use super::pattern::{Pattern, Step};

/// Patterns, and in how many ways each of their pairings comes about.
///
/// All the numbers lie in one array. An allocation for each pattern would have the threads waiting
/// for the allocator, since one frees what another has taken.
#[derive(Clone, Default)]
pub struct Entries<T> {
    /// Each with the place of its first number.
    patterns: Vec<(Pattern, usize)>,
    ways: Vec<T>,
}

impl<T: Clone + Default> Entries<T> {
    /// The numbers of a pattern, which are zeros if it is new. For a few patterns only.
    pub fn entry(&mut self, pattern: Pattern) -> &mut [T] {
        let length = pairings(pattern.ends);
        let known = self.patterns.iter().find(|(known, _)| *known == pattern);
        let first = known.map(|&(_, first)| first).unwrap_or_else(|| {
            self.patterns.push((pattern, self.ways.len()));
            self.ways.resize(self.ways.len() + length, T::default());
            self.ways.len() - length
        });
        &mut self.ways[first..][..length]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pattern, &[T])> {
        let ways = |pattern: Pattern, first| &self.ways[first..][..pairings(pattern.ends)];
        self.patterns.iter().map(move |&(pattern, first)| (pattern, ways(pattern, first)))
    }

    pub fn push(&mut self, pattern: Pattern, ways: &[T]) -> Result<(), TryReserveError> {
        self.patterns.try_reserve(1)?;
        self.ways.try_reserve(ways.len())?;
        self.patterns.push((pattern, self.ways.len()));
        self.ways.extend_from_slice(ways);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.patterns.clear();
        self.ways.clear();
    }

    /// The memory that it takes, if a number takes `number_bytes`.
    pub fn bytes(&self, number_bytes: usize) -> usize {
        size_of_val(&self.patterns[..]) + self.ways.len() * number_bytes
    }
}

/// Some families, in a piece from each thread that has added to them.
pub type Shard<T> = Vec<Entries<T>>;

/// Which of `count` shards holds a pattern that is to take `step`.
pub fn shard_of(pattern: Pattern, step: Step, count: usize) -> usize {
    let hash = step.untouched(pattern).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * count as u64) >> 32) as usize
}

/// Puts together the pieces that each thread has made of each shard.
pub fn gather<T>(by_thread: Vec<Vec<Entries<T>>>, count: usize) -> Vec<Shard<T>> {
    let mut shards = Vec::from_iter(std::iter::repeat_with(Shard::new).take(count));
    for pieces in by_thread {
        shards.iter_mut().zip(pieces).for_each(|(shard, piece)| shard.push(piece));
    }
    shards
}
