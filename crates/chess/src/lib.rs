#![doc = include_str!("../README.md")]
//!
//! In Rust, with that feature:
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! # use plyworks_chess::Position;
//! let json = serde_json::to_string(&Position::start()).unwrap();
//! assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), Position::start());
//! # }
//! ```

pub mod attacks;
pub mod notation;

mod bitboard;
mod castling;
mod game;
mod move_set;
mod moves;
mod piece;
mod position;
#[cfg(feature = "serde")]
mod serialize;
mod square;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use castling::{Castling, Wing};
pub use game::{Chess, Claim, DRAWN_CLOCK, FIFTY_MOVES, Status};
pub use move_set::{MoveList, MoveSet};
pub use moves::{Move, MoveKind};
pub use piece::{Color, Piece, Role};
pub use plyworks_search::{Game, MoveError, Notation, Outcome};
pub use position::{IllegalMove, PackedPosition, Position, PositionError, Selection, Setup};
pub use square::{Square, UnknownSquare};
