//! Keeps an engine or a solver from one position to the next, with its table.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// Holds an engine, a solver or both, whose types only the game's methods know. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct SearchCache(Arc<Mutex<Vec<Box<dyn Any + Send>>>>);

impl SearchCache {
    /// Lends what is kept here to `work`, and makes it first if this is its first use.
    pub(crate) fn lend<T: Any + Send, R>(
        &self,
        make: impl FnOnce() -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !kept.iter().any(|search| search.is::<T>()) {
            kept.push(Box::new(make()));
        }
        work(kept.iter_mut().find_map(|search| search.downcast_mut()).expect("it has been made"))
    }
}
