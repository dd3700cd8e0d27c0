//! Hashing for the tables of the tuned searches.

use std::hash::{Hash, Hasher};

/// Spreads every bit over the whole word (the finaliser of SplitMix64). No two words share a result.
#[inline]
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A hash of 128 well-mixed bits.
#[inline]
pub fn wide_hash(value: &impl Hash) -> u128 {
    let mut hasher = WideHasher { low: 0x9e37_79b9_7f4a_7c15, high: 0xd1b5_4a32_d192_ed03 };
    value.hash(&mut hasher);
    u128::from(hasher.high) << 64 | u128::from(hasher.low)
}

struct WideHasher {
    low: u64,
    high: u64,
}

impl Hasher for WideHasher {
    /// Each step can be undone, so a difference in the state is never lost.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.low = scramble(self.low ^ word).wrapping_add(self.high);
        self.high = scramble(self.high.wrapping_add(self.low));
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.high
    }
}
