//! The engine's transposition table: for each position a best move, a score and its depth.

use crate::Window;
use crate::lockless::{self, Bucket, bucket_for};

/// A search's age is kept modulo this.
const AGES: u8 = 32;
/// In choosing what to replace, being one search older counts like this much less depth.
const DEPTH_PER_AGE: i32 = 4;
/// An entry gives way to one of the same position that is at most this much shallower.
const DEPTH_SLACK: i32 = 3;

/// What a score says about the true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Bound {
    /// Nothing: the entry holds only an estimate.
    None,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    /// What a search in `window` has shown by returning `score`.
    #[inline]
    pub(super) fn of(score: i32, window: Window<i32>) -> Self {
        if score >= window.beta {
            Self::Lower
        } else if score <= window.alpha {
            Self::Upper
        } else {
            Self::Exact
        }
    }

    /// Whether a `score` with this bound tells on which side of `threshold` the value lies.
    #[inline]
    pub(super) fn settles(self, score: i32, threshold: i32) -> bool {
        self == Self::Exact || self == if score >= threshold { Self::Lower } else { Self::Upper }
    }
}

/// What is remembered of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move, or 0.
    pub packed_move: u16,
    pub score: i32,
    /// The evaluation's own estimate, which is dearer to compute than to keep.
    pub estimate: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has ever been on the best line.
    pub was_principal: bool,
}

/// ```text
/// 63    59  58          57   56  55   48  47      32  31    16  15    0
/// │ age │ principal │ bound │ depth │ estimate │ score │ move │
/// ```
impl Entry {
    #[inline]
    fn to_bits(self, age: u8) -> u64 {
        u64::from(self.packed_move)
            | u64::from(self.score as u16) << 16
            | u64::from(self.estimate as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_principal) << 58
            | u64::from(age) << 59
    }

    #[inline]
    fn from_bits(bits: u64) -> Self {
        Self {
            packed_move: bits as u16,
            score: ((bits >> 16) as i16).into(),
            estimate: ((bits >> 32) as i16).into(),
            depth: ((bits >> 48) as u8).into(),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact]
                [(bits >> 56) as usize & 3],
            was_principal: bits >> 58 & 1 == 1,
        }
    }
}

#[inline]
fn age_of(bits: u64) -> u8 {
    (bits >> 59) as u8
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts searches, so that entries of earlier ones are replaced first.
    age: u8,
}

impl TranspositionTable {
    /// A table of at most `bytes`, and smaller if the system cannot give that much.
    pub fn new(bytes: usize) -> Self {
        let mut count = bytes / size_of::<Bucket>();
        loop {
            match lockless::allocate(count) {
                Some(buckets) => return Self { buckets, age: 0 },
                None => count /= 2,
            }
        }
    }

    pub fn clear(&mut self) {
        // The age is 0 only while nothing has been stored.
        if self.age != 0 {
            self.buckets.fill_with(Bucket::default);
            self.age = 0;
        }
    }

    pub fn start_search(&mut self) {
        self.age = self.age % (AGES - 1) + 1;
    }

    /// Announces a `get`.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        lockless::prefetch(&self.buckets, hash);
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        bucket_for(&self.buckets, hash)?
            .0
            .iter()
            .find_map(|slot| slot.read(hash))
            .map(Entry::from_bits)
    }

    #[inline]
    pub fn put(&self, hash: u64, mut entry: Entry) {
        let Some(Bucket(slots)) = bucket_for(&self.buckets, hash) else { return };
        let own = slots.iter().find_map(|slot| Some((slot, slot.read(hash)?)));
        let slot = if let Some((slot, bits)) = own {
            let old = Entry::from_bits(bits);
            let is_much_deeper = old.depth > entry.depth + DEPTH_SLACK;
            if is_much_deeper && age_of(bits) == self.age && entry.bound != Bound::Exact {
                return;
            }
            if entry.packed_move == 0 {
                entry.packed_move = old.packed_move;
            }
            slot
        } else {
            let least_worth = slots.iter().min_by_key(|slot| self.worth(slot.bits()));
            least_worth.expect("a bucket has slots")
        };
        slot.write(hash, entry.to_bits(self.age));
    }

    #[inline]
    fn worth(&self, bits: u64) -> i32 {
        let searches_ago = self.age.wrapping_sub(age_of(bits)) % AGES;
        Entry::from_bits(bits).depth - DEPTH_PER_AGE * i32::from(searches_ago)
    }

    /// How many of the first thousand slots this search has written.
    pub fn permille_used(&self) -> u32 {
        let slots = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        slots.filter(|slot| age_of(slot.bits()) == self.age).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An entry that can be told from its hash.
    fn entry_of(hash: u64) -> Entry {
        Entry {
            packed_move: hash as u16 | 1,
            score: -(hash as i32 % 30_000),
            estimate: hash as i32 % 999 - 500,
            depth: hash as i32 % 121,
            bound: Bound::Exact,
            was_principal: hash.is_multiple_of(3),
        }
    }

    #[test]
    fn threads_that_fight_over_one_bucket_read_only_whole_entries() {
        let table = TranspositionTable::new(64);
        std::thread::scope(|scope| {
            for seed in 0..4 {
                let (table, mut random) = (&table, fastrand::Rng::with_seed(seed));
                scope.spawn(move || {
                    for _ in 0..50_000 {
                        let [written, read] = [(); 2].map(|()| random.u64(1..9) * 7919);
                        table.put(written, entry_of(written));
                        assert!(table.get(read).is_none_or(|entry| entry == entry_of(read)));
                    }
                });
            }
        });
        table.put(5, entry_of(5));
        assert_eq!(table.get(5), Some(entry_of(5)));
    }
}
