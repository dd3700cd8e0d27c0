//! Gradient descent (Adam, in small batches) on the squared error of the predicted result.

use itertools::izip;

use super::Sample;
use super::model::{Formula, Vector};
use crate::evaluation::weights::{Tapered, Weights};

/// A lead of this many centipawns is taken to score 73%. This is what fixes the size of a centipawn.
const SCALE: f32 = 140.0;
/// The result says what is true, and the search's score says it with less noise. The target is a mix.
const RESULT_SHARE: f32 = 0.4;

const BATCH: usize = 4096;
/// The step at the start, in centipawns. It falls evenly to nothing.
const FIRST_STEP: f32 = 0.6;
/// How slowly Adam's averages of the gradient, and of its square, forget.
const MEMORY: [f32; 2] = [0.9, 0.999];
/// Pulls each weight back to where it began, which keeps those of rare features from fitting noise.
const PULL: f32 = 6e-9;
/// One sample in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 20;

/// The outcome of [`fit`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fit {
    /// The new text of `weights.txt`.
    pub weights: String,
    /// The mean squared error of the built-in weights, on the samples that were held out.
    pub error_before: f32,
    /// The same, of the new weights.
    pub error_after: f32,
}

struct Example {
    formula: Formula,
    target: f32,
}

impl Example {
    fn new(sample: Sample) -> Self {
        let foreseen = expected_result(sample.score as f32);
        let target = RESULT_SHARE * sample.result + (1.0 - RESULT_SHARE) * foreseen;
        Self { formula: Formula::new(&sample.position), target }
    }
}

/// Improves the built-in weights, in `passes` over the samples. Give each game's samples together.
pub fn fit(samples: impl IntoIterator<Item = Sample>, passes: usize) -> Fit {
    let mut examples: Vec<Example> = samples.into_iter().map(Example::new).collect();
    // Whole games are held out, as the positions of one are much alike.
    let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);
    let start = built_in_weights();
    let mut weights = start.clone();
    let mut adam = Adam::new(weights.len());
    let mut random = fastrand::Rng::with_seed(0);
    for pass in 0..passes {
        random.shuffle(&mut examples);
        let step = FIRST_STEP * (1.0 - pass as f32 / passes as f32);
        for batch in examples.chunks(BATCH) {
            adam.descend(&gradient(batch, &weights, &start), step, &mut weights);
        }
    }

    let round = |place: usize| Tapered::new(weights[place].map(|weight| weight.round() as i32));
    Fit {
        weights: Weights(std::array::from_fn(round)).to_string(),
        error_before: error(&held_out, &start),
        error_after: error(&held_out, &weights),
    }
}

fn built_in_weights() -> Vector {
    Weights::built_in().0.iter().map(|weight| weight.parts().map(|part| part as f32)).collect()
}

fn expected_result(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

fn error(examples: &[Example], weights: &Vector) -> f32 {
    let miss = |example: &Example| expected_result(example.formula.score(weights)) - example.target;
    let sum: f64 = examples.iter().map(|example| f64::from(miss(example).powi(2))).sum();
    sum as f32 / examples.len().max(1) as f32
}

fn gradient(batch: &[Example], weights: &Vector, start: &Vector) -> Vector {
    let pull = |(now, then): (&[f32; 2], &[f32; 2])| [0, 1].map(|at| PULL * (now[at] - then[at]));
    let mut gradient = weights.iter().zip(start).map(pull).collect();
    for Example { formula, target } in batch {
        let expected = expected_result(formula.score(weights));
        let slope = 2.0 * (expected - target) * expected * (1.0 - expected) / SCALE;
        formula.add_gradient(weights, slope / batch.len() as f32, &mut gradient);
    }
    gradient
}

/// Kingma and Ba's method: every weight moves at the same pace, however rare its feature.
struct Adam {
    /// For each number: the running means of its gradient and of the square of that.
    means: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    fn new(weights: usize) -> Self {
        Self { means: vec![[0.0; 2]; 2 * weights], steps: 0 }
    }

    fn descend(&mut self, gradient: &Vector, step: f32, weights: &mut Vector) {
        self.steps += 1;
        // The means begin at zero, and are too small by this factor.
        let filled = MEMORY.map(|memory| 1.0 - memory.powi(self.steps));
        for (weight, &slope, [mean, square]) in
            izip!(weights.as_flattened_mut(), gradient.as_flattened(), &mut self.means)
        {
            *mean += (1.0 - MEMORY[0]) * (slope - *mean);
            *square += (1.0 - MEMORY[1]) * (slope * slope - *square);
            *weight -= step * (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-12);
        }
    }
}

#[cfg(test)]
mod tests {
    use plyworks_chess::Color;

    use super::*;
    use crate::Judgement;
    use crate::tuning::play_game;

    fn samples() -> Vec<Sample> {
        (0..6).flat_map(|seed| play_game(seed, 200)).collect()
    }

    #[test]
    fn the_formula_is_the_evaluation_but_for_rounding() {
        let weights = built_in_weights();
        let samples = samples();
        assert!(samples.len() > 100);
        for sample in samples {
            assert_eq!(sample.to_string().parse(), Ok(sample));
            let position = sample.position;
            let sign = if position.turn() == Color::White { 1 } else { -1 };
            let exact = (sign * Judgement::default().score(&position)) as f32;
            assert!((Formula::new(&position).score(&weights) - exact).abs() < 3.0, "{position}");
        }
    }

    #[test]
    fn the_fit_learns_a_planted_rule() {
        // In these samples having the move is worth much more than the built-in weights say.
        let plant = |sample: Sample| {
            let sign = if sample.position.turn() == Color::White { 1 } else { -1 };
            let score = sign * (Judgement::default().score(&sample.position) + 60);
            Sample { score, result: expected_result(score as f32), ..sample }
        };
        let fit = fit(samples().into_iter().cycle().take(2000).map(plant), 300);
        assert!(fit.error_after < fit.error_before / 10.0, "{fit:?}");
    }
}
