//! The rows, columns and diagonals of the board, each as the bits of a word.
//!
//! A *window* is `k` neighbouring squares of a line. It is *open* to a player who could still win
//! with it.

use super::point::SIDE;
use super::{Point, Rules};

/// Rows, then columns, then the diagonals that rise to the right, then those that fall.
pub(crate) const LINES: usize = 6 * SIDE;

/// Where a square lies on one of the four lines through it.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub line: usize,
    pub bit: u32,
}

impl Place {
    #[inline]
    pub fn all_of(point: Point) -> [Self; 4] {
        let (column, row) = (point.column(), point.row());
        let place = |line, bit| Self { line, bit: bit as u32 };
        [
            place(row, column),
            place(SIDE + column, row),
            place(3 * SIDE + column - row, column),
            place(4 * SIDE + column + row, column),
        ]
    }
}

/// One line, as one player sees it. Squares in neither set are the opponent's, or off the board.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub own: u32,
    pub empty: u32,
}

impl Line {
    /// Whether a mark at `bit` is part of a winning run, or would be.
    #[inline]
    pub fn wins_at(self, bit: u32, rules: Rules) -> bool {
        let own = self.own | 1 << bit;
        let run = (own >> bit).trailing_ones() + (own << (u32::BITS - 1 - bit)).leading_ones() - 1;
        run == rules.k() || run > rules.k() && !rules.is_exact()
    }

    /// Whether the player has won on this line.
    pub fn is_won(self, rules: Rules) -> bool {
        Self { empty: 0, ..self }.open_windows(rules) != 0
    }

    /// Whether one more mark would win on this line.
    pub fn is_nearly_won(self, rules: Rules) -> bool {
        self.own.count_ones() >= rules.k() - 1
            && bits(self.empty).any(|bit| self.wins_at(bit, rules))
    }

    /// The first square of each open window.
    #[inline]
    pub fn open_windows(self, rules: Rules) -> u32 {
        if rules.k() > u32::BITS {
            return 0;
        }
        let usable = self.own | self.empty;
        let starts = (1..rules.k()).fold(usable, |starts, step| starts & usable >> step);
        // A mark just before or after the window would make the run too long.
        let too_long = self.own << 1 | self.own.unbounded_shr(rules.k());
        if rules.is_exact() { starts & !too_long } else { starts }
    }

    /// The squares of each open window that `bit` lies in.
    #[inline]
    pub fn open_windows_at(self, bit: u32, rules: Rules) -> impl Iterator<Item = u32> {
        let window = !u32::MAX.unbounded_shl(rules.k());
        let starts = self.open_windows(rules) & window.reverse_bits() >> (u32::BITS - 1 - bit);
        bits(starts).map(move |start| window << start)
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
