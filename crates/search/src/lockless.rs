//! The parts of a hash table that threads share without a lock (Hyatt and Mann's lockless hashing).
//!
//! A slot is two words: 64 bits of data, and the position's hash xor that data. If two threads write
//! at once and leave one word each, the xor no longer gives the hash, so the slot is not found.
//!
//! The engine, the solver and perft build their tables from these. Each decides for itself what the
//! data means and which slot to replace.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::memory;

/// The slots that one position may use. They fill one cache line.
pub const BUCKET_SLOTS: usize = 4;

/// The data of one position. An empty slot holds 0, under the hash 0.
#[derive(Default)]
pub struct Slot {
    check: AtomicU64,
    bits: AtomicU64,
}

#[allow(unsafe_code, reason = "to derive it would add a macro crate to every build")]
// SAFETY: both fields are integers, for which zero is a value.
unsafe impl bytemuck::Zeroable for Slot {}

impl Slot {
    /// The data, if it was written whole and for this hash.
    #[inline]
    pub fn read(&self, hash: u64) -> Option<u64> {
        let (owner, bits) = self.load();
        (owner == hash).then_some(bits)
    }

    /// Replaces whatever the slot holds.
    #[inline]
    pub fn write(&self, hash: u64, bits: u64) {
        self.bits.store(bits, Relaxed);
        self.check.store(hash ^ bits, Relaxed);
    }

    /// The data, whichever position it belongs to. Use it to choose a slot to replace.
    #[inline]
    pub fn bits(&self) -> u64 {
        self.bits.load(Relaxed)
    }

    /// The hash and the data. After a torn write, the hash is that of no position.
    #[inline]
    pub(crate) fn load(&self) -> (u64, u64) {
        let bits = self.bits();
        (self.check.load(Relaxed) ^ bits, bits)
    }
}

/// The bucket for a hash, unless there are none. Multiplying maps the hash onto any number of
/// buckets without a division.
#[inline]
pub fn bucket_for<B>(buckets: &[B], hash: u64) -> Option<&B> {
    buckets.get(((u128::from(hash) * buckets.len() as u128) >> 64) as usize)
}

/// [`BUCKET_SLOTS`] slots, aligned to a cache line.
#[derive(Default)]
#[repr(align(64))]
pub(crate) struct Bucket(pub [Slot; BUCKET_SLOTS]);

/// So many empty buckets, on large pages if possible; `None` if the system has too little memory.
pub(crate) fn allocate(count: usize) -> Option<Vec<Bucket>> {
    let mut buckets = Vec::new();
    buckets.try_reserve_exact(count).ok()?;
    memory::ask_for_large_pages(buckets.spare_capacity_mut());
    buckets.resize_with(count, Bucket::default);
    Some(buckets)
}

/// Starts to load a hash's bucket into the cache.
#[inline]
pub(crate) fn prefetch(buckets: &[Bucket], hash: u64) {
    bucket_for(buckets, hash).inspect(|&bucket| memory::prefetch(bucket));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_with_half_of_each_of_two_writes_is_not_found() {
        let slot = Slot::default();
        slot.write(0xa1, 7);
        assert_eq!((slot.read(0xa1), slot.read(0xb2)), (Some(7), None));
        slot.bits.store(9, Relaxed);
        assert_eq!((slot.read(0xa1), slot.read(0xb2)), (None, None));
    }
}
