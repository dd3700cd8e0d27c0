//! Kingma and Ba's gradient descent: every weight moves at the same pace, however rare its feature.

use itertools::izip;

/// How slowly the averages of the gradient, and of its square, forget.
const MEMORY: [f32; 2] = [0.9, 0.999];

/// What the descent remembers of earlier gradients.
#[derive(Clone, Debug, PartialEq)]
pub struct Adam {
    /// For each weight, the running mean of its gradient.
    pub means: Vec<f32>,
    /// The same of the gradient's square.
    pub squares: Vec<f32>,
    /// How many steps have been taken.
    pub steps: u32,
}

impl Adam {
    /// For so many weights.
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], steps: 0 }
    }

    /// Moves each weight downhill, by about `step` at most.
    pub fn descend(&mut self, gradient: &[f32], step: f32, weights: &mut [f32]) {
        self.steps += 1;
        // The means begin at zero, and are too small by this factor.
        let filled = MEMORY.map(|memory| 1.0 - memory.powf(self.steps as f32));
        for (weight, &slope, mean, square) in
            izip!(weights, gradient, &mut self.means, &mut self.squares)
        {
            *mean += (1.0 - MEMORY[0]) * (slope - *mean);
            *square += (1.0 - MEMORY[1]) * (slope * slope - *square);
            *weight -= step * (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-12);
        }
    }
}
