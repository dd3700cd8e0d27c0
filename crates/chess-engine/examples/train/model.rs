//! The network in floating point, where it has a gradient.

use itertools::izip;
use plyworks_chess::Position;
use plyworks_chess_engine::tuning::{SCALE, expected_points};
use plyworks_chess_nnue::inputs::{INPUTS, Perspective};
use plyworks_chess_nnue::{BUCKETS, HIDDEN, HIDDEN_ONE, Network, OUTPUT_ONE, bucket};

/// A number for each hidden neuron.
pub type Row = [f32; HIDDEN];

/// The rows of a model: one for each input, the hidden biases, two for each bucket's output, and
/// one that begins with the output's biases.
pub const HIDDEN_BIAS: usize = INPUTS;
const OUTPUT: usize = HIDDEN_BIAS + 1;
const OUTPUT_BIAS: usize = OUTPUT + 2 * BUCKETS;
pub const ROWS: usize = OUTPUT_BIAS + 1;

/// The error is half the squared difference, and this much of the cross-entropy. The first alone
/// would not care by how much a won position is won.
const CROSS_ENTROPY: f32 = 0.08;

/// Weights, or the gradient of an error with respect to them.
pub struct Model(pub Vec<Row>);

impl Model {
    pub fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; ROWS])
    }

    /// The forward pass: both sides' activations before squaring, and the score in centipawns.
    #[inline(always)]
    pub fn forward(&self, position: &Position) -> ([Row; 2], f32) {
        let bucket = bucket(position);
        let mut clipped = [self.0[HIDDEN_BIAS]; 2];
        // A sum in one variable could not be vectorised, as the order of additions matters.
        let mut sums = [0.0; 16];
        for (side, perspective) in perspectives(position).into_iter().enumerate() {
            for input in perspective.inputs(position) {
                add(&mut clipped[side], &self.0[input]);
            }
            let mut terms = self.0[OUTPUT + 2 * bucket + side];
            for (term, neuron) in izip!(&mut terms, &mut clipped[side]) {
                *neuron = neuron.clamp(0.0, 1.0);
                *term *= *neuron * *neuron;
            }
            for part in terms.as_chunks().0 {
                add(&mut sums, part);
            }
        }
        (clipped, SCALE * (sums.iter().sum::<f32>() + self.0[OUTPUT_BIAS][bucket]))
    }

    /// Backpropagation: adds the gradient of the error in the expected points.
    #[inline(always)]
    pub fn backward(&self, position: &Position, target: f32, gradient: &mut Self) {
        let (bucket, (clipped, score)) = (bucket(position), self.forward(position));
        let points = expected_points(score);
        let slope = (points - target) * (points * (1.0 - points) + CROSS_ENTROPY);
        gradient.0[OUTPUT_BIAS][bucket] += slope;

        for (side, perspective) in perspectives(position).into_iter().enumerate() {
            let output = OUTPUT + 2 * bucket + side;
            let mut slopes = [0.0; HIDDEN];
            for (&neuron, &weight, of_weight, of_sum) in
                izip!(&clipped[side], &self.0[output], &mut gradient.0[output], &mut slopes)
            {
                *of_weight += slope * neuron * neuron;
                *of_sum = if neuron < 1.0 { slope * weight * 2.0 * neuron } else { 0.0 };
            }
            add(&mut gradient.0[HIDDEN_BIAS], &slopes);
            for input in perspective.inputs(position) {
                add(&mut gradient.0[input], &slopes);
            }
        }
    }

    /// Keeps every weight within what its whole number can hold.
    pub fn clip(&mut self) {
        let hidden = f32::from(i8::MAX) / f32::from(HIDDEN_ONE);
        let output = f32::from(i16::MAX / HIDDEN_ONE) / (OUTPUT_ONE as f32 * SCALE);
        for (at, row) in self.0[..OUTPUT_BIAS].iter_mut().enumerate() {
            let most = if at < OUTPUT { hidden } else { output };
            row.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        }
    }

    /// Quantisation: the file of the nearest network in whole numbers.
    pub fn quantise(&self) -> Vec<u8> {
        let hidden = self.0[..OUTPUT].as_flattened().iter();
        let output = (0..BUCKETS).flat_map(|bucket| {
            let weights = self.0[OUTPUT + 2 * bucket..][..2].as_flattened().iter();
            weights.map(|weight| weight * OUTPUT_ONE as f32).chain([self.0[OUTPUT_BIAS][bucket]])
        });
        Network::file(
            hidden.map(|weight| (weight * f32::from(HIDDEN_ONE)).round() as i8),
            output.map(|weight| (weight * SCALE).round() as i16),
        )
    }
}

#[inline(always)]
fn perspectives(position: &Position) -> [Perspective; 2] {
    [Perspective::new(position, position.turn()), Perspective::new(position, !position.turn())]
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], more: &[f32; N]) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random_model() -> (Model, Position) {
        let (mut model, mut random) = (Model::zero(), fastrand::Rng::with_seed(1));
        // These are whole numbers once quantised.
        model.0.as_flattened_mut().fill_with(|| f32::from(random.i8(-6..=6)) / 64.0);
        (model, "kiwipete".parse().unwrap())
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let (mut model, position) = random_model();
        let mut gradient = Model::zero();
        model.backward(&position, 0.9, &mut gradient);
        let input = perspectives(&position)[1].inputs(&position).next().unwrap();
        for row in [input, HIDDEN_BIAS, OUTPUT + 2 * bucket(&position), OUTPUT_BIAS] {
            for neuron in 0..HIDDEN {
                let mut error_after = |change: f32| {
                    model.0[row][neuron] += change;
                    let points = expected_points(model.forward(&position).1);
                    let cross_entropy = -0.9 * points.ln() - 0.1 * (1.0 - points).ln();
                    (points - 0.9).powi(2) / 2.0 + CROSS_ENTROPY * cross_entropy
                };
                let slope = (error_after(0.002) - error_after(-0.004)) / 0.004;
                error_after(0.002);
                assert!((slope - gradient.0[row][neuron]).abs() < 1e-4, "{row}, {neuron}");
            }
        }
    }

    #[test]
    fn the_network_in_whole_numbers_gives_the_models_score() {
        let (model, position) = random_model();
        let score = Network::from_bytes(&model.quantise()).unwrap().score(&position);
        assert!((model.forward(&position).1 - score as f32).abs() < 3.0, "{score}");
    }
}
