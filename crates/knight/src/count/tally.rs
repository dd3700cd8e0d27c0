//! The kinds of number that a sweep can count with.

use num_bigint::BigUint;

pub trait Tally: Clone + Default + PartialEq + From<u8> + Into<BigUint> + Send + Sync {
    /// Adds, and says whether that overflowed.
    fn add(&mut self, other: &Self) -> bool;

    /// At most how much memory a number takes in a sweep of so many steps.
    fn bytes(_steps: usize) -> usize {
        size_of::<Self>()
    }
}

impl Tally for u64 {
    #[inline]
    fn add(&mut self, other: &Self) -> bool {
        let overflowed;
        (*self, overflowed) = self.overflowing_add(*other);
        overflowed
    }
}

impl Tally for u128 {
    #[inline]
    fn add(&mut self, other: &Self) -> bool {
        let overflowed;
        (*self, overflowed) = self.overflowing_add(*other);
        overflowed
    }
}

impl Tally for BigUint {
    fn add(&mut self, other: &Self) -> bool {
        *self += other;
        false
    }

    /// A step has at most ten choices, and so adds less than half a byte to the digits.
    fn bytes(steps: usize) -> usize {
        2 * size_of::<Self>() + steps / 2
    }
}
