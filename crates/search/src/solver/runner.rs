//! Runs null-window searches on the threads, each with a node limit.
//!
//! A search that reaches its limit loses little, since its results stay in the table. So hard and
//! easy searches can take turns, and the table can grow between them.

use std::thread;

use super::shared::{Halt, Shared};
use super::table::BoundsTable;
use crate::timer::Timer;
use crate::{Counts, Limits, Stop};

/// Starting threads costs about as much as this many nodes.
const NODES_ALONE: u64 = 4096;
/// The table does not grow before a search has this many nodes for each entry. Most nodes are leaves
/// or come again, and a crowded table in the cache is quicker than a roomy one outside it.
const NODES_PER_ENTRY: u64 = 4;
const STACK_BYTES: usize = 64 << 20;

/// One thread's search from the root, which gives its answer and its work.
type Work<'w, T> = dyn Fn(&BoundsTable, &Shared<'_>) -> (Result<T, Halt>, Counts) + Sync + 'w;

/// Runs all the searches that one position needs, and counts their nodes.
pub(super) struct Runner<'a> {
    pub limits: &'a Limits,
    pub timer: Timer,
    pub counts: Counts,
    pub table: &'a mut BoundsTable,
    threads: usize,
    /// How many nodes it takes to fill an entry of the table, as far as is known.
    nodes_per_entry: u64,
}

impl<'a> Runner<'a> {
    pub fn new(table: &'a mut BoundsTable, threads: usize, limits: &'a Limits) -> Self {
        table.start_position();
        let (timer, counts) = (Timer::start(limits), Counts::default());
        Self { limits, timer, counts, table, threads, nodes_per_entry: NODES_PER_ENTRY }
    }

    /// Grows the table if it is full, and gives the count of nodes at which to look again.
    fn make_room(&mut self) -> Option<u64> {
        loop {
            let full = self.table.capacity()?.saturating_mul(self.nodes_per_entry);
            if self.counts.nodes < full {
                return Some(full);
            } else if self.table.has_room() {
                self.nodes_per_entry *= 2;
            } else {
                self.table.grow();
            }
        }
    }

    /// The answer of one search; `None` if `allowance` nodes do not give it.
    pub fn ask<T: Send>(&mut self, allowance: u64, work: &Work<'_, T>) -> Result<Option<T>, Stop> {
        let first = self.counts.nodes;
        let end = first.saturating_add(allowance);
        let most_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        loop {
            let now = self.counts.nodes;
            if now >= most_nodes {
                return Err(Stop::Nodes);
            } else if now >= end {
                return Ok(None);
            }
            let is_alone = self.threads == 1 || now == first;
            let pauses =
                [self.make_room(), (self.threads > 1 && is_alone).then_some(now + NODES_ALONE)];
            let pause = pauses.into_iter().flatten().fold(end.min(most_nodes), u64::min);
            match self.run(work, pause - now, if is_alone { 1 } else { self.threads }) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Halt::Limit(stop)) => return Err(stop),
                Err(Halt::Pause) => {}
            }
        }
    }

    /// Every thread searches from the root, and the first to finish has the answer.
    fn run<T: Send>(&mut self, work: &Work<'_, T>, nodes: u64, threads: usize) -> Result<T, Halt> {
        let (table, shared) = (&*self.table, Shared::new(&self.timer, nodes, threads));
        let work = || {
            let done = work(table, &shared);
            shared.finish();
            done
        };
        let (answer, counts) = if threads == 1 {
            work()
        } else {
            thread::scope(|scope| {
                // If the system has no more threads to give, the rest do the work.
                let start = |_| {
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
                };
                let helpers: Vec<_> = (1..threads).map_while(start).collect();
                helpers.into_iter().fold(work(), |(answer, counts), helper| {
                    let (other, more) = helper.join().expect("a search does not panic");
                    // One thread's limit makes the others pause, and must not be taken for a pause.
                    let answer = match (answer, other) {
                        (Err(Halt::Pause), other) | (Err(_), other @ Ok(_)) => other,
                        (answer, _) => answer,
                    };
                    (answer, counts.plus(more))
                })
            })
        };
        self.counts = self.counts.plus(counts);
        answer
    }
}
