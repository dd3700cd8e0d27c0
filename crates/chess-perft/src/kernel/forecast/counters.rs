//! A small number on each of the 64 squares, all added at once.

use plyworks_chess::{Bitboard, Square};

use crate::kernel::lanes::count;

/// Bit-sliced counters: plane `k` holds the squares whose number has bit `k` set.
#[derive(Clone, Copy)]
pub struct Counters<const BITS: usize>(pub [Bitboard; BITS]);

impl<const BITS: usize> Counters<BITS> {
    pub const ZERO: Self = Self([Bitboard::EMPTY; BITS]);
    pub const MOST: u64 = (1 << BITS) - 1;

    /// Adds square by square, as a circuit would. Returns the squares whose sum does not fit.
    #[inline(always)]
    pub fn add<const FEWER: usize>(&mut self, other: Counters<FEWER>) -> Bitboard {
        let mut carry = Bitboard::EMPTY;
        for (bit, sum) in self.0.iter_mut().enumerate() {
            let (a, b) = (*sum, other.0.get(bit).copied().unwrap_or_default());
            (*sum, carry) = (a ^ b ^ carry, (a & b) | (carry & (a ^ b)));
        }
        carry
    }

    /// The number on one square.
    #[inline(always)]
    pub fn at(&self, square: Square) -> u64 {
        let mut number = 0;
        for (bit, plane) in self.0.iter().enumerate() {
            number |= (plane.0 >> square.index() & 1) << bit;
        }
        number
    }

    /// On some squares, the number becomes its distance from `MOST`.
    #[inline(always)]
    pub fn flipped_on(mut self, squares: Bitboard) -> Self {
        for plane in &mut self.0 {
            *plane ^= squares;
        }
        self
    }

    /// The squares whose number is `MOST`.
    #[inline(always)]
    pub fn full(&self) -> Bitboard {
        let mut full = Bitboard::ALL;
        for &plane in &self.0 {
            full &= plane;
        }
        full
    }

    /// The sum of the numbers on some squares.
    #[inline(always)]
    pub fn sum_on(&self, squares: Bitboard) -> u64 {
        let mut sum = 0;
        for (bit, &plane) in self.0.iter().enumerate() {
            sum += count(plane & squares) << bit;
        }
        sum
    }

    /// The sum over all squares of this number times the other.
    #[inline(always)]
    pub fn dot<const OTHER: usize>(&self, other: &Counters<OTHER>) -> u64 {
        let mut sum = 0;
        for (bit, &plane) in other.0.iter().enumerate() {
            sum += self.sum_on(plane) << bit;
        }
        sum
    }
}
