//! Retrograde analysis for endgame tables: a byte for each position, on all cores.
//!
//! The textbook version keeps every position and every move. Here a position is only a number, and
//! the game works out the moves that lead to it. A game is solved one [`Space`] at a time, such as
//! all positions with the same pieces, the smallest first.
//!
//! ```
//! use plyworks_search::Limits;
//! use plyworks_search::retrograde::Value;
//! use plyworks_search::retrograde::dense::{self, Moves, Space};
//!
//! /// Each move takes one or two from a heap of less than 100, and whoever takes the last one wins.
//! struct Heaps;
//!
//! impl Space for Heaps {
//!     fn moves(&self, heap: usize) -> Option<Moves> {
//!         Some(Moves::new(heap.min(2) as u32, (heap == 0).then_some(Value::Loss(0))))
//!     }
//!
//!     fn predecessors(&self, heap: usize, visit: impl FnMut(usize)) {
//!         (heap + 1..100).take(2).for_each(visit);
//!     }
//! }
//!
//! let mut table = [0; 100];
//! dense::solve(&Heaps, &mut table, &Limits::default(), 1).unwrap();
//! assert_eq!(dense::value(table[10]), Value::Win(7));
//! ```

mod parallel;
mod rounds;

#[doc(hidden)]
pub use parallel::in_parallel;
pub use rounds::solve;

use super::Value;

/// The longest distance that a byte holds. That is just enough for five men in chess.
pub const MOST_PLIES: u32 = 254;

/// Positions that are numbered from 0, with few gaps.
///
/// Turns have to alternate, and a game has to end in a draw or in a loss for the player to move. So a
/// win is always an odd number of plies away, and a loss an even number.
pub trait Space: Sync {
    /// The moves of the position with this number; `None` if no legal position has it.
    fn moves(&self, index: usize) -> Option<Moves>;

    /// Visits a position once for each of its moves that lead to this one. It may visit numbers that
    /// no legal position has.
    #[doc(alias = "unmoves")]
    fn predecessors(&self, index: usize, visit: impl FnMut(usize));
}

/// What there is to know about a position's moves before its [`Space`] is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    inner: u8,
    best_exit: Option<Value>,
}

impl Moves {
    /// `inner` moves stay within the space, and `best_exit` is the value of the best of those that
    /// leave it, such as captures. Where the game is over, that is its result.
    ///
    /// # Panics
    ///
    /// With more than 250 inner moves, or with neither a move nor a result.
    #[inline]
    pub fn new(inner: u32, best_exit: Option<Value>) -> Self {
        assert!(inner <= 250 && (inner > 0 || best_exit.is_some()));
        Self { inner: inner as u8, best_exit }
    }
}

/// What a byte of a table stands for: 0 is a draw, and any other is 1 more than the distance.
#[inline]
pub fn value(byte: u8) -> Value {
    match u32::from(byte) {
        0 => Value::Draw,
        even if even % 2 == 0 => Value::Win(even - 1),
        odd => Value::Loss(odd - 1),
    }
}

/// The byte for a win or a loss in so many plies.
#[inline]
fn byte(plies: u32) -> Result<u8, crate::Stop> {
    u8::try_from(plies + 1).map_err(|_| crate::Stop::Depth)
}
