//! Boards of any size as text: `x.o/.x./...` and `b2`.

use plyworks_grid::{GridError, Mark, Origin, Size, Square};
use plyworks_search::{MoveError, Player};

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

/// Reads a square, and asks `if_empty` for the move to it.
pub fn read_move<M>(
    text: &str,
    size: Size,
    origin: Origin,
    if_empty: impl Fn(Square) -> Option<M>,
) -> Result<M, MoveError> {
    let square = size.read_square(text, origin).map_err(MoveError::new)?;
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
