//! Why a question about tours cannot be asked. That no tour exists is an answer, not an error.

use plyworks_grid::{Size, Square};

/// Input that makes no sense, or is past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TourError {
    /// The board has more squares than the task can take.
    #[error("a {size} board has {} squares, and the limit for {task} is {most}", size.area())]
    #[non_exhaustive]
    TooLarge {
        /// The board.
        size: Size,
        /// What was asked.
        task: &'static str,
        /// The most squares that it takes.
        most: u64,
    },
    /// A square lies outside the board.
    #[error("{0} is not on a {1} board")]
    OffTheBoard(Square, Size),
    /// Two squares in a row are not a knight's move apart.
    #[error("{0} to {1} is not a knight's move")]
    NotAJump(Square, Square),
    /// A path comes back to a square.
    #[error("{0} has been visited already")]
    VisitedTwice(Square),
}

impl TourError {
    pub(crate) fn unless_within(size: Size, most: u64, task: &'static str) -> Result<(), Self> {
        if size.area() <= most { Ok(()) } else { Err(Self::TooLarge { size, task, most }) }
    }
}
