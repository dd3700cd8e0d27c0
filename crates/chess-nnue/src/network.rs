//! The weights, and the way from the accumulators to a score.

use std::sync::LazyLock;

use plyworks_chess::{Color, Position};

use crate::accumulator::Accumulator;
use crate::inputs::INPUTS;

/// Neurons of the hidden layer, for each side.
pub const HIDDEN: usize = 128;
/// The output has weights of its own for so many stages of the game.
pub const BUCKETS: usize = 4;

/// The whole number that stands for 1 in the hidden layer. A weight fits in a byte, and a square
/// in 16 bits.
pub const HIDDEN_ONE: i16 = 64;
/// The same for the output's weights, whose 1 is a centipawn.
pub const OUTPUT_ONE: i32 = 2;

/// No score goes beyond this, so none passes for a mate.
const MOST: i32 = 20_000;

/// A number for each hidden neuron, placed so that no vector straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Layer(pub [i16; HIDDEN]);

/// The weights of a network.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    /// What each input adds to the hidden layer.
    pub(crate) hidden: Box<[Layer; INPUTS]>,
    pub(crate) hidden_bias: Layer,
    /// For the mover's neurons, and the other side's.
    pub(crate) output: [[Layer; 2]; BUCKETS],
    /// In centipawns.
    pub(crate) output_bias: [i16; BUCKETS],
}

/// The stage of the game, by the number of men.
#[inline(always)]
pub fn bucket(position: &Position) -> usize {
    ((position.occupied().len() as usize - 1) * BUCKETS / 32).min(BUCKETS - 1)
}

impl Network {
    /// The engine's own, which has learned from its games against itself.
    #[inline]
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("network.bin")).expect("it has this shape")
        });
        &BUILT_IN
    }

    /// The score for the side to move, in centipawns, counted afresh.
    pub fn score(&self, position: &Position) -> i32 {
        let accumulators = Color::ALL.map(|color| Accumulator::new(self, position, color));
        self.output(position, &accumulators)
    }

    #[inline(always)]
    pub(crate) fn output(&self, position: &Position, accumulators: &[Accumulator; 2]) -> i32 {
        let (us, bucket) = (position.turn(), bucket(position));
        let [ours, theirs] = &self.output[bucket];
        let sum = weigh(&accumulators[us.index()].sums, ours)
            .wrapping_add(weigh(&accumulators[(!us).index()].sums, theirs));
        let score = sum / (i32::from(HIDDEN_ONE).pow(2) * OUTPUT_ONE);
        (score + i32::from(self.output_bias[bucket])).clamp(-MOST, MOST)
    }
}

/// Clips each sum to between 0 and 1 and squares it (SCReLU), and gives the weighted total.
///
/// The compiler turns this into vector instructions, provided that it has no overflow to check.
#[inline(always)]
fn weigh(sums: &Layer, weights: &Layer) -> i32 {
    let mut total = 0_i32;
    for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
        let clipped = sum.clamp(0, HIDDEN_ONE);
        let weighted = clipped.wrapping_mul(weight);
        total = total.wrapping_add(i32::from(weighted) * i32::from(clipped));
    }
    total
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Network({INPUTS} → {HIDDEN} × 2 → 1)")
    }
}
