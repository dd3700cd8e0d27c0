//! Moves that are known, and need no search.

use std::panic::RefUnwindSafe;

use crate::{NamedMove, Position};

/// A collection of openings.
pub trait OpeningBook: Send + Sync + RefUnwindSafe {
    /// One of the moves that the book has for this position, chosen by the seed.
    fn choose(&self, position: &Position, seed: u64) -> Option<NamedMove>;
}
