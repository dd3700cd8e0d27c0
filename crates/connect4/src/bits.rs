//! A set of squares in one word: 64 bits where the board fits, and otherwise 128.

use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub trait Bits:
    Copy
    + Ord
    + Hash
    + Into<u128>
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;

    /// The low bits of a wider set.
    fn narrowed(bits: u128) -> Self;
    /// Shifted towards the higher bits.
    fn forth(self, steps: u32) -> Self;
    /// Shifted towards the lower bits.
    fn back(self, steps: u32) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self != self.lowest()
    }

    /// Each square, as a set of its own.
    #[inline(always)]
    fn squares(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let square = self.lowest();
                self = self ^ square;
                square.any().then_some(square)
            },
        )
    }
}

macro_rules! bits_for {
    ($($word:ty)+) => {$(
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrowed(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn forth(self, steps: u32) -> Self {
                self.unbounded_shl(steps)
            }

            #[inline(always)]
            fn back(self, steps: u32) -> Self {
                self.unbounded_shr(steps)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    )+};
}

bits_for!(u64 u128);
