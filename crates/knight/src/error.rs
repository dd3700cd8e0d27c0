//! Why a question about tours cannot be asked. That no tour exists is an answer, not an error.

use plyworks_grid::{GridError, Size, Square};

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
    /// A tour is to touch a hole.
    #[error("{0} is a hole, where the knight cannot stand")]
    Hole(Square),
    /// The board has no square left.
    #[error("every square of the board is a hole")]
    OnlyHoles,
    /// The board's shorter side is too long for counting.
    #[error("a {0} board is too wide to count its tours: the shorter side may be at most {1}")]
    TooWide(Size, u32),
    /// Construction was asked for more than it does.
    #[error("construction takes no holes, given end or given moves: use the method `auto`")]
    NotConstructible,
    /// The text is not an order of the eight jumps.
    #[error(
        "`{0}` is not a move order: name each of the 8 jumps once, by its digit (01234567) or as \
         RIGHT,UP (\"1,2 2,1 2,-1 ...\")"
    )]
    NotAnOrder(String),
    /// A text is not the drawing of a board, or not a tour in any known form.
    #[error("{0}")]
    Unreadable(String),
    /// A text is not a size or a square.
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl TourError {
    pub(crate) fn unless_within(size: Size, most: u64, task: &'static str) -> Result<(), Self> {
        if size.area() <= most { Ok(()) } else { Err(Self::TooLarge { size, task, most }) }
    }
}
