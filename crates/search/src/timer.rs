//! Polling for the two limits that no count of nodes shows: the time, and a request to stop.
//!
//! Reading the clock costs as much as several nodes, so each search polls only every few hundred.
//! No second thread is needed, which matters in a browser.

use std::time::Duration;

use web_time::Instant;

use crate::{Limits, Stop, Watch};

/// Fails if the watch is stopped or the deadline has come.
#[inline]
pub fn poll(watch: &Watch, deadline: Option<Instant>) -> Result<(), Stop> {
    if watch.is_stopped() {
        Err(Stop::Interrupted)
    } else if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
        Err(Stop::Time)
    } else {
        Ok(())
    }
}

/// The clock and the watch of one search. A clone has the same deadline.
#[derive(Clone)]
pub struct Timer {
    started: Instant,
    deadline: Option<Instant>,
    watch: Watch,
}

impl Timer {
    /// Starts the clock, with the time and the watch of `limits`.
    pub fn start(limits: &Limits) -> Self {
        Self { started: Instant::now(), deadline: None, watch: limits.watch.clone() }
            .within(limits.time)
    }

    /// Adds a time limit, counted from the start. The earlier deadline holds.
    pub(crate) fn within(self, time: Option<Duration>) -> Self {
        let deadline = time.and_then(|time| self.started.checked_add(time));
        Self { deadline: self.deadline.into_iter().chain(deadline).min(), ..self }
    }

    /// Fails if the search has to end.
    pub fn poll(&self) -> Result<(), Stop> {
        poll(&self.watch, self.deadline)
    }

    /// Tells the watch of so many more nodes.
    pub fn advance(&self, nodes: u64) {
        self.watch.advance(nodes);
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
