//! Least squares, by stochastic gradient descent.
//!
//! Most contents of a pattern are rare. So a weight is the sum of a part that all stages share and a
//! part of its own stage, and what is learnt in one stage carries over to the others.

use fastrand::Rng;
use plyworks_othello::fitting::{PatternSet, WEIGHTS_PER_DISC};

use crate::self_play::Sample;

/// The step of each pass over the samples. The last are small, so that the weights settle.
const LEARNING_RATES: [f32; 4] = [0.004, 0.002, 0.0008, 0.0002];

pub struct Regression {
    patterns: PatternSet,
    /// In discs.
    shared: Vec<f32>,
    stages: Vec<Vec<f32>>,
}

impl Regression {
    pub fn new(side: u32) -> Self {
        let patterns = PatternSet::new(side);
        let shared = vec![0.0; patterns.weights()];
        Self { stages: vec![shared.clone(); patterns.stages()], shared, patterns }
    }

    /// By how much the sample's margin exceeds its estimate. Also lists the weights that count.
    fn residual(&self, Sample { game, margin }: &Sample, features: &mut Vec<usize>) -> f32 {
        let stage = &self.stages[self.patterns.stage(game.empties() as i32)];
        features.clear();
        self.patterns.features(game, |weight| features.push(weight));
        margin - features.iter().map(|&weight| self.shared[weight] + stage[weight]).sum::<f32>()
    }

    /// The root of the mean square of the residuals.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let mut features = Vec::new();
        let square = |sample| f64::from(self.residual(sample, &mut features)).powi(2);
        (samples.iter().map(square).sum::<f64>() / samples.len() as f64).sqrt()
    }

    pub fn fit(&mut self, samples: &mut [Sample], random: &mut Rng) {
        let mut features = Vec::new();
        for rate in LEARNING_RATES {
            random.shuffle(samples);
            for sample in &*samples {
                let step = rate * self.residual(sample, &mut features);
                let stage = &mut self.stages[self.patterns.stage(sample.game.empties() as i32)];
                for &weight in &features {
                    self.shared[weight] += step;
                    stage[weight] += step;
                }
            }
        }
    }

    /// The weights as the evaluation reads them.
    pub fn file(&self) -> Vec<u8> {
        let changes = |(place, shared): (usize, f32)| {
            self.stages.iter().scan(0_i8, move |before, stage| {
                let weight = ((stage[place] + shared) * WEIGHTS_PER_DISC as f32).round() as i8;
                Some(weight.wrapping_sub(std::mem::replace(before, weight)).cast_unsigned())
            })
        };
        self.shared.iter().copied().enumerate().flat_map(changes).collect()
    }
}
