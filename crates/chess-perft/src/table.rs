//! Counts already made, shared by all threads without a lock.
//!
//! An entry is two words: the count, and a check that is stored exclusive-ored with the count. If
//! two threads write at once and leave half an entry each, the check no longer fits and the entry
//! is ignored.
//!
//! The Zobrist key picks the bucket, and the check is a separate 64-bit hash of the position and
//! the depth. So however large the table, a probe takes a wrong count with odds of 4 in 2^64.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use plyworks_chess::{Move, Position};

use crate::hash::hash;

type Entry = [AtomicU64; 2];
/// As much as one cache line holds.
type Bucket = [Entry; 4];

pub struct Table {
    entries: Box<[Entry]>,
    /// The first entry that begins a cache line.
    start: usize,
}

/// Where one position's count is kept, or would be.
pub struct Slot<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl Table {
    /// A table within `bytes`, and no larger than `positions` need, since fresh memory is slow.
    pub fn new(bytes: usize, positions: u128) -> Option<Self> {
        let wanted = usize::try_from(positions.saturating_mul(2)).unwrap_or(usize::MAX).max(64);
        let length = wanted.min(bytes / size_of::<Entry>());
        // Zeroed memory comes from the system page by page, as it is first used.
        let entries: Box<[Entry]> = bytemuck::try_zeroed_slice_box(length).ok()?;
        let start = entries.as_ptr().align_offset(size_of::<Bucket>()) % 4;
        (length >= 8).then_some(Self { entries, start })
    }

    pub fn slot(&self, position: &Position, depth: u32) -> Slot<'_> {
        let check = hash(position.packed().words().into_iter().chain([depth.into()]));
        Slot { bucket: self.bucket(position, depth), check }
    }

    /// Reads the buckets of a position's children back to back, so that the waits for memory overlap.
    pub fn fetch_children(&self, position: &Position, depth: u32) {
        let bucket = |&mv: &Move| self.bucket(&position.after(mv), depth - 1);
        let buckets: Vec<&Bucket> = position.legal_moves().iter().map(bucket).collect();
        for bucket in buckets {
            std::hint::black_box(bucket[0][0].load(Relaxed));
        }
    }

    fn bucket(&self, position: &Position, depth: u32) -> &Bucket {
        let (buckets, _) = self.entries[self.start..].as_chunks();
        let key = position.key() ^ hash([depth.into()]);
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }
}

impl Slot<'_> {
    pub fn get(&self) -> Option<u128> {
        self.bucket.iter().find_map(|[count, check]| {
            let count = count.load(Relaxed);
            (check.load(Relaxed) ^ count == self.check).then_some(count.into())
        })
    }

    /// Replaces the bucket's smallest count, which is the cheapest to make again.
    pub fn set(&self, nodes: u128) {
        let smallest = self.bucket.iter().min_by_key(|[count, _]| count.load(Relaxed));
        if let (Some([count, check]), Ok(nodes)) = (smallest, u64::try_from(nodes)) {
            count.store(nodes, Relaxed);
            check.store(self.check ^ nodes, Relaxed);
        }
    }
}
