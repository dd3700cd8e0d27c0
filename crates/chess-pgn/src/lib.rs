#![doc = include_str!("../README.md")]
//!
//! A file passes through four stages. The text crate decodes it, and `split` finds the games.
//! Then, for each game by itself, `tokens` cuts the text into words and `replay` plays them.

mod check;
mod cursor;
mod game;
mod header;
mod line;
mod marks;
mod note;
mod reader;
mod records;
mod replay;
mod result;
mod split;
mod tokens;
mod write;

#[doc(hidden)]
pub use check::Digest;
pub use game::Game;
pub use line::{AnnotatedMove, BadLine, Line, Notes};
pub use note::Note;
#[doc(inline)]
pub use plyworks_text::{Encoding, UnknownEncoding, read_text};
pub use reader::Reader;
pub use records::read_records;
pub use replay::{Entry, play_moves};
pub use result::GameResult;

/// The most text that one game may have. A heavily annotated one has a hundredth of this.
pub const MAX_GAME_BYTES: usize = 16 << 20;

/// How deep variations may lie inside one another. Opening repertoires reach a few dozen.
pub const MAX_NESTING: usize = 1000;
