//! Positions and moves as text: written in the standard way, and read as people write them.
//!
//! An ordinary spelling gives the same result as a clean one. What is ambiguous or wrong is refused
//! with its cause.
//!
//! ```
//! use plyworks_chess::notation::{Record, read_move, san};
//!
//! let position = Record::read(r#"[FEN "4k3/8/8/b7/8/2N5/8/4K1N1 w – –"]"#)?.position;
//! for text in ["Ne2", "♘e2", "Ng1–e2!?", "g1e2", "ne2"] {
//!     assert_eq!(san(&position, read_move(&position, text)?), "Ne2");
//! }
//! assert_eq!(
//!     read_move(&position, "Nd5").unwrap_err().to_string(),
//!     "Nd5: the knight on c3 is pinned to its king by the bishop on a5 \
//!      (did you mean Nf3, Ne2 or Nh3?)"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fen;
mod letters;
mod read;
mod typography;
mod write;

pub use fen::{FenError, Operation, Record};
pub use letters::{Letters, UnknownLetters};
#[doc(hidden)]
pub use plyworks_text::excerpt;
pub use read::{BadMove, MoveReader, looks_like_move, read_move, read_uci};
pub use typography::plain_char;
pub use write::{line, move_number, san, san_in, uci};
