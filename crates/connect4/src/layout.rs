//! Where the squares lie in a word, and the shifts that find lines there.
//!
//! ```text
//!  .  .  .  .  .  .  .     Each column has a spare bit on top, which is never a stone. No line
//!  5 12 19 26 33 40 47     can run through it into the next column, and a sum or a difference
//!  4 11 18 25 32 39 46     works on all columns at once without a carry between them.
//!  3 10 17 24 31 38 45
//!  2  9 16 23 30 37 44
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42
//! ```

use crate::bits::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout<B> {
    pub width: u32,
    pub height: u32,
    /// The lowest square of each column.
    pub bottom: B,
    /// Every square.
    pub board: B,
    /// The top row, and every second row below it.
    pub upper_rows: B,
}

impl Layout<u128> {
    /// `width × (height + 1)` must be at most 128.
    pub const fn new(width: u32, height: u32) -> Self {
        let (mut bottom, mut column) = (0, 0);
        while column < width {
            bottom |= 1 << (column * (height + 1));
            column += 1;
        }
        let one_column = (1 << height) - 1;
        let every_second = (u128::MAX / 3) << ((height - 1) % 2);
        let (board, upper_rows) = (bottom * one_column, bottom * (one_column & every_second));
        Self { width, height, bottom, board, upper_rows }
    }

    /// The same layout, if it fits.
    pub const fn in_one_word(self) -> Option<Layout<u64>> {
        let Self { width, height, bottom, board, upper_rows } = self;
        if width * (height + 1) > u64::BITS {
            return None;
        }
        let (bottom, board, upper_rows) = (bottom as u64, board as u64, upper_rows as u64);
        Some(Layout { width, height, bottom, board, upper_rows })
    }
}

impl<B: Bits> Layout<B> {
    /// The steps along a line: up, to the right, and along either diagonal.
    #[inline(always)]
    pub fn directions(&self) -> [u32; 4] {
        [1, self.height + 1, self.height, self.height + 2]
    }

    #[inline(always)]
    pub fn square(&self, column: u32, row: u32) -> B {
        B::narrowed(1).forth(column * (self.height + 1) + row)
    }

    #[inline(always)]
    pub fn column(&self, column: u32) -> B {
        self.square(column, self.height) - self.square(column, 0)
    }

    /// The column in which one square lies.
    #[inline(always)]
    pub fn column_index(&self, square: B) -> u32 {
        (square - B::narrowed(1)).count() / (self.height + 1)
    }

    /// The lowest empty square of each column.
    #[inline(always)]
    pub fn playable(&self, occupied: B) -> B {
        (occupied + self.bottom) & self.board
    }

    /// In each column, the squares above the lowest of `squares`.
    #[inline(always)]
    pub fn above(&self, squares: B) -> B {
        let capped = squares | self.bottom.forth(self.height);
        !((capped - self.bottom) ^ capped) & self.board
    }

    #[inline(always)]
    pub fn has_four(&self, stones: B) -> bool {
        self.directions().into_iter().fold(B::NONE, |all, step| all | starts(stones, step)).any()
    }

    /// The squares that are part of a four within `squares`.
    #[inline(always)]
    pub fn in_fours(&self, squares: B) -> B {
        let mut all = B::NONE;
        for step in self.directions() {
            let first = starts(squares, step);
            let first_two = first | first.forth(step);
            all = all | first_two | first_two.forth(2 * step);
        }
        all
    }

    /// The empty squares that would give `stones` a four.
    #[inline(always)]
    pub fn threats(&self, stones: B, occupied: B) -> B {
        let [_, slopes @ ..] = self.directions();
        let mut all = stones.forth(1) & stones.forth(2) & stones.forth(3);
        for step in slopes {
            let (before, after) = (stones.forth(step), stones.back(step));
            let two_before = before & stones.forth(2 * step);
            let two_after = after & stones.back(2 * step);
            all = all | two_before & (stones.forth(3 * step) | after);
            all = all | two_after & (stones.back(3 * step) | before);
        }
        all & (self.board ^ occupied)
    }

    /// With left and right swapped. The spare bits move too.
    #[inline(always)]
    pub fn mirrored(&self, squares: B) -> B {
        let (stride, first) = (self.height + 1, self.column(0) | self.square(0, self.height));
        (0..self.width)
            .fold(B::NONE, |all, column| all.forth(stride) | squares.back(column * stride) & first)
    }
}

/// The lowest bit of each four within `squares` that runs in the direction of `step`.
#[inline(always)]
pub fn starts<B: Bits>(squares: B, step: u32) -> B {
    let pairs = squares & squares.back(step);
    pairs & pairs.back(2 * step)
}
