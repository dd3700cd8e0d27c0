#![doc = include_str!("../README.md")]
//!
//! The search is [`plyworks_search::retrograde::dense`]. This crate tells it about chess, and keeps
//! what it finds.
//!
//! | File | Does |
//! |---|---|
//! | `ending.rs`, `men.rs` | which pieces there are, and where they stand |
//! | `kings.rs`, `index.rs` | a number for each position, shared by its mirror images |
//! | `moves.rs`, `unmoves.rs` | the moves from a position, and those that lead to it |
//! | `table.rs`, `tablebase.rs` | one table, and all those of a cache folder |
//! | `play.rs`, `fifty_moves.rs` | best play, and what the rules for a draw do to it |
//! | `summary.rs` | the shares won, drawn and lost, and the longest mates |

#![doc(hidden)]

mod ending;
mod fifty_moves;
mod index;
mod kings;
mod men;
mod moves;
mod play;
mod summary;
mod table;
mod tablebase;
mod unmoves;

pub use ending::{Ending, EndingError};
pub use summary::{Side, Summary};
pub use table::Table;
pub use tablebase::{Missing, Tablebase};

/// The most men in a table, kings included.
const MOST_MEN: usize = 5;

/// Tables with so many men take a moment, and are built when needed. Larger ones have to be asked for.
pub const FEW_MEN: usize = 4;
