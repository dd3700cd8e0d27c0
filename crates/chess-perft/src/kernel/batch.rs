//! Many records, laid out for vector instructions.

use plyworks_chess::Bitboard;

/// The most 64-bit words that one vector holds.
pub const LANES: usize = 8;
/// More than any position has moves.
pub const CAPACITY: usize = 512;

/// Records of `N` words, stored by column: the first word of every record, then the second. One
/// vector load then fetches the same word of several records.
#[repr(align(64))]
pub struct Batch<const N: usize> {
    /// The spare rows keep the columns from being 4 KiB apart, which caches handle badly.
    columns: [[u64; CAPACITY + LANES]; N],
}

impl<const N: usize> Batch<N> {
    pub const BLANK: Self = Self { columns: [[0; CAPACITY + LANES]; N] };

    #[inline(always)]
    pub fn get<T: From<[Bitboard; N]>>(&self, row: usize) -> T {
        let mut words = [Bitboard::EMPTY; N];
        for (word, column) in words.iter_mut().zip(&self.columns) {
            word.0 = column[row];
        }
        words.into()
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, record: impl Into<[Bitboard; N]>) {
        for (word, column) in record.into().into_iter().zip(&mut self.columns) {
            column[row] = word.0;
        }
    }
}

/// The first `rows` rows, and those that fill up the last vector. A loop over them needs neither
/// bounds checks nor a tail.
#[inline(always)]
pub fn whole_vectors(rows: usize) -> std::ops::Range<usize> {
    0..rows.min(CAPACITY).div_ceil(LANES) * LANES
}
