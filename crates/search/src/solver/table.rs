//! The solver's transposition table: the bounds proven so far.
//!
//! The table starts small enough for the processor's cache, and grows when a proof needs the room.

use super::{Bounds, Distance};
use crate::hash::scramble;
use crate::lockless::{self, BUCKET_SLOTS, Bucket, Slot, bucket_for};

const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;
const SAMPLED_BUCKETS: usize = 256;
pub(super) const BOUND_BITS: u32 = Distance::BITS;

/// The fields of an entry, each as its lowest bit and its width.
///
/// ```text
/// 63       36  35 32  31  27  26  22  21  11  10     0
/// │ key's top │ age │ work │ move │  most  │  least  │
/// ```
#[derive(Clone, Copy)]
struct Field(u32, u32);

const LEAST: Field = Field(0, BOUND_BITS);
const MOST: Field = Field(11, BOUND_BITS);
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

impl Address {
    /// The bits of this node's entry, if the slot holds it. Every entry has some work, so the bits
    /// are 0 only in an empty slot.
    #[inline]
    fn read(self, slot: &Slot) -> Option<u64> {
        let (hash, bits) = slot.load();
        (hash == self.hash && KEY_TOP.read(bits) == self.top && bits != 0).then_some(bits)
    }
}

/// A lower and an upper bound, each of which is stored in [`BOUND_BITS`] bits.
pub(super) trait Packed {
    const UNKNOWN: Self;
    fn pack(self) -> [u64; 2];
    fn unpack(bits: [u64; 2]) -> Self;
}

impl Packed for Bounds {
    const UNKNOWN: Self = Self::UNKNOWN;

    #[inline]
    fn pack(self) -> [u64; 2] {
        [self.least.to_bits(), self.most.to_bits()]
    }

    #[inline]
    fn unpack([least, most]: [u64; 2]) -> Self {
        Self { least: Distance::from_bits(least), most: Distance::from_bits(most) }
    }
}

/// What is remembered of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry<B = Bounds> {
    pub bounds: B,
    /// The place on its list of the move that last succeeded.
    pub best_place: usize,
}

impl<B: Packed> Entry<B> {
    pub const UNKNOWN: Self = Self { bounds: B::UNKNOWN, best_place: 0 };

    #[inline]
    fn from_bits(bits: u64) -> Self {
        let bounds = B::unpack([LEAST.read(bits), MOST.read(bits)]);
        Self { bounds, best_place: MOVE.read(bits) as usize }
    }
}

pub(super) struct BoundsTable {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// Counts the positions solved, so that the entries of earlier ones give way first.
    age: u64,
}

impl BoundsTable {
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
        (self.buckets.len() < self.most_buckets).then(|| (BUCKET_SLOTS * self.buckets.len()) as u64)
    }

    /// Whether this position's entries take less than half of the slots, to judge by the first few.
    pub fn has_room(&self) -> bool {
        let sample = || self.buckets.iter().take(SAMPLED_BUCKETS).flat_map(|bucket| &bucket.0);
        let is_new = |slot: &&Slot| slot.bits() != 0 && AGE.read(slot.bits()) == self.age;
        2 * sample().filter(is_new).count() < sample().count()
    }

    /// Moves the entries to a larger table, if the system can give the memory.
    pub fn grow(&mut self) {
        let count = (self.buckets.len() * GROWTH).max(FIRST_BUCKETS);
        // The old table and the new are both in memory for a moment, so the last step is a long one.
        let last = self.most_buckets - self.buckets.len();
        let count = if count * GROWTH > self.most_buckets { last } else { count };
        if let Some(buckets) = lockless::allocate(count) {
            let old = std::mem::replace(&mut self.buckets, buckets);
            for slot in old.into_iter().flat_map(|bucket| bucket.0) {
                let (hash, bits) = slot.load();
                if let Some(bucket) = bucket_for(&self.buckets, hash).filter(|_| bits != 0) {
                    self.least_worth(bucket).write(hash, bits);
                }
            }
        }
        if count == last || self.buckets.len() < count {
            self.most_buckets = self.buckets.len();
        }
    }

    /// Announces a `get`.
    #[inline]
    pub fn prefetch(&self, address: Address) {
        lockless::prefetch(&self.buckets, address.hash);
    }

    #[inline]
    pub fn get<B: Packed>(&self, address: Address) -> Entry<B> {
        let bucket = bucket_for(&self.buckets, address.hash);
        let bits = bucket.and_then(|bucket| bucket.0.iter().find_map(|slot| address.read(slot)));
        bits.map_or(Entry::UNKNOWN, Entry::from_bits)
    }

    /// Keeps an entry that took `nodes` to prove.
    #[inline(always)]
    pub fn put<B: Packed>(&self, address: Address, entry: Entry<B>, nodes: u64) {
        let ([least, most], best_place) = (entry.bounds.pack(), entry.best_place);
        let Some(bucket) = bucket_for(&self.buckets, address.hash) else { return };
        let own = bucket.0.iter().find_map(|slot| Some((slot, WORK.read(address.read(slot)?))));
        let (slot, earlier_work) = own.unwrap_or_else(|| (self.least_worth(bucket), 0));
        let bits = LEAST.holding(least)
            | MOST.holding(most)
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
            let bits = slot.bits();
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
        let mut table = BoundsTable::new(8 << 20);
        let keys = || (0..16_u128).flat_map(|top| (0..20).map(move |low| top << 88 | low));
        keys().for_each(|key| table.put(key.into(), entry_of(key), 1));
        while table.capacity().is_some() {
            table.grow();
        }
        assert!(keys().all(|key| table.get(key.into()) == entry_of(key)));
        assert_eq!(table.get::<Bounds>(20.into()), Entry::UNKNOWN);
        assert!((6 << 20..=8 << 20).contains(&size_of_val(&table.buckets[..])));
    }
}
