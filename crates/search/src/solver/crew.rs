//! What the threads of one search share besides the table: nodes to spend, and who is where.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Instant;

use super::table::Address;
use crate::{Limits, Stop};

/// Nodes between two looks at the clock and the stop flag.
const GRANT: u64 = 512;
/// Deeper nodes have too little below them to be worth sharing out.
const SHARED_PLIES: u32 = 20;
const CLAIMS: usize = 1 << 12;

/// Why a thread has no answer.
pub(super) enum Halt {
    /// The nodes are spent, or another thread has the answer.
    Pause,
    Limit(Stop),
}

pub(super) struct Crew<'a> {
    limits: &'a Limits,
    started: Instant,
    nodes_left: AtomicU64,
    /// The hashes of nodes that are being searched. Empty for a single thread.
    claims: Vec<AtomicUsize>,
}

impl<'a> Crew<'a> {
    pub fn new(limits: &'a Limits, started: Instant, nodes: u64, threads: usize) -> Self {
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| 0.into()).collect();
        Self { limits, started, nodes_left: nodes.into(), claims }
    }

    /// Some more nodes to search, unless the search has to end.
    #[cold]
    pub fn grant_nodes(&self) -> Result<u64, Halt> {
        if self.limits.watch.is_stopped() {
            return Err(Halt::Limit(Stop::Interrupted));
        }
        if self.limits.time.is_some_and(|time| self.started.elapsed() >= time) {
            return Err(Halt::Limit(Stop::Time));
        }
        let take = |left: u64| (left > 0).then(|| left.saturating_sub(GRANT));
        let left = self.nodes_left.fetch_update(Relaxed, Relaxed, take).or(Err(Halt::Pause))?;
        self.limits.watch.advance(left.min(GRANT));
        Ok(left.min(GRANT))
    }

    /// Ends the search of the other threads.
    pub fn dismiss(&self) {
        self.nodes_left.store(0, Relaxed);
    }

    #[inline]
    pub fn shares(&self, ply: u32) -> bool {
        ply < SHARED_PLIES && !self.claims.is_empty()
    }

    /// Marks a node as being searched, unless it is already. A mistake costs only time.
    pub fn claim(&self, Address { hash, .. }: Address) -> Option<Claim<'_>> {
        let slot = &self.claims[(hash >> 32) as usize % CLAIMS];
        (slot.swap(hash as usize, Relaxed) != hash as usize).then(|| Claim(slot))
    }
}

/// Lasts while its node is searched.
pub(super) struct Claim<'a>(&'a AtomicUsize);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
