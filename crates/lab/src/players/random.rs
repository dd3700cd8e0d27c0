//! The player `random`.

use fastrand::Rng;
use plyworks_registry::{Agent, Choice, Position, Turn};

use crate::{LabError, NamedMove};

pub struct RandomAgent(Rng);

impl RandomAgent {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }
}

impl Agent for RandomAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, LabError> {
        Ok(random_move(turn.position, &mut self.0).map(Choice::from))
    }
}

pub fn random_move(position: &Position, rng: &mut Rng) -> Option<NamedMove> {
    let mut moves = position.moves();
    // Drawn as a `u32`, so that a seed gives the same game on every kind of processor.
    (!moves.is_empty()).then(|| moves.swap_remove(rng.u32(..moves.len() as u32) as usize))
}
