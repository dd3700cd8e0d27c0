//! Many records, laid out for vector instructions.

use std::ops::Range;

use plyworks_chess::{Bitboard, Square};

/// The most 64-bit words that one vector holds.
pub const LANES: usize = 8;

/// Up to `ROWS` records of `WORDS` words, stored by column: the first word of every record, then
/// the second. One vector load then fetches the same word of several records.
#[repr(C, align(64))]
pub struct Batch<const WORDS: usize, const ROWS: usize> {
    columns: [[u64; ROWS]; WORDS],
}

impl<const WORDS: usize, const ROWS: usize> Batch<WORDS, ROWS> {
    pub const BLANK: Self = Self { columns: [[0; ROWS]; WORDS] };

    #[inline(always)]
    pub fn get<T: From<[Bitboard; WORDS]>>(&self, row: usize) -> T {
        let mut words = [Bitboard::EMPTY; WORDS];
        for (word, column) in words.iter_mut().zip(&self.columns) {
            word.0 = column[row];
        }
        words.into()
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, record: impl Into<[Bitboard; WORDS]>) {
        let words = record.into();
        for (word, column) in words.iter().zip(&mut self.columns) {
            column[row] = word.0;
        }
    }

    #[inline(always)]
    pub fn word(&self, row: usize, word: usize) -> Bitboard {
        Bitboard(self.columns[word][row])
    }

    #[inline(always)]
    pub fn set_word(&mut self, row: usize, word: usize, squares: Bitboard) {
        self.columns[word][row] = squares.0;
    }

    /// Each square of one word, with its row, in the first `len` rows.
    #[inline(always)]
    pub fn for_each_square(&self, word: usize, len: usize, mut visit: impl FnMut(usize, Square)) {
        let column = &self.columns[word];
        // Most columns are empty, and vectors find that out quickly.
        let mut any = 0;
        for squares in &column[self.whole_vectors(len, LANES)] {
            any |= squares;
        }
        if any == 0 {
            return;
        }
        for (row, &squares) in column.iter().enumerate().take(len) {
            for square in Bitboard(squares) {
                visit(row, square);
            }
        }
    }

    /// Fills up the last vector with empty records, after the first `len`.
    #[inline(always)]
    pub fn pad(&mut self, len: usize) {
        for column in &mut self.columns {
            column[len..][..LANES].fill(0);
        }
    }

    /// The first `len` rows and their padding. A loop over them needs no bounds check and no tail.
    #[inline(always)]
    pub fn whole_vectors(&self, len: usize, lanes: usize) -> Range<usize> {
        0..len.min(ROWS - LANES).div_ceil(lanes) * lanes
    }
}
