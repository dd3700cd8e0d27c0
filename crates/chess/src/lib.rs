//! The rules and notation of chess and Chess960, on bitboards.
//!
//! A [`Position`] is a small value that knows its legal moves. [`Chess`] adds the history that
//! repetition needs, and is the game that the searches play.
//!
//! ```
//! use plyworks_chess::{Chess, Status};
//! use plyworks_search::{Game, Notation};
//!
//! let mut game = Chess::default();
//! assert_eq!(game.moves().len(), 20);
//! for name in ["f3", "e5", "g4", "Qh4#"] {
//!     game.play(game.read_move(name)?);
//! }
//! assert_eq!(game.status(), Status::Checkmate);
//! # Ok::<(), plyworks_search::MoveError>(())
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
mod square;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use castling::{Castling, Wing};
pub use game::{Chess, Claim, Status};
pub use move_set::{MoveList, MoveSet};
pub use moves::{Move, MoveKind};
pub use piece::{Color, Piece, Role};
pub use position::{PackedPosition, Position, PositionError, Selection, Setup};
pub use square::Square;
