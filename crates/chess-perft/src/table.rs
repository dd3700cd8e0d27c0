//! Counts already made, shared by all threads without a lock.
//!
//! The Zobrist key picks the bucket, and the check is a separate 64-bit hash of the position and
//! the depth. So however large the table, a probe takes a wrong count with odds of 4 in 2^64.

use plyworks_chess::{Move, Position};
use plyworks_search::lockless::{BUCKET_SLOTS, Slot, bucket_for};

use crate::hash::hash;

type Bucket = [Slot; BUCKET_SLOTS];

pub struct Table {
    slots: Box<[Slot]>,
    /// The first slot that begins a cache line.
    start: usize,
}

/// Where one position's count is kept, or would be.
pub struct Entry<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl Table {
    /// A table within `bytes`, and no larger than `positions` need, since fresh memory is slow.
    pub fn new(bytes: usize, positions: u128) -> Option<Self> {
        let wanted = usize::try_from(positions.saturating_mul(2)).unwrap_or(usize::MAX).max(64);
        let length = wanted.min(bytes / size_of::<Slot>());
        // Zeroed memory comes from the system page by page, as it is first used.
        let slots: Box<[Slot]> = bytemuck::try_zeroed_slice_box(length).ok()?;
        let start = slots.as_ptr().align_offset(size_of::<Bucket>()) % BUCKET_SLOTS;
        (length >= 2 * BUCKET_SLOTS).then_some(Self { slots, start })
    }

    pub fn slot(&self, position: &Position, depth: u32) -> Entry<'_> {
        let check = hash(position.packed().words().into_iter().chain([depth.into()]));
        Entry { bucket: self.bucket(position, depth), check }
    }

    /// Reads the buckets of a position's children back to back, so that the waits for memory overlap.
    pub fn fetch_children(&self, position: &Position, depth: u32) {
        let bucket = |&mv: &Move| self.bucket(&position.after(mv), depth - 1);
        let buckets: Vec<&Bucket> = position.legal_moves().iter().map(bucket).collect();
        for bucket in buckets {
            std::hint::black_box(bucket[0].bits());
        }
    }

    fn bucket(&self, position: &Position, depth: u32) -> &Bucket {
        let (buckets, _) = self.slots[self.start..].as_chunks();
        let key = position.key() ^ hash([depth.into()]);
        bucket_for(buckets, key).expect("a table has a bucket")
    }
}

impl Entry<'_> {
    pub fn get(&self) -> Option<u128> {
        self.bucket.iter().find_map(|slot| slot.read(self.check)).map(u128::from)
    }

    /// Replaces the bucket's smallest count, which is the cheapest to make again.
    pub fn set(&self, nodes: u128) {
        let smallest = self.bucket.iter().min_by_key(|slot| slot.bits());
        if let (Some(slot), Ok(nodes)) = (smallest, u64::try_from(nodes)) {
            slot.write(self.check, nodes);
        }
    }
}
