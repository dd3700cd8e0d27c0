//! Keeps a search within its limits, at the cost of one comparison a node.

use std::time::Duration;

use crate::timer::Timer;
use crate::{Limits, Stop};

/// Nodes between two looks at the clock and the stop flag.
const POLL_INTERVAL: u64 = 1024;

pub struct Budget {
    nodes: u64,
    next_poll: u64,
    /// Nodes that the watch has been told of.
    reported: u64,
    most_nodes: u64,
    free_memory: usize,
    timer: Timer,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self {
            nodes: 0,
            next_poll: 0,
            reported: 0,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            free_memory: limits.memory,
            timer: Timer::start(limits),
        }
    }

    /// A budget with the same limits and the same deadline, for a search on the side.
    pub fn aside(&self) -> Self {
        Self { nodes: 0, next_poll: 0, reported: 0, timer: self.timer.clone(), ..*self }
    }

    /// Counts a node, unless a limit forbids visiting it.
    #[inline]
    pub fn spend_node(&mut self) -> Result<(), Stop> {
        if self.nodes == self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stop> {
        self.timer.advance(self.nodes - self.reported);
        self.reported = self.nodes;
        match self.timer.poll() {
            // The limit on nodes comes before that on time, since it ends every run alike.
            Ok(()) | Err(Stop::Time) if self.nodes == self.most_nodes => return Err(Stop::Nodes),
            polled => polled?,
        }
        self.next_poll = self.most_nodes.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }

    /// Sets memory aside, if that much is free.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Stop> {
        self.free_memory = self.free_memory.checked_sub(bytes).ok_or(Stop::Memory)?;
        Ok(())
    }

    /// Gives back what was claimed.
    pub fn release(&mut self, bytes: usize) {
        self.free_memory += bytes;
    }

    pub fn free_memory(&self) -> usize {
        self.free_memory
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.timer.elapsed()
    }
}

/// The bytes that a hash map needs for each entry of type `T`, at its worst: just as it doubles.
pub const fn map_entry_bytes<T>() -> usize {
    (size_of::<T>() + 1) * 7 / 2
}
