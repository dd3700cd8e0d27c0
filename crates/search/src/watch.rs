//! The line between long work and whoever waits for it.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// A stop flag and a progress counter, shared by all clones.
///
/// The work calls [`advance`](Self::advance) and polls [`is_stopped`](Self::is_stopped); another
/// thread reads the progress or asks for the stop. So no library has to print or catch a signal.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    condition: Option<Condition>,
    progress: Arc<Progress>,
}

/// A further reason to stop, which the work itself looks at.
#[derive(Clone)]
struct Condition(Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Condition")
    }
}

#[derive(Debug, Default)]
struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    note: Mutex<String>,
}

impl Watch {
    /// A watch that is not stopped and has counted nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A watch that is also stopped while `condition` holds. The work polls it, so that it can be
    /// stopped where there is no second thread, as in a browser.
    pub fn until(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { condition: Some(Condition(Arc::new(condition))), ..Self::default() }
    }

    /// A watch with the same stop flag and a count of its own, for a part of the work.
    pub fn part(&self) -> Self {
        Self { progress: Arc::default(), ..self.clone() }
    }

    /// Asks the work to end soon, with what it knows.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called, or the condition of [`until`](Self::until) holds.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed) || self.condition.as_ref().is_some_and(|holds| holds.0())
    }

    /// Announces how many units the whole work has.
    pub fn set_total(&self, units: u64) {
        self.progress.total.store(units, Relaxed);
    }

    /// Counts finished units.
    pub fn advance(&self, units: u64) {
        self.progress.done.fetch_add(units, Relaxed);
    }

    /// Says in a few words how the work stands, such as the score of a match.
    #[doc(hidden)]
    pub fn set_note(&self, note: String) {
        *self.progress.note.lock().unwrap_or_else(PoisonError::into_inner) = note;
    }

    /// Shows the progress of `work`, which has units of its own, and then goes back to the count
    /// before it.
    #[doc(hidden)]
    pub fn stage<T>(&self, note: &str, units: u64, work: impl FnOnce() -> T) -> T {
        let Progress { done, total, .. } = &*self.progress;
        let before = (done.swap(0, Relaxed), total.swap(units, Relaxed), self.note());
        self.set_note(note.into());
        let result = work();
        done.store(before.0, Relaxed);
        total.store(before.1, Relaxed);
        self.set_note(before.2);
        result
    }

    /// The last such note.
    #[doc(hidden)]
    pub fn note(&self) -> String {
        self.progress.note.lock().unwrap_or_else(PoisonError::into_inner).clone()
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
