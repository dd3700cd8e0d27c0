//! What each feature is worth. The numbers are in `weights.txt`, which the tuner writes.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::sync::LazyLock;

use itertools::Itertools;

use super::OPENING_PHASE;
use super::features::{self, Feature, WEIGHT_COUNT};

/// A score for the middlegame and one for the endgame, between which the phase slides ("tapering").
///
/// Both sit in one integer, as `middle + end · 2³²`, so that one instruction adds or multiplies both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tapered(i64);

impl Tapered {
    #[inline(always)]
    pub fn new([middle, end]: [i32; 2]) -> Self {
        Self(i64::from(middle) + (i64::from(end) << 32))
    }

    #[inline(always)]
    pub fn parts(self) -> [i32; 2] {
        let middle = self.0 as i32;
        [middle, ((self.0 - i64::from(middle)) >> 32) as i32]
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self::new(self.parts().map(change))
    }

    #[inline(always)]
    pub fn at(self, phase: i32) -> i32 {
        let [middle, end] = self.parts();
        (middle * phase + end * (OPENING_PHASE - phase)) / OPENING_PHASE
    }
}

impl Add for Tapered {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Tapered {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Tapered {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, count: i32) -> Self {
        Self(self.0 * i64::from(count))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Weights(pub [Tapered; WEIGHT_COUNT]);

const BUILT_IN: &str = include_str!("weights.txt");

impl Weights {
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::read(BUILT_IN));
        &WEIGHTS
    }

    #[inline(always)]
    pub fn get(&self, feature: Feature, index: usize) -> Tapered {
        debug_assert!(index < feature.variants, "{}[{index}]", feature.name);
        self.0[feature.start + index]
    }

    /// A feature that the text lacks weighs nothing, so a new one can be added and then fitted.
    fn read(text: &str) -> Self {
        let pair = |word: &str| {
            let (middle, end) = word.split_once('/')?;
            Some(Tapered::new([middle.parse().ok()?, end.parse().ok()?]))
        };
        let mut weights = [Tapered::default(); WEIGHT_COUNT];
        let mut words = text.split_whitespace().peekable();
        while let Some(name) = words.next() {
            if let Some(feature) = features::ALL.iter().find(|feature| feature.name == name) {
                let values = words.peeking_take_while(|word| word.contains('/')).filter_map(pair);
                weights[feature.range()].iter_mut().set_from(values);
            }
        }
        Self(weights)
    }
}

/// The text of `weights.txt`.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Centipawns, as middlegame/endgame. Written by the tuner; see features.rs.\n")?;
        for feature in features::ALL {
            // A folded board is shown a rank to a line.
            let width = if feature.variants == 32 { 4 } else { 8 };
            for (row, weights) in self.0[feature.range()].chunks(width).enumerate() {
                write!(f, "{:18}", if row == 0 { feature.name } else { "" })?;
                for [middle, end] in weights.iter().map(|weight| weight.parts()) {
                    write!(f, " {:>9}", format!("{middle}/{end}"))?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_exactly_the_weights_of_the_features() {
        let written = Weights::built_in().to_string();
        itertools::assert_equal(written.split_whitespace(), BUILT_IN.split_whitespace());
    }
}
