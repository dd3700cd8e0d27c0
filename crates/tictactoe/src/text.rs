//! Boards of any size as text: `x.o/.x./...` and `b2`.

use plyworks_grid::{GridError, Mark, Origin, Size, Square};
use plyworks_registry::split_squares;
use plyworks_search::{MoveError, Player};

/// On a larger board, `12` could be a cell, or a row and a column.
const MOST_NUMBERED_CELLS: u64 = 9;

/// Why a text is not a position that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The rows are not those of the board.
    #[error(transparent)]
    Rows(#[from] GridError),
    /// The players cannot have taken turns.
    #[error("with {x} of X and {o} of O on the board, it cannot be {to_move}'s turn")]
    #[non_exhaustive]
    Counts {
        /// X's marks.
        x: usize,
        /// O's marks.
        o: usize,
        /// `X` or `O`.
        to_move: char,
    },
    /// Each player has a line.
    #[error("X and O both have a winning line, but the first one ends the game")]
    TwoWinners,
    /// The player named has a line, and yet the other has moved since.
    #[error("{0} has a winning line, and the game cannot have gone on after that")]
    PlayedOn(char),
    /// Whichever mark of the player named came last, there was a line before it.
    #[error(
        "no single move can have made {0}'s winning lines, so the game would have ended sooner"
    )]
    NoLastMove(char),
}

/// The marked squares.
pub fn read_marks(text: &str, size: Size) -> Result<Vec<(Square, Player)>, PositionError> {
    let player = |mark| if mark == Mark::X { Player::First } else { Player::Second };
    Ok(size.read_marks(text)?.into_iter().map(|(square, mark)| (square, player(mark))).collect())
}

/// Splits a list of squares. Three digits or more in a row are cells, where those have numbers.
pub fn split_moves(list: &str, size: Size) -> Vec<&str> {
    let cells = |word| {
        let is_run = str::len(word) > 2 && word.bytes().all(|byte| byte.is_ascii_digit());
        word.split_inclusive(move |_| is_run && size.area() <= MOST_NUMBERED_CELLS)
    };
    split_squares(list).into_iter().flat_map(cells).collect()
}

/// Reads a square, or on a small board the number of a cell in reading order.
fn read_square(text: &str, size: Size, origin: Origin) -> Result<Square, MoveError> {
    let (&[digit @ b'0'..=b'9'], ..=MOST_NUMBERED_CELLS) = (text.trim().as_bytes(), size.area())
    else {
        return size.read_square(text, origin).map_err(MoveError::new);
    };
    let (number, first) = (usize::from(digit - b'0'), origin as usize);
    number.checked_sub(first).and_then(|index| size.squares().nth(index)).ok_or_else(|| {
        let last = size.area() as usize - 1 + first;
        let hint = if number == 0 { ", or add --origin 0" } else { "" };
        MoveError::new(format!("`{number}` is not a cell: write one from {first} to {last}{hint}"))
    })
}

/// Reads a square, and asks `if_empty` for the move to it.
pub fn read_move<M>(
    text: &str,
    size: Size,
    origin: Origin,
    if_empty: impl Fn(Square) -> Option<M>,
) -> Result<M, MoveError> {
    let square = read_square(text, size, origin)?;
    let taken = || MoveError::new(format!("{} is taken", size.both_names(square, origin)));
    if_empty(square).ok_or_else(taken)
}

/// The rows from the top.
pub fn rows(size: Size, mark: impl Fn(Square) -> Option<Player>) -> Vec<String> {
    size.mark_rows(|square| Some([Mark::X, Mark::O][mark(square)?.index()]))
}

pub fn letter(player: Player) -> char {
    ['X', 'O'][player.index()]
}
