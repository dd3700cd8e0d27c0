//! The bounds proven so far, shared by all threads without a lock.
//!
//! A slot is two words: the entry, and the key's hash xor the entry. If two threads write at once
//! and the words of different entries end up together, the slot is simply not found.
//!
//! The table starts small enough for the processor's cache, and grows when a proof needs the room.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Bounds, Distance};
use crate::hash::scramble;
use crate::memory;

const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;

/// The fields of an entry, each as its lowest bit and its width.
///
/// ```text
/// 63       36  35 32  31  27  26  22  21  11  10     0
/// │ key's top │ age │ work │ move │  most  │  least  │
/// ```
#[derive(Clone, Copy)]
struct Field(u32, u32);

const LEAST: Field = Field(0, Distance::BITS);
const MOST: Field = Field(11, Distance::BITS);
const MOVE: Field = Field(22, 5);
const WORK: Field = Field(27, 5);
const AGE: Field = Field(32, 4);
const KEY_TOP: Field = Field(36, 28);

impl Field {
    #[inline]
    const fn most(self) -> u64 {
        (1 << self.1) - 1
    }

    #[inline]
    fn read(self, bits: u64) -> u64 {
        bits >> self.0 & self.most()
    }

    #[inline]
    fn holding(self, value: u64) -> u64 {
        value.min(self.most()) << self.0
    }
}

/// A node's key, ready for the table. Keys below 2⁹² all give different ones, and wider keys are
/// hashed to that many bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Address {
    pub hash: u64,
    top: u64,
}

impl From<u128> for Address {
    #[inline]
    fn from(key: u128) -> Self {
        let (low, high) = (key as u64, (key >> 64) as u64);
        let excess = KEY_TOP.read((high >> KEY_TOP.1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        Self { hash: scramble(low ^ scramble(high)), top: high & KEY_TOP.most() ^ excess }
    }
}

/// What is remembered of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub bounds: Bounds,
    /// The place on its list of the move that last succeeded.
    pub best_place: usize,
}

impl Entry {
    const UNKNOWN: Self = Self { bounds: Bounds::UNKNOWN, best_place: 0 };

    #[inline]
    fn from_bits(bits: u64) -> Self {
        let [least, most] = [LEAST, MOST].map(|field| Distance::from_bits(field.read(bits)));
        Self { bounds: Bounds { least, most }, best_place: MOVE.read(bits) as usize }
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    /// 0 only in an empty slot: every entry has some work.
    bits: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self, address: Address) -> Option<u64> {
        let bits = self.bits.load(Relaxed);
        let is_found = self.check.load(Relaxed) ^ bits == address.hash;
        (is_found && KEY_TOP.read(bits) == address.top && bits != 0).then_some(bits)
    }

    #[inline]
    fn write(&self, hash: u64, bits: u64) {
        self.bits.store(bits, Relaxed);
        self.check.store(hash ^ bits, Relaxed);
    }
}

/// The slots that a node may use: one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// Counts the positions solved, so that the entries of earlier ones give way first.
    age: u64,
}

impl Table {
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = most_bytes / size_of::<Bucket>();
        let mut table = Self { buckets: Vec::new(), most_buckets, age: 0 };
        table.grow();
        table
    }

    pub fn start_position(&mut self) {
        self.age = (self.age + 1) & AGE.most();
    }

    /// How many entries fit before the table should grow; `None` once it cannot.
    pub fn capacity(&self) -> Option<u64> {
        (self.buckets.len() < self.most_buckets).then(|| 4 * self.buckets.len() as u64)
    }

    /// Moves the entries to a larger table, if the system can give the memory.
    pub fn grow(&mut self) {
        let count = (self.buckets.len() * GROWTH).max(FIRST_BUCKETS);
        // The old table and the new are both in memory for a moment, so the last step is a long one.
        let last = self.most_buckets - self.buckets.len();
        let count = if count * GROWTH > self.most_buckets { last } else { count };
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(count).is_ok() {
            memory::ask_for_large_pages(buckets.spare_capacity_mut());
            buckets.resize_with(count, Bucket::default);
            let old = std::mem::replace(&mut self.buckets, buckets);
            for slot in old.into_iter().flat_map(|bucket| bucket.0) {
                let bits = slot.bits.into_inner();
                let hash = slot.check.into_inner() ^ bits;
                if let Some(bucket) = self.bucket(hash).filter(|_| bits != 0) {
                    self.least_worth(bucket).write(hash, bits);
                }
            }
        }
        if count == last || self.buckets.len() < count {
            self.most_buckets = self.buckets.len();
        }
    }

    /// Multiplying maps the hash onto any number of buckets without a division.
    #[inline]
    fn bucket(&self, hash: u64) -> Option<&Bucket> {
        self.buckets.get(((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize)
    }

    /// Announces a `get`.
    #[inline]
    pub fn prefetch(&self, address: Address) {
        self.bucket(address.hash).inspect(|&bucket| memory::prefetch(bucket));
    }

    #[inline]
    pub fn get(&self, address: Address) -> Entry {
        let bucket = self.bucket(address.hash);
        let bits = bucket.and_then(|bucket| bucket.0.iter().find_map(|slot| slot.read(address)));
        bits.map_or(Entry::UNKNOWN, Entry::from_bits)
    }

    /// Keeps an entry that took `nodes` to prove.
    #[inline]
    pub fn put(&self, address: Address, Entry { bounds, best_place }: Entry, nodes: u64) {
        let Some(bucket) = self.bucket(address.hash) else { return };
        let own = bucket.0.iter().find_map(|slot| Some((slot, WORK.read(slot.read(address)?))));
        let (slot, earlier_work) = own.unwrap_or_else(|| (self.least_worth(bucket), 0));
        let bits = LEAST.holding(bounds.least.to_bits())
            | MOST.holding(bounds.most.to_bits())
            | MOVE.holding(best_place as u64)
            | WORK.holding(earlier_work.max((nodes + 2).ilog2().into()))
            | AGE.holding(self.age)
            | KEY_TOP.holding(address.top);
        slot.write(address.hash, bits);
    }

    /// The slot whose entry is the cheapest to prove again, or the least likely to be asked for.
    #[inline]
    fn least_worth<'a>(&self, Bucket(slots): &'a Bucket) -> &'a Slot {
        let worth = |slot: &&Slot| {
            let bits = slot.bits.load(Relaxed);
            let positions_ago = self.age.wrapping_sub(AGE.read(bits)) & AGE.most();
            (2 * WORK.read(bits) + u64::from(bits != 0) * 32).saturating_sub(3 * positions_ago)
        };
        slots.iter().min_by_key(worth).expect("a bucket has slots")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry_of(key: u128) -> Entry {
        Entry { bounds: Bounds::at_least(key as u32 % 999 + 1), best_place: (key >> 88) as usize }
    }

    #[test]
    fn entries_survive_growth_and_keys_of_92_bits_are_told_apart() {
        let mut table = Table::new(8 << 20);
        let keys = || (0..16_u128).flat_map(|top| (0..20).map(move |low| top << 88 | low));
        keys().for_each(|key| table.put(key.into(), entry_of(key), 1));
        while table.capacity().is_some() {
            table.grow();
        }
        assert!(keys().all(|key| table.get(key.into()) == entry_of(key)));
        assert_eq!(table.get(20.into()), Entry::UNKNOWN);
        assert!((6 << 20..=8 << 20).contains(&size_of_val(&table.buckets[..])));
    }
}
