//! Fits the evaluation's weights to the engine's own games. `examples/tune.rs` runs it.
//!
//! `play_game` yields quiet positions, each with the score of a short search and the result of
//! the game. `fit` then finds the weights that predict those best (the "Texel" method). Better
//! weights play better games, so the two steps are repeated.

mod fit;
mod model;
mod self_play;

use std::fmt;
use std::str::FromStr;

pub use fit::{Fit, fit};
use itertools::Itertools;
use plyworks_chess::Position;
pub use self_play::play_game;

/// A position and what became of it, both for White. As text: `FEN | centipawns | points`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    position: Position,
    score: i32,
    /// 1, ½ or 0.
    result: f32,
}

impl Sample {
    /// Grows by one with each move of the game.
    fn ply(&self) -> u64 {
        2 * u64::from(self.position.move_number()) + self.position.turn().index() as u64
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.position, self.score, self.result)
    }
}

/// A line that is not a [`Sample`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a sample as `FEN | centipawns | points`, with points from 0 to 1")]
#[non_exhaustive]
pub struct SampleError;

impl FromStr for Sample {
    type Err = SampleError;

    fn from_str(line: &str) -> Result<Self, SampleError> {
        let read = || {
            let (fen, score, result) = line.split('|').map(str::trim).collect_tuple()?;
            let result = result.parse().ok().filter(|result| (0.0..=1.0).contains(result))?;
            Some(Self { position: fen.parse().ok()?, score: score.parse().ok()?, result })
        };
        read().ok_or(SampleError)
    }
}
