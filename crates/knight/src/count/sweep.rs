//! The sweep itself: from the counts before a step to those after it, in parallel.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;
use plyworks_search::timer::Timer;
use plyworks_search::{Limits, Stop};
use rayon::prelude::*;

use super::layer::{Entries, Shard, gather, shard_of};
use super::pairing::Link;
use super::pattern::{HUB, Pattern, Step};
use super::tally::Tally;

/// Why a sweep ended early.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Stop(Stop),
    Overflow,
}

/// A shard of this size stays in the processor's cache.
const SHARD_BYTES: usize = 1 << 18;
/// A thread writes to all shards at once, which gets slow if they are many.
const MOST_SHARDS: usize = 512;
/// How much memory a thread may take between two looks at the limits.
const UNCHECKED_BYTES: usize = 1 << 18;

pub struct Sweep<'a> {
    steps: &'a [Step],
    limits: &'a Limits,
    timer: Timer,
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
            timer: Timer::start(limits),
            tables: vec![OnceLock::new(); Link::COUNT],
            table_bytes: 0.into(),
            layer_bytes: 0.into(),
        }
    }

    /// The number of cycles through every square, and through the hub if any step leads there.
    pub fn run<T: Tally>(&self) -> Result<BigUint, Halt> {
        let watch = &self.limits.watch;
        watch.set_total(watch.done() + self.steps.len() as u64);
        let mut start = Entries::default();
        start.entry(Pattern::default())[0] = T::from(1);
        self.layer_bytes.store(self.bytes(&start), Relaxed);

        let mut layer = vec![vec![start]];
        for (at, &step) in self.steps.iter().enumerate() {
            let next_step = self.steps.get(at + 1).copied().unwrap_or_default();
            layer = self.next_layer(layer, step, next_step)?;
            watch.advance(1);
        }
        let hub = self.steps.iter().fold(0, |hub, step| hub | step.neighbours & HUB);
        let mut entries = layer.iter().flatten().flat_map(Entries::iter);
        let last = entries.find(|&(pattern, _)| pattern == Pattern { ends: 0, full: hub });
        Ok(last.map_or(BigUint::ZERO, |(_, ways)| ways[0].clone().into()))
    }

    fn next_layer<T: Tally>(
        &self,
        layer: Vec<Shard<T>>,
        step: Step,
        next_step: Step,
    ) -> Result<Vec<Shard<T>>, Halt> {
        let count = (self.layer_bytes.load(Relaxed) / SHARD_BYTES).clamp(1, MOST_SHARDS);
        // A bridge folds once for each thread, so a shard comes in few pieces.
        let by_thread = layer.into_iter().par_bridge().try_fold(
            || vec![Entries::default(); count],
            |mut pieces, shard| self.advance(shard, step, next_step, &mut pieces).map(|()| pieces),
        );
        Ok(gather(by_thread.collect::<Result<_, _>>()?, count))
    }

    /// Takes a shard through `step`, and adds what comes of it to the `pieces` of the next layer.
    fn advance<T: Tally>(
        &self,
        shard: Shard<T>,
        step: Step,
        next_step: Step,
        pieces: &mut [Entries<T>],
    ) -> Result<(), Halt> {
        let mut entries = Vec::from_iter(shard.iter().flat_map(Entries::iter));
        entries.sort_unstable_by_key(|&(pattern, _)| step.untouched(pattern));
        let (mut successors, mut occurring, mut uncharged) = (Entries::default(), Vec::new(), 0);
        for family in entries.chunk_by(|a, b| step.untouched(a.0) == step.untouched(b.0)) {
            for &(pattern, ways) in family {
                let occurring = without_zeros(ways, &mut occurring);
                if occurring.is_empty() {
                    continue;
                }
                for (successor, link) in step.successors(pattern) {
                    let table = link.map(|link| self.table(link, ways.len())).transpose()?;
                    let sums = successors.entry(successor);
                    match table {
                        Some(table) => add(occurring, sums, |pairing| table[pairing as usize])?,
                        None => add(occurring, sums, |pairing| pairing)?,
                    }
                }
            }
            uncharged += self.bytes(&successors);
            if uncharged > UNCHECKED_BYTES {
                self.charge(std::mem::take(&mut uncharged))?;
            }
            for (pattern, ways) in successors.iter() {
                let piece = &mut pieces[shard_of(pattern, next_step, pieces.len())];
                piece.push(pattern, ways).or(Err(Halt::Stop(Stop::Memory)))?;
            }
            successors.clear();
        }
        self.charge(uncharged)?;
        self.layer_bytes.fetch_sub(shard.iter().map(|piece| self.bytes(piece)).sum(), Relaxed);
        Ok(())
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

    fn bytes<T: Tally>(&self, entries: &Entries<T>) -> usize {
        entries.bytes(T::bytes(self.steps.len()))
    }

    /// Tells the other threads of memory that this one takes.
    fn charge(&self, bytes: usize) -> Result<(), Halt> {
        self.layer_bytes.fetch_add(bytes, Relaxed);
        self.check(0)
    }

    fn check(&self, more_bytes: usize) -> Result<(), Halt> {
        let bytes = self.layer_bytes.load(Relaxed) + self.table_bytes.load(Relaxed) + more_bytes;
        self.timer.poll().map_err(Halt::Stop)?;
        if bytes > self.limits.memory { Err(Halt::Stop(Stop::Memory)) } else { Ok(()) }
    }
}

/// The pairings that occur at all, with their numbers.
fn without_zeros<'a, T: Tally>(ways: &[T], buffer: &'a mut Vec<(u32, T)>) -> &'a [(u32, T)] {
    buffer.resize(buffer.len().max(ways.len()), Default::default());
    let mut kept = 0;
    // Written to have no branch, since which numbers are zero cannot be foreseen.
    for (ways, pairing) in ways.iter().zip(0..) {
        buffer[kept] = (pairing, ways.clone());
        kept += usize::from(*ways != T::default());
    }
    &buffer[..kept]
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
