//! Gradient descent (Adam, in small batches) on the squared error of the predicted result.

use plyworks_chess::Color;

use super::model::{Formula, Vector};
use super::{Adam, SCALE, Sample, expected_points};
use crate::evaluation::weights::{Tapered, Weights};

const BATCH: usize = 4096;
/// The step at the start, in centipawns. It falls evenly to nothing.
const FIRST_STEP: f32 = 0.6;
/// Pulls each weight back to where it began, which keeps those of rare features from fitting noise.
/// It is divided by the number of samples.
const PULL: f32 = 0.003;

/// Both parts are White's.
struct Example {
    formula: Formula,
    target: f32,
}

impl Example {
    fn new(&Sample { position, target }: &Sample) -> Self {
        let position = position.unpack();
        let target = if position.turn() == Color::White { target } else { 1.0 - target };
        Self { formula: Formula::new(&position), target }
    }
}

/// The outcome of [`fit`].
#[derive(Clone, Debug)]
pub struct Fit {
    /// The new text of `weights.txt`.
    pub weights: String,
    /// The mean squared error on the samples that were held out.
    pub error: f32,
}

/// Improves the built-in weights, in `passes` over the samples.
pub fn fit(samples: &[Sample], held_out: &[Sample], passes: usize) -> Fit {
    let mut examples = Vec::from_iter(samples.iter().map(Example::new));
    let pull = PULL / examples.len() as f32;
    let start = built_in_weights();
    let mut weights = start.clone();
    let mut adam = Adam::new(2 * weights.len());
    let mut random = fastrand::Rng::with_seed(0);
    for pass in 0..passes {
        random.shuffle(&mut examples);
        let step = FIRST_STEP * (1.0 - pass as f32 / passes as f32);
        for batch in examples.chunks(BATCH) {
            let gradient = gradient(batch, &weights, &start, pull);
            adam.descend(gradient.as_flattened(), step, weights.as_flattened_mut());
        }
    }

    let round = |place: usize| Tapered::new(weights[place].map(|weight| weight.round() as i32));
    let weights_text = Weights(std::array::from_fn(round)).to_string();
    Fit { weights: weights_text, error: error(held_out, &weights) }
}

fn built_in_weights() -> Vector {
    Weights::built_in().0.iter().map(|weight| weight.parts().map(|part| part as f32)).collect()
}

fn error(samples: &[Sample], weights: &Vector) -> f32 {
    let miss = |example: Example| expected_points(example.formula.score(weights)) - example.target;
    let sum: f64 = samples.iter().map(|sample| f64::from(miss(Example::new(sample)).powi(2))).sum();
    sum as f32 / samples.len().max(1) as f32
}

fn gradient(batch: &[Example], weights: &Vector, start: &Vector, pull: f32) -> Vector {
    let back = |(now, then): (&[f32; 2], &[f32; 2])| [0, 1].map(|at| pull * (now[at] - then[at]));
    let mut gradient = weights.iter().zip(start).map(back).collect();
    for Example { formula, target } in batch {
        let expected = expected_points(formula.score(weights));
        let slope = 2.0 * (expected - target) * expected * (1.0 - expected) / SCALE;
        formula.add_gradient(weights, slope / batch.len() as f32, &mut gradient);
    }
    gradient
}

#[cfg(test)]
mod tests {
    use plyworks_chess::Position;

    use super::*;
    use crate::Handcrafted;

    fn random_positions() -> Vec<Position> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut step = |now: &Position| Some(now.after(*random.choice(now.legal_moves().iter())?));
        let mut game = |plies| {
            Vec::from_iter(std::iter::successors(Some(Position::start()), &mut step).take(plies))
        };
        (0..12).flat_map(|number| game(20 + 15 * number)).collect()
    }

    #[test]
    fn the_formula_is_the_evaluation_but_for_rounding() {
        let weights = built_in_weights();
        for position in random_positions() {
            let sign = if position.turn() == Color::White { 1 } else { -1 };
            let exact = (sign * Handcrafted::default().score(&position)) as f32;
            assert!((Formula::new(&position).score(&weights) - exact).abs() < 3.0, "{position}");
        }
    }

    #[test]
    fn the_fit_learns_a_planted_rule() {
        // Having the move is worth 30 more than usual.
        let plant = |position: &Position| Sample {
            position: position.packed(),
            target: expected_points((Handcrafted::default().score(position) + 30) as f32),
        };
        let planted = Vec::from_iter(random_positions().iter().map(plant));
        let [before, after] =
            [0, 40].map(|passes| fit(&planted.repeat(20), &planted, passes).error);
        assert!(after < before / 3.0, "{before}, then {after}");
    }
}
