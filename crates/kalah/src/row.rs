//! One side's pits as the bytes of a number, so that one addition sows them all.

pub(crate) const MOST_PITS: usize = 16;

/// A seed in each of the first so many pits.
const ONE_IN_EACH: [u128; MOST_PITS + 1] = {
    let (mut ones, mut pits) = ([0; MOST_PITS + 1], 0);
    while pits < MOST_PITS {
        ones[pits + 1] = ones[pits] << 8 | 1;
        pits += 1;
    }
    ones
};

/// The first pit is the lowest byte. A game has at most 255 seeds, so no byte carries into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Row(pub u128);

impl Row {
    pub fn of(counts: &[u8]) -> Self {
        Self(counts.iter().rev().fold(0, |row, &seeds| row << 8 | u128::from(seeds)))
    }

    #[inline(always)]
    pub fn counts(self) -> [u8; MOST_PITS] {
        self.0.to_le_bytes()
    }

    #[inline(always)]
    pub fn get(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The multiplication adds all bytes up in the top one.
    #[inline(always)]
    pub fn total(self) -> u8 {
        let halves = self.0 as u64 + (self.0 >> 64) as u64;
        (halves.wrapping_mul(ONE_IN_EACH[8] as u64) >> 56) as u8
    }

    /// A bit for each pit that has seeds.
    #[inline(always)]
    pub fn filled(self) -> u16 {
        let of_half = |bytes: u64| {
            const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
            let tops = (((bytes & LOW) + LOW) | bytes) & !LOW;
            // The multiplication gathers the top bits of all bytes in the top one.
            (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
        };
        of_half(self.0 as u64) | of_half((self.0 >> 64) as u64) << 8
    }

    /// Empties a pit, and gives its seeds.
    #[inline(always)]
    pub fn take(&mut self, pit: usize) -> u8 {
        let seeds = self.get(pit);
        self.0 &= !(0xff << (8 * pit));
        seeds
    }

    /// Drops a seed into each pit from `first` up to, but not including, `end`.
    #[inline(always)]
    pub fn sow(&mut self, first: usize, end: usize) {
        self.0 += ONE_IN_EACH[end] - ONE_IN_EACH[first];
    }
}
