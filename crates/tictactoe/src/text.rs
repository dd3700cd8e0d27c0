//! Boards of any size as text: `x.o/.x./...` and `b2`.

use plyworks_grid::{Origin, Size, Square};
use plyworks_search::{MoveError, Player};

/// Why a text is not a position that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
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

/// The marked squares. Rows may be set apart by slashes, bars, commas or spaces, or not at all.
pub fn read_marks(text: &str, size: Size) -> Result<Vec<(Square, Player)>, PositionError> {
    let is_symbol = |c: &char| !c.is_whitespace() && !"/|,".contains(*c);
    let mut marks = Vec::new();
    for (square, symbol) in size.squares().zip(text.chars().filter(is_symbol)) {
        match symbol {
            'x' | 'X' => marks.push((square, Player::First)),
            'o' | 'O' | '0' => marks.push((square, Player::Second)),
            '.' | '-' | '_' => {}
            other => return Err(PositionError::UnknownMark(other)),
        }
    }
    // Rows of the wrong length are a slip even if they add up, as on a board that is turned.
    let length = |part: &str| part.chars().filter(is_symbol).count() as u64;
    let rows: Vec<_> = text.split(['/', '\n']).map(length).filter(|&length| length > 0).collect();
    let fits = length(text) == size.area()
        && (rows.len() == 1 || rows.iter().all(|&length| length == size.width().into()));
    if fits { Ok(marks) } else { Err(PositionError::Shape(size)) }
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
    let symbol = |square| mark(square).map_or('.', |player| letter(player).to_ascii_lowercase());
    let symbols: Vec<_> = size.squares().map(symbol).collect();
    symbols.chunks(size.width() as usize).map(String::from_iter).collect()
}

pub fn letter(player: Player) -> char {
    ['X', 'O'][player.index()]
}
