//! Sets of squares as 64 bits, and the two operations on them that take most of the time.
//!
//! Bit 0 is a1, at the top left, and each row takes a byte. A smaller board lies in that corner.
//!
//! ```text
//!      a  b  c     h
//!  1   0  1  2  …  7
//!  2   8  9 10  … 15
//!  8  56 57 58  … 63
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod last_flips;
mod portable;

pub use last_flips::last_flips;
use plyworks_search::Cpu;

/// A set of squares.
pub type Bitboard = u64;

/// The difference between neighbours on a row, a column and the two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 9, 7];
pub const COLUMN_A: Bitboard = 0x0101_0101_0101_0101;
pub const COLUMN_H: Bitboard = COLUMN_A << 7;
/// For each step, where a disc can lie between two others. This keeps a line from wrapping round.
const BETWEEN: [Bitboard; 4] = {
    let inner = !(COLUMN_A | COLUMN_H);
    [inner, !0, inner, inner]
};

/// The squares in line with one square, for each step.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    /// Towards the higher bits.
    forth: [Bitboard; 4],
    back: [Bitboard; 4],
}

static RAYS: [Rays; 64] = {
    const fn ray(square: usize, (across, down): (i32, i32), sign: i32) -> Bitboard {
        let (mut column, mut row, mut ray) = (square as i32 % 8, square as i32 / 8, 0);
        loop {
            (column, row) = (column + sign * across, row + sign * down);
            if column < 0 || column > 7 || row < 0 || row > 7 {
                return ray;
            }
            ray |= 1 << (8 * row + column);
        }
    }
    let (mut rays, mut at) = ([Rays { forth: [0; 4], back: [0; 4] }; 64], 0);
    while at < 64 * 4 {
        let (square, direction) = (at / 4, [(1, 0), (0, 1), (1, 1), (-1, 1)][at % 4]);
        rays[square].forth[at % 4] = ray(square, direction, 1);
        rays[square].back[at % 4] = ray(square, direction, -1);
        at += 1;
    }
    rays
};

/// Finds moves and flips: along all four lines at once where the processor can, else one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(pub Cpu);

impl Kernel {
    /// The squares from which `own` would outflank some of `other`, whether empty or not.
    #[inline(always)]
    pub fn outflanking(self, own: Bitboard, other: Bitboard) -> Bitboard {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::of(self.0) {
            return avx2.outflanking(own, other);
        }
        portable::outflanking(own, other)
    }

    /// The discs that `own` turns over by playing on an empty square; none if that is no move.
    #[inline(always)]
    pub fn flips(self, own: Bitboard, other: Bitboard, square: u32) -> Bitboard {
        let rays = &RAYS[square as usize % 64];
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::of(self.0) {
            return avx2.flips(own, other, rays);
        }
        portable::flips(own, other, rays)
    }
}

/// The squares of a set, from a1 on.
#[inline(always)]
pub fn squares(mut set: Bitboard) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square)
    })
}

/// How many squares a set has.
#[inline(always)]
pub fn count(set: Bitboard) -> i32 {
    set.count_ones() as i32
}

/// The set, and all that touches it.
#[inline(always)]
pub const fn around(set: Bitboard) -> Bitboard {
    let wide = set | set << 1 & !COLUMN_A | set >> 1 & !COLUMN_H;
    wide | wide << 8 | wide >> 8
}

/// Swaps rows and columns: first within each block of 2×2, then of 4×4, then in the whole.
#[inline]
pub fn transposed(mut set: Bitboard) -> Bitboard {
    for (distance, upper_right) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differing = (set ^ set >> distance) & upper_right;
        set ^= differing | differing << distance;
    }
    set
}

#[test]
fn every_kind_of_processor_finds_the_same_moves_and_flips() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (discs, colors) = (random.u64(..) | random.u64(..), random.u64(..) & random.u64(..));
        let (own, other) = (discs & colors, discs & !colors);
        for kernel in Cpu::available().map(Kernel) {
            assert_eq!(kernel.outflanking(own, other), portable::outflanking(own, other));
            for square in squares(!discs) {
                let flips = kernel.flips(own, other, square);
                assert_eq!(flips, portable::flips(own, other, &RAYS[square as usize]));
                assert_eq!(flips != 0, kernel.outflanking(own, other) >> square & 1 == 1);
            }
        }
    }
}
