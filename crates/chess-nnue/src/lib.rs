//! An efficiently updatable neural network (NNUE) that evaluates chess positions.
//!
//! ```text
//!  the mover's view ── 768 inputs ──▶ hidden layer ─┐
//!                          (the same weights)       ├─▶ clip, square ─▶ weighted sum ─▶ score
//!  the other's view ── 768 inputs ──▶ hidden layer ─┘
//! ```
//!
//! An input stands for a kind of piece on a square, and is 1 or 0. A move changes at most four, so
//! the hidden layer's sums are kept as running totals, the *accumulators*. All of it is in whole
//! numbers, so every processor gives the same score.
//!
//! ```
//! use plyworks_chess_nnue::Network;
//!
//! let a_queen_up = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".parse()?;
//! assert!(Network::built_in().score(&a_queen_up) > 500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
