//! What a count may use. None of it changes the answer.

use plyworks_search::{Stop, Watch, timer};
use web_time::Instant;

use crate::Method;

/// The means for a count. Threads come from rayon's current pool.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Bytes for the table. With 0, no count is reused from one position for another.
    pub memory: usize,
    /// How the last plies are counted.
    pub method: Method,
    /// When to give up.
    pub deadline: Option<Instant>,
    /// Stops the count, and hears how many of its parts are done.
    pub watch: Watch,
}

impl Default for Settings {
    fn default() -> Self {
        Self { memory: 256 << 20, method: Method::default(), deadline: None, watch: Watch::new() }
    }
}

impl Settings {
    pub(crate) fn may_go_on(&self) -> Result<(), Stop> {
        timer::poll(&self.watch, self.deadline)
    }
}
