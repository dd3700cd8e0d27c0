#![doc = include_str!("../README.md")]

mod accumulator;
mod evaluation;
mod file;
#[doc(hidden)]
pub mod inputs;
mod network;

pub use evaluation::Nnue;
pub use network::Network;
#[doc(hidden)]
pub use network::{BUCKETS, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, bucket};
