//! The sweep itself: from the counts before a step to those after it, in parallel.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;
use plyworks_search::{Limits, Stop};
use rayon::prelude::*;
use web_time::Instant;

use super::pairing::{Link, pairings};
use super::pattern::{HUB, Pattern, Step};
use super::tally::Tally;

/// Why a sweep ended early.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Stop(Stop),
    Overflow,
}

/// A pattern, and in how many ways each of its pairings comes about.
struct Entry<T> {
    pattern: Pattern,
    ways: Box<[T]>,
}

/// What an entry takes beside its numbers: its places in the old layer, the new one and the pieces
/// that the new one is gathered from, and the allocator's own notes.
const ENTRY_BYTES: usize = 4 * size_of::<Entry<u64>>() + 16;

/// How much memory a thread may take between two looks at the limits.
const BATCH_BYTES: usize = 1 << 18;

pub struct Sweep<'a> {
    steps: &'a [Step],
    limits: &'a Limits,
    started: Instant,
    /// The table of each link, made when it is first needed.
    tables: Vec<OnceLock<Box<[u32]>>>,
    table_bytes: AtomicUsize,
    layer_bytes: AtomicUsize,
}

impl<'a> Sweep<'a> {
    pub fn new(steps: &'a [Step], limits: &'a Limits) -> Self {
        Self {
            steps,
            limits,
            started: Instant::now(),
            tables: vec![OnceLock::new(); Link::COUNT],
            table_bytes: 0.into(),
            layer_bytes: 0.into(),
        }
    }

    /// The number of cycles through every square, and through the hub if any step leads there.
    pub fn run<T: Tally>(&self) -> Result<BigUint, Halt> {
        let watch = &self.limits.watch;
        watch.set_total(watch.done() + self.steps.len() as u64);
        let mut layer = vec![Entry { pattern: Pattern::default(), ways: Box::new([T::from(1)]) }];
        self.layer_bytes.store(self.bytes::<T>(1), Relaxed);
        for &step in self.steps {
            layer = self.next_layer(layer, step)?;
            watch.advance(1);
        }
        let hub = self.steps.iter().fold(0, |hub, step| hub | step.neighbours & HUB);
        let last = layer.iter().find(|entry| entry.pattern == Pattern { ends: 0, full: hub });
        Ok(last.map_or(BigUint::ZERO, |entry| entry.ways[0].clone().into()))
    }

    /// Patterns that agree where the step does not reach form a family, whose successors no other
    /// family has. So threads need no locks, and a family is freed as soon as it is done, which keeps
    /// one layer in memory and not two.
    fn next_layer<T: Tally>(
        &self,
        mut layer: Vec<Entry<T>>,
        step: Step,
    ) -> Result<Vec<Entry<T>>, Halt> {
        let family = |entry: &Entry<T>| step.untouched(entry.pattern);
        layer.par_sort_unstable_by_key(family);
        let pieces: Vec<Vec<Entry<T>>> = layer
            .par_chunk_by_mut(|a, b| family(a) == family(b))
            .try_fold(Batch::default, |mut batch, family| {
                self.advance(family, step, &mut batch).map(|()| batch)
            })
            .map(|batch| {
                batch.and_then(|mut batch| self.account(&mut batch).map(|()| batch.entries))
            })
            .collect::<Result<_, _>>()?;
        drop(layer);
        Ok(pieces.into_iter().flatten().collect())
    }

