//! Fits the weights of the handcrafted evaluation (the "Texel" method). `examples/train` plays the
//! games, turns them into samples, and trains the network on the same ones.

mod adam;
mod fit;
mod model;

pub use adam::Adam;
pub use fit::{Fit, fit};
use plyworks_chess::PackedPosition;

/// A lead of this many centipawns is taken to score 73%. This is what fixes the size of a centipawn.
pub const SCALE: f32 = 140.0;

/// A position, and the points that the side to move can expect from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// It is quiet: an evaluation is not meant to foresee captures.
    pub position: PackedPosition,
    /// From 0 to 1.
    pub target: f32,
}

/// The points that a lead is worth, from 0 to 1.
#[inline]
pub fn expected_points(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / SCALE).exp())
}
