//! The fitted weights: for each feature, one for the opening and one for the ending.

use std::sync::LazyLock;

use itertools::Itertools;

use super::features::{self, FEATURES, FULL_PHASE};
use crate::position::Position;

/// The file counts in tenths of a point.
const SCALE: i32 = 10;

static WEIGHTS: LazyLock<[[i32; 2]; FEATURES]> = LazyLock::new(|| {
    let mut lines = include_str!("weights.txt").lines().filter(|line| !line.starts_with('#'));
    std::array::from_fn(|feature| {
        let words = lines.next().and_then(|line| line.split_whitespace().collect_array());
        let [name, opening, ending] = words.expect("each feature has a line of three words");
        assert_eq!(name, features::name(feature), "the features are in order");
        [opening, ending].map(|weight| weight.parse().expect("a weight is a whole number"))
    })
});

/// Blends the two sums by the number of pieces.
#[inline(always)]
pub(super) fn estimate(position: &Position) -> i32 {
    let (weights, mut opening, mut ending) = (&*WEIGHTS, 0, 0);
    features::count(
        position,
        #[inline(always)]
        |feature, count| {
            opening += weights[feature][0] * count;
            ending += weights[feature][1] * count;
        },
    );
    let phase = features::phase(position);
    (opening * phase + ending * (FULL_PHASE - phase)) / (FULL_PHASE * SCALE)
}
