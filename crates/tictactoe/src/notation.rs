//! Positions and moves as text: `x.o/.x./...` and `b2`.

use std::fmt;

use plyworks_grid::{Origin, Size};
use plyworks_search::{MoveError, Notation, Player, Sketch};

use crate::{Cell, Cells, TicTacToe};

const SIZE: Size = Size::new(3, 3).unwrap();

/// Why a text is not a position that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A character is neither a mark nor an empty square.
    #[error("`{0}` is not a mark: write x, o, or . for an empty square")]
    UnknownMark(char),
    /// The rows do not make a 3×3 board.
    #[error("a position has three rows of three squares, such as x.o/.x./...")]
    Shape,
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
    /// The player named has a line, and yet the other has moved since.
    #[error("{0} has three in a row, and the game cannot have gone on after that")]
    PlayedOn(char),
}

impl TicTacToe {
    /// Reads the rows from the top, such as `x.o/.x./...`. Unless `to_move` says otherwise, X has
    /// begun the game.
    pub fn read(text: &str, to_move: Option<Player>) -> Result<Self, PositionError> {
        let [x, o] = read_marks(text)?;
        let counts = (x.count(), o.count());
        let to_move =
            to_move.unwrap_or(if counts.0 == counts.1 { Player::First } else { Player::Second });
        let (own, other) = if to_move == Player::First { (x, o) } else { (o, x) };
        if !(own.count()..=own.count() + 1).contains(&other.count()) {
            return Err(PositionError::Counts {
                x: counts.0,
                o: counts.1,
                to_move: letter(to_move),
            });
        }
        if own.has_line() {
            return Err(PositionError::PlayedOn(letter(to_move)));
        }
        Ok(Self::from_marks(own, other, to_move))
    }

    /// Reads a move: an empty square by name, or as `ROW,COLUMN` counted from `origin`.
    pub fn read_cell(&self, text: &str, origin: Origin) -> Result<Cell, MoveError> {
        let square = SIZE.read_square(text, origin).map_err(MoveError::new)?;
        let cell = Cell::at(square).filter(|&cell| self.mark(cell).is_none());
        cell.ok_or_else(|| MoveError::new(format!("{} is taken", SIZE.both_names(square, origin))))
    }

    fn rows(&self) -> Vec<String> {
        let symbol =
            |cell| self.mark(cell).map_or('.', |player| letter(player).to_ascii_lowercase());
        let symbols: Vec<_> = SIZE.squares().filter_map(Cell::at).map(symbol).collect();
        symbols.chunks(3).map(String::from_iter).collect()
    }
}

/// The marks of X and of O. Rows may be set apart by slashes, bars, commas or spaces, or not at all.
fn read_marks(text: &str) -> Result<[Cells; 2], PositionError> {
    let is_divider = |c: char| c.is_whitespace() || "/|,".contains(c);
    let symbols: Vec<_> = text.chars().filter(|&c| !is_divider(c)).collect();
    let mut marks = [Cells::default(); 2];
    for (cell, symbol) in SIZE.squares().filter_map(Cell::at).zip(&symbols) {
        match symbol {
            'x' | 'X' => marks[0] = marks[0].with(cell),
            'o' | 'O' | '0' => marks[1] = marks[1].with(cell),
            '.' | '-' | '_' => {}
            &other => return Err(PositionError::UnknownMark(other)),
        }
    }
    let has_whole_rows =
        text.split(['/', '\n']).all(|row| row.chars().filter(|&c| !is_divider(c)).count() % 3 == 0);
    if symbols.len() == 9 && has_whole_rows { Ok(marks) } else { Err(PositionError::Shape) }
}

fn letter(player: Player) -> char {
    ['X', 'O'][player.index()]
}

/// The form that [`TicTacToe::read`] reads.
impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl Notation for TicTacToe {
    fn move_name(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Cell, MoveError> {
        self.read_cell(text, Origin::One)
    }

    fn sketch(&self) -> Sketch {
        Sketch::board(self.rows())
    }
}
