//! Keeps an engine or a solver from one position to the next, with its table.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// Holds an engine or a solver, whose type only the game's method knows. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct SearchCache(Arc<Mutex<Option<Box<dyn Any + Send>>>>);

impl SearchCache {
    /// Lends what is kept here to `work`, and makes it first if this is its first use.
    pub(crate) fn lend<T: Any + Send, R>(
        &self,
        make: impl FnOnce() -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = kept.get_or_insert_with(|| Box::new(make()));
        work(kept.downcast_mut().expect("a cache keeps to one game and one method"))
    }
}
