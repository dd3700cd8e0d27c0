//! The line between long work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A stop flag and a progress counter, shared by all clones.
///
/// The work calls [`advance`](Self::advance) and polls [`is_stopped`](Self::is_stopped); another
/// thread reads the progress or asks for the stop. So no library has to print or catch a signal.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    progress: Arc<Progress>,
}

#[derive(Debug, Default)]
struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Watch {
    /// A watch that is not stopped and has counted nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A watch with the same stop flag and a count of its own, for a part of the work.
    pub fn part(&self) -> Self {
        Self { stopped: Arc::clone(&self.stopped), progress: Arc::default() }
    }

    /// Asks the work to end soon, with what it knows.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Announces how many units the whole work has.
    pub fn set_total(&self, units: u64) {
        self.progress.total.store(units, Relaxed);
    }

    /// Counts finished units.
    pub fn advance(&self, units: u64) {
        self.progress.done.fetch_add(units, Relaxed);
    }

    /// The units finished so far.
    pub fn done(&self) -> u64 {
        self.progress.done.load(Relaxed)
    }

    /// The units of the whole work, where that is known.
    pub fn total(&self) -> Option<u64> {
        Some(self.progress.total.load(Relaxed)).filter(|&total| total > 0)
    }
}
