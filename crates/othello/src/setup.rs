//! Setting a position up: the start, rows of discs, or a line of an `.obf` file.

use std::fmt;

use plyworks_grid::{GridError, Mark, Size};
use plyworks_search::{Notation, Player};

use crate::Othello;
use crate::bitboard::Bitboard;
use crate::game::NAMES;
use crate::rules::Rules;

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is odd, too short or too long.
    #[error("Othello has no board of size {0}: each side is 4, 6 or 8")]
    Size(Size),
    /// The text is not a board of the size.
    #[error(transparent)]
    Board(#[from] GridError),
    /// The discs do not show whose turn it is, since a player may have passed.
    #[error("the position does not say whose turn it is: add X or O after it, or give --to-move")]
    NoTurn,
    /// The text names one side to move, and the caller the other.
    #[error("the position says that it is {0}'s turn, but --to-move says otherwise")]
    TwoTurns(&'static str),
}

impl Othello {
    /// The start: four discs in the middle, with White's on the diagonal from a1.
    pub fn new(size: Size) -> Result<Self, SetupError> {
        if ![size.width(), size.height()].iter().all(|side| [4, 6, 8].contains(side)) {
            return Err(SetupError::Size(size));
        }
        let rules = Rules::new(size);
        let first: Bitboard = 1 << (8 * (size.height() / 2 - 1) + size.width() / 2 - 1);
        let position = rules.position(first << 1 | first << 8, first | first << 9);
        Ok(Self { position, rules, turn: Player::First })
    }

    /// Reads the rows from the top, where X is Black, and then the side to move, unless `to_move`
    /// gives it. A line of an `.obf` file has that form; what follows its `;` is passed over.
    ///
    /// ```
    /// # use plyworks_othello::Othello;
    /// let size = "4x4".parse()?;
    /// assert_eq!(Othello::read_position(size, "-----OX--XO----- X; A2:-10;", None)?, Othello::new(size)?);
    /// assert_eq!(Othello::new(size)?.to_string(), "..../.ox./.xo./.... x");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_position(
        size: Size,
        text: &str,
        to_move: Option<Player>,
    ) -> Result<Self, SetupError> {
        let start = Self::new(size)?;
        let (discs, stated) = match with_turn(&start, text) {
            Some((discs, turn)) => (discs, Some(turn)),
            None => (read_discs(&start, text)?, None),
        };
        let turn = match (stated, to_move) {
            (Some(one), Some(other)) if one != other => {
                return Err(SetupError::TwoTurns(NAMES[one.index()]));
            }
            _ => stated.or(to_move).ok_or(SetupError::NoTurn)?,
        };
        let position = start.rules.position(discs[turn.index()], discs[(!turn).index()]);
        Ok(Self { position, turn, ..start })
    }
}

/// The discs and the side to move, if the text has a board and then a side.
fn with_turn(start: &Othello, text: &str) -> Option<([Bitboard; 2], Player)> {
    let text = text.split(';').next()?.trim();
    let (board, side) = text.rsplit_once(char::is_whitespace)?;
    let turn = match side.to_lowercase().as_str() {
        "x" | "*" | "b" | "black" => Player::First,
        "o" | "w" | "white" => Player::Second,
        _ => return None,
    };
    // In a drawing with blanks between its squares, the last word is a square.
    if read_discs(start, text).is_ok() && board.trim().contains(' ') {
        return None;
    }
    Some((read_discs(start, board.trim_end()).ok()?, turn))
}

/// Black's discs and White's.
fn read_discs(start: &Othello, text: &str) -> Result<[Bitboard; 2], GridError> {
    let mut discs = [0; 2];
    for (square, mark) in start.size().read_marks(text)? {
        discs[usize::from(mark == Mark::O)] |= start.bit(square);
    }
    // A star is Black's disc in some programs. Beside other black discs, it marks a legal move.
    if discs[0] == 0 && text.contains('*') {
        return read_discs(start, &text.replace('*', "x"));
    }
    Ok(discs)
}

impl Default for Othello {
    fn default() -> Self {
        Size::new(8, 8).and_then(|size| Self::new(size).ok()).expect("that is the usual board")
    }
}

/// The rows from the top and the side to move, as [`Othello::read_position`] reads them.
impl fmt::Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.sketch().rows().join("/"), ["x", "o"][self.turn.index()])
    }
}