    fn advance<T: Tally>(
        &self,
        family: &mut [Entry<T>],
        step: Step,
        batch: &mut Batch<T>,
    ) -> Result<(), Halt> {
        let first = batch.entries.len();
        for entry in family {
            let length = entry.ways.len();
            batch.unpack(std::mem::take(&mut entry.ways));
            batch.freed += self.bytes::<T>(length);
            if batch.unpacked.is_empty() {
                continue;
            }
            for (pattern, link) in step.successors(entry.pattern) {
                let known = batch.entries[first..].iter().position(|next| next.pattern == pattern);
                let index =
                    known.map_or_else(|| self.add_entry(pattern, batch), |at| Ok(first + at))?;
                let (ways, sums) = (&batch.unpacked, &mut batch.entries[index].ways);
                match link.map(|link| self.table(link, length)).transpose()? {
                    Some(table) => add(ways, sums, |pairing| table[pairing as usize])?,
                    None => add(ways, sums, |pairing| pairing)?,
                }
            }
        }
        Ok(())
    }

    /// Adds an entry of zeros to the batch, and returns its index.
    fn add_entry<T: Tally>(&self, pattern: Pattern, batch: &mut Batch<T>) -> Result<usize, Halt> {
        let length = pairings(pattern.ends);
        batch.taken += self.bytes::<T>(length);
        if batch.taken > BATCH_BYTES {
            self.account(batch)?;
        }
        batch.entries.push(Entry { pattern, ways: vec![T::default(); length].into() });
        Ok(batch.entries.len() - 1)
    }

    fn table(&self, link: Link, length: usize) -> Result<&[u32], Halt> {
        let table = &self.tables[link.index()];
        if table.get().is_none() {
            self.check(length * size_of::<u32>())?;
        }
        Ok(table.get_or_init(|| {
            self.table_bytes.fetch_add(length * size_of::<u32>(), Relaxed);
            link.table()
        }))
    }

    fn bytes<T: Tally>(&self, numbers: usize) -> usize {
        ENTRY_BYTES + numbers * T::bytes(self.steps.len())
    }

    /// Tells the other threads what the batch has taken and freed.
    fn account<T>(&self, batch: &mut Batch<T>) -> Result<(), Halt> {
        let change =
            std::mem::take(&mut batch.taken).wrapping_sub(std::mem::take(&mut batch.freed));
        self.layer_bytes.fetch_add(change, Relaxed);
        self.check(0)
    }

    fn check(&self, more_bytes: usize) -> Result<(), Halt> {
        let bytes = self.layer_bytes.load(Relaxed) + self.table_bytes.load(Relaxed) + more_bytes;
        if self.limits.watch.is_stopped() {
            Err(Halt::Stop(Stop::Interrupted))
        } else if bytes > self.limits.memory {
            Err(Halt::Stop(Stop::Memory))
        } else if self.limits.time.is_some_and(|time| self.started.elapsed() >= time) {
            Err(Halt::Stop(Stop::Time))
        } else {
            Ok(())
        }
    }
}

/// One thread's share of the next layer.
#[derive(Default)]
struct Batch<T> {
    entries: Vec<Entry<T>>,
    /// The pairings of the entry in hand that occur at all, with their numbers.
    unpacked: Vec<(u32, T)>,
    /// Bytes that have yet to be accounted for.
    taken: usize,
    freed: usize,
}

impl<T: Tally> Batch<T> {
    fn unpack(&mut self, ways: Box<[T]>) {
        self.unpacked.resize(ways.len(), Default::default());
        let mut kept = 0;
        // Written to have no branch, since which numbers are zero cannot be foreseen.
        for (ways, pairing) in ways.into_iter().zip(0..) {
            let occurs = ways != T::default();
            self.unpacked[kept] = (pairing, ways);
            kept += usize::from(occurs);
        }
        self.unpacked.truncate(kept);
    }
}

/// The hot loop.
fn add<T: Tally>(ways: &[(u32, T)], sums: &mut [T], next: impl Fn(u32) -> u32) -> Result<(), Halt> {
    let mut overflowed = false;
    for (pairing, ways) in ways {
        // A short cycle has a number past the end.
        if let Some(sum) = sums.get_mut(next(*pairing) as usize) {
            overflowed |= sum.add(ways);
        }
    }
    if overflowed { Err(Halt::Overflow) } else { Ok(()) }
}
