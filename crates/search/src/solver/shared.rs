//! What the threads of one search share besides the table: the nodes left to spend, and marks on
//! the nodes that a thread is searching.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::table::Address;
use crate::Stop;
use crate::timer::Timer;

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

pub(super) struct Shared<'a> {
    timer: &'a Timer,
    nodes_left: AtomicU64,
    /// The hashes of nodes that are being searched. Empty for a single thread.
    claims: Vec<AtomicUsize>,
}

impl<'a> Shared<'a> {
    pub fn new(timer: &'a Timer, nodes: u64, threads: usize) -> Self {
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| 0.into()).collect();
        Self { timer, nodes_left: nodes.into(), claims }
    }

    /// Some more nodes to search, unless the search has to end.
    #[cold]
    pub fn grant_nodes(&self) -> Result<u64, Halt> {
        self.timer.poll().map_err(Halt::Limit)?;
        let take = |left: u64| (left > 0).then(|| left.saturating_sub(GRANT));
        let left = self.nodes_left.fetch_update(Relaxed, Relaxed, take).or(Err(Halt::Pause))?;
        self.timer.advance(left.min(GRANT));
        Ok(left.min(GRANT))
    }

    /// Ends the search of the other threads.
    pub fn finish(&self) {
        self.nodes_left.store(0, Relaxed);
    }

    #[inline]
    pub fn splits_work_at(&self, ply: u32) -> bool {
        ply < SHARED_PLIES && self.has_helpers()
    }

    #[inline]
    pub fn has_helpers(&self) -> bool {
        !self.claims.is_empty()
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
