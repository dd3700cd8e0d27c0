//! Positions and moves as text: FEN, SAN and UCI.

mod fen;
mod moves;

pub use fen::FenError;
pub use moves::{read_move, read_uci, san, uci};
