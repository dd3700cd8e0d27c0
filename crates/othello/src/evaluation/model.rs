//! Patterns with their weights.
//!
//! A file of weights, which the example `fit_othello` writes, has a signed byte for each stage of
//! each weight. It is the change since the stage before, modulo 256, which compresses well.

use std::sync::{Arc, LazyLock};

use super::{DISC, PatternSet};
use crate::bitboard::count;
use crate::rules::{Position, Rules};

/// A weight of 1 is this part of a disc.
pub const WEIGHTS_PER_DISC: i32 = 5;

/// The estimate of one size of board.
pub struct Model {
    patterns: PatternSet,
    /// For each stage, a weight for each entry of the tables.
    stages: Vec<Vec<i8>>,
}

impl Model {
    /// The patterns of a board with this side, and the weights of a file.
    pub fn new(side: u32, file: &[u8]) -> Self {
        let patterns = PatternSet::new(side);
        assert_eq!(
            file.len(),
            patterns.stages() * patterns.weights(),
            "the file fits the patterns"
        );
        let stages = patterns.stages();
        let weight = |place: u32, stage: usize| {
            let changes = &file[place as usize * stages..][..=stage];
            changes.iter().fold(0_i8, |sum, change| sum.wrapping_add(change.cast_signed()))
        };
        let spread = |stage| patterns.weight_of_entry.iter().map(|&at| weight(at, stage)).collect();
        Self { stages: (0..stages).map(spread).collect(), patterns }
    }

    /// The built-in model for a board, if it has one.
    #[inline]
    pub(crate) fn fitted(rules: &Rules) -> Option<&'static Arc<Self>> {
        static SIX: LazyLock<Arc<Model>> =
            LazyLock::new(|| Model::new(6, include_bytes!("weights-6x6.bin")).into());
        static EIGHT: LazyLock<Arc<Model>> =
            LazyLock::new(|| Model::new(8, include_bytes!("weights-8x8.bin")).into());
        match (rules.width, rules.height) {
            (6, 6) => Some(&SIX),
            (8, 8) => Some(&EIGHT),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn estimate(&self, rules: &Rules, position: &Position) -> i32 {
        let weights = &self.stages[self.patterns.stage(count(rules.empties(position)))][..];
        let mut total = 0;
        self.patterns.entries(
            rules,
            position,
            #[inline(always)]
            |entry| total += i32::from(weights[entry]),
        );
        total * (DISC / WEIGHTS_PER_DISC)
    }
}
