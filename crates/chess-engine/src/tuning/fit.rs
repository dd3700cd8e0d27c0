//! Gradient descent (Adam, in small batches) on the squared error of the predicted result.

use itertools::izip;

use super::Sample;
use super::model::{Formula, Vector};
use crate::evaluation::weights::{Tapered, Weights};

/// A lead of this many centipawns is taken to score 73%. This is what fixes the size of a centipawn.
const SCALE: f32 = 140.0;
/// How much of a position's target comes from the rest of the game, for each ply that lies between.
const HINDSIGHT: f32 = 0.7;

const BATCH: usize = 4096;
/// The step at the start, in centipawns. It falls evenly to nothing.
const FIRST_STEP: f32 = 0.6;
/// How slowly Adam's averages of the gradient, and of its square, forget.
const MEMORY: [f32; 2] = [0.9, 0.999];
/// Pulls each weight back to where it began, which keeps those of rare features from fitting noise.
/// It is divided by the number of samples.
const PULL: f32 = 0.003;
/// One game in this many is kept out of the fit, to measure it.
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

/// The result of a game is true but noisy, since it hangs on every later blunder. A search's score
/// is steady but knows little more than the weights do. So the target is an average of the scores
/// that followed, the nearest counting most, with the result last (Sutton's TD(λ)).
fn examples_of_game(game: &[Sample]) -> impl Iterator<Item = Example> {
    let end = game.last().map(|last| (last.ply() + 1, last.result));
    game.iter().rev().scan(end.unwrap_or_default(), |(later_ply, target), sample| {
        let share = HINDSIGHT.powi((*later_ply - sample.ply()) as i32);
        *target = share * *target + (1.0 - share) * expected_result(sample.score as f32);
        *later_ply = sample.ply();
        Some(Example { formula: Formula::new(&sample.position), target: *target })
    })
}

/// Improves the built-in weights, in `passes` over the samples. Give each game's samples together, in
/// the order of play.
pub fn fit(samples: &[Sample], passes: usize) -> Fit {
    // Whole games are held out, as the positions of one are much alike.
    let (mut examples, mut held_out) = (Vec::new(), Vec::new());
    for (game, number) in samples.chunk_by(|one, next| one.ply() < next.ply()).zip(1..) {
        let set = if number % HELD_OUT == 0 { &mut held_out } else { &mut examples };
        set.extend(examples_of_game(game));
    }
    let pull = PULL / examples.len() as f32;
    let start = built_in_weights();
    let mut weights = start.clone();
    let mut adam = Adam::new(weights.len());
    let mut random = fastrand::Rng::with_seed(0);
    for pass in 0..passes {
        random.shuffle(&mut examples);
        let step = FIRST_STEP * (1.0 - pass as f32 / passes as f32);
        for batch in examples.chunks(BATCH) {
            adam.descend(&gradient(batch, &weights, &start, pull), step, &mut weights);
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

fn gradient(batch: &[Example], weights: &Vector, start: &Vector, pull: f32) -> Vector {
    let back = |(now, then): (&[f32; 2], &[f32; 2])| [0, 1].map(|at| pull * (now[at] - then[at]));
    let mut gradient = weights.iter().zip(start).map(back).collect();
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
    use crate::Handcrafted;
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
            let exact = (sign * Handcrafted::default().score(&position)) as f32;
            assert!((Formula::new(&position).score(&weights) - exact).abs() < 3.0, "{position}");
        }
    }

    #[test]
    fn the_fit_learns_a_planted_rule() {
        // Games of one position each, in which having the move is worth 30 more than usual.
        let plant = |sample: Sample| {
            let sign = if sample.position.turn() == Color::White { 1 } else { -1 };
            let score = sign * (Handcrafted::default().score(&sample.position) + 30);
            Sample { score, result: expected_result(score as f32), ..sample }
        };
        let mut planted: Vec<_> = samples().into_iter().map(plant).collect();
        planted.sort_by_key(|sample| std::cmp::Reverse(sample.ply()));
        let fit = fit(&planted.repeat(30), 40);
        assert!(fit.error_after < fit.error_before / 3.0, "{}", fit.error_after);
    }
}
