//! Gradient descent on the network, an epoch at a time.

use anyhow::{Result, ensure};
use plyworks_chess_engine::tuning::{Adam, Sample};
use plyworks_chess_nnue::HIDDEN;
use plyworks_chess_nnue::inputs::INPUTS;
use plyworks_search::Cpu;
use rayon::prelude::*;

use crate::model::{HIDDEN_BIAS, Model, ROWS, Row, add};
use crate::samples::neighbour;

const BATCH: usize = 8192;
/// A batch is split into so many jobs on any number of threads, so that a run can be repeated.
const JOBS: usize = 4;
/// The step at the start. It falls evenly to nothing.
const FIRST_STEP: f32 = 0.005;
/// The share of the samples for which a neighbour stands in. It falls likewise.
const NEIGHBOURS: f32 = 0.5;
/// Pulls each weight towards 0, by this share of the step.
const WEIGHT_DECAY: f32 = 0.1;

/// An input's weights are learned as a sum ("factorisation"): a row of its own, one for its kind
/// of piece, one for that kind on its file, and one for that kind on its rank. So a rare square
/// gains from what the common ones have taught.
const SHARED_PER_KIND: usize = 1 + 8 + 8;
const SHARED_ROWS: usize = INPUTS / 64 * SHARED_PER_KIND;

fn shared_rows(input: usize) -> [usize; 3] {
    let (first, square) = (ROWS + input / 64 * SHARED_PER_KIND, input % 64);
    [first, first + 1 + square % 8, first + 9 + square / 8]
}

pub struct Trainer<'a> {
    samples: &'a [Sample],
    epochs: u32,
    /// The model's rows, and then the shared ones.
    parameters: Vec<Row>,
    adam: Adam,
}

impl<'a> Trainer<'a> {
    pub fn new(samples: &'a [Sample], epochs: u32) -> Self {
        // Neurons that began alike would stay alike, and one that is never above 0 learns nothing.
        let mut random = fastrand::Rng::with_seed(0);
        let mut parameters = vec![[0.0; HIDDEN]; ROWS + SHARED_ROWS];
        parameters[..ROWS].as_flattened_mut().fill_with(|| (random.f32() - 0.5) / 10.0);
        parameters[HIDDEN_BIAS].fill(0.1);
        Self { samples, epochs, adam: Adam::new(parameters.as_flattened().len()), parameters }
    }

    /// The network as it stands.
    pub fn model(&self) -> Model {
        let mut model = Model(self.parameters[..ROWS].to_vec());
        for (input, row) in model.0[..INPUTS].iter_mut().enumerate() {
            shared_rows(input).into_iter().for_each(|shared| add(row, &self.parameters[shared]));
        }
        model.clip();
        model
    }

    /// Makes the next pass over the samples, if one is left, and gives its number.
    pub fn epoch(&mut self) -> Option<u32> {
        let batches = self.samples.len().div_ceil(BATCH) as u32;
        let epoch = Some(self.adam.steps / batches + 1).filter(|&next| next <= self.epochs)?;
        let mut order = Vec::from_iter(0..self.samples.len());
        fastrand::Rng::with_seed(epoch.into()).shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let left = 1.0 - self.adam.steps as f32 / (self.epochs as f32 * batches as f32);
            let step = FIRST_STEP * left;
            let gradient = self.gradient(batch, NEIGHBOURS * left);
            let parameters = self.parameters.as_flattened_mut();
            self.adam.descend(gradient.as_flattened(), step, parameters);
            parameters.iter_mut().for_each(|weight| *weight *= 1.0 - step * WEIGHT_DECAY);
        }
        Some(epoch)
    }

    fn gradient(&self, batch: &[usize], neighbours: f32) -> Vec<Row> {
        let model = self.model();
        let of_job = |job: &[usize]| {
            let mut random =
                fastrand::Rng::with_seed(job[0] as u64 ^ u64::from(self.adam.steps) << 32);
            // Fetched together, the samples' waits for memory overlap.
            let samples = Vec::from_iter(job.iter().map(|&at| self.samples[at]));
            let mut gradient = Model::zero();
            Cpu::best().run(
                #[inline(always)]
                || {
                    for sample in samples {
                        let (mut position, mut target) = (sample.position.unpack(), sample.target);
                        if random.f32() < neighbours {
                            (position, target) = neighbour(position, target, &mut random);
                        }
                        model.backward(&position, target, &mut gradient);
                    }
                },
            );
            gradient
        };
        let mut gradient = vec![[0.0; HIDDEN]; self.parameters.len()];
        for part in batch.par_chunks(BATCH / JOBS).map(of_job).collect::<Vec<_>>() {
            gradient.iter_mut().zip(&part.0).for_each(|(sum, row)| add(sum, row));
        }
        for input in 0..INPUTS {
            let own = gradient[input];
            shared_rows(input).into_iter().for_each(|shared| add(&mut gradient[shared], &own));
        }
        gradient
    }

    /// All that it takes to go on: a line that says which run it is, the steps, and every number.
    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = [self.parameters.as_flattened(), &self.adam.means, &self.adam.squares];
        let words = numbers.into_iter().flatten().map(|number| number.to_bits());
        let words = std::iter::once(self.adam.steps).chain(words);
        self.heading().bytes().chain(words.flat_map(u32::to_le_bytes)).collect()
    }

    pub fn resume(&mut self, checkpoint: &[u8]) -> Result<()> {
        let heading = self.heading();
        ensure!(
            checkpoint.starts_with(heading.as_bytes())
                && checkpoint.len() == self.checkpoint().len(),
            "it is of a run with other games or epochs; delete it to begin again"
        );
        let mut words =
            checkpoint[heading.len()..].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        self.adam.steps = words.next().unwrap_or_default();
        let numbers =
            [self.parameters.as_flattened_mut(), &mut self.adam.means, &mut self.adam.squares];
        numbers
            .into_iter()
            .flatten()
            .zip(words)
            .for_each(|(number, word)| *number = f32::from_bits(word));
        Ok(())
    }

    fn heading(&self) -> String {
        format!("plyworks training 1: {} positions, {} epochs\n", self.samples.len(), self.epochs)
    }
}

#[cfg(test)]
mod tests {
    use plyworks_chess_engine::Handcrafted;

    use super::*;
    use crate::samples::Samples;
    use crate::self_play::play_game;

    fn samples() -> Samples {
        let mut samples = Samples::default();
        (2..8).for_each(|seed| samples.add(&play_game(Handcrafted::default(), seed, 20)));
        samples.held_out = samples.training.clone();
        samples
    }

    #[test]
    fn training_lowers_the_error() {
        let samples = samples();
        let mut trainer = Trainer::new(&samples.training, 60);
        let error = |model: Model| samples.error(|position| model.forward(position).1);
        let before = error(trainer.model());
        while trainer.epoch().is_some() {}
        assert!(error(trainer.model()) < before / 2.0);
    }

    #[test]
    fn a_run_that_is_resumed_ends_as_one_that_was_never_stopped() {
        let samples = samples().training;
        let [mut whole, mut resumed] = [(); 2].map(|()| Trainer::new(&samples, 3));
        whole.epoch();
        resumed.resume(&whole.checkpoint()).unwrap();
        for trainer in [&mut whole, &mut resumed] {
            assert_eq!(Vec::from_iter(std::iter::from_fn(|| trainer.epoch())), [2, 3]);
        }
        assert!(whole.checkpoint() == resumed.checkpoint());
        assert!(Trainer::new(&samples[1..], 3).resume(&whole.checkpoint()).is_err());
    }
}
