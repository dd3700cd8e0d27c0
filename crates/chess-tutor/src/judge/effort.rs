//! One allowance of positions for many small searches, some of them inside others.
//!
//! It counts positions and never time, so that a verdict is the same on every computer.

use plyworks_search::{Limits, Report, Watch};

pub(super) const PROOF_NODES: u64 = 5_000_000;

/// Ranking all moves takes more than finding one that works.
const MOVE_NODES: u64 = 4 * PROOF_NODES;

const TABLE_BYTES: usize = 4 << 20;

/// The allowance ran out before the answer was known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spent;

/// Clones draw on the same allowance.
#[derive(Clone, Debug)]
pub(super) struct Effort {
    watch: Watch,
    allowance: u64,
}

impl Effort {
    pub fn for_a_proof() -> Self {
        Self { watch: Watch::new(), allowance: PROOF_NODES }
    }

    pub fn for_a_move() -> Self {
        Self { watch: Watch::new(), allowance: MOVE_NODES }
    }

    /// The limits of the next search.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.nodes = Some(self.allowance.saturating_sub(self.watch.done()));
        limits.memory = TABLE_BYTES;
        limits.watch = self.watch.part();
        limits
    }

    /// Pays for a search. Once the allowance is gone, any search around this one stops too, and
    /// what it reports is not to be trusted.
    pub fn pay<M>(&self, report: Report<M>) -> Result<Report<M>, Spent> {
        self.watch.advance(report.counts.nodes);
        if report.stop.is_some() || self.watch.done() >= self.allowance {
            self.watch.stop();
        }
        if self.watch.is_stopped() { Err(Spent) } else { Ok(report) }
    }
}
