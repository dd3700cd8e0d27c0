#![doc = include_str!("../README.md")]

mod marks;
mod size;
mod square;

#[doc(hidden)]
pub use marks::Diagram;
pub use marks::Mark;
pub use size::Size;
pub use square::{Origin, Square, column_name};

/// Why a text is not a size, a square of the board, or a position on it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text is not `WIDTHxHEIGHT` or a single number.
    #[error("`{0}` is not a size: write WIDTHxHEIGHT, such as 8x8")]
    NotASize(String),
    /// A side is zero.
    #[error("a board of size {0} has no squares")]
    Empty(String),
    /// A side does not fit 32 bits.
    #[error("a board of size {0} is too large")]
    TooLarge(String),
    /// The text is in neither notation for squares.
    #[error("`{0}` is not a square: write a name such as b3, or ROW,COLUMN such as 1,2")]
    NotASquare(String),
    /// A character is neither a mark nor an empty square.
    #[error("`{0}` is not a mark: write x, o, or . for an empty square")]
    UnknownMark(char),
    /// The rows do not make a board of this size.
    #[error(
        "a position on {0} has {height} rows of {width} squares, written from the top as in x.o/.x./...",
        height = .0.height(),
        width = .0.width()
    )]
    Shape(Size),
    /// The text may be a board, but does not say which.
    #[error("{0}")]
    Unclear(String),
    /// The square lies outside the board.
    #[error("`{text}` is not on a {size} board, which runs from {range}")]
    #[non_exhaustive]
    OffTheBoard {
        /// The square as written.
        text: String,
        /// The board.
        size: Size,
        /// Its first and last square, in the notation of `text`.
        range: String,
    },
}
