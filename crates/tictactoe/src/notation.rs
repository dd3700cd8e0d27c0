//! Tic-tac-toe as text. It reads like any other m,n,k game.

use std::fmt;

use plyworks_grid::{Origin, Size};
use plyworks_search::{Game, MoveError, Notation, Player, Sketch};

use crate::mnk::{Mnk, Rules};
use crate::{Cell, Cells, PositionError, TicTacToe, text};

const SIZE: Size = Rules::TIC_TAC_TOE.size();

impl TicTacToe {
    /// Reads the rows from the top, such as `x.o/.x./...`. Unless `to_move` says otherwise, X has
    /// begun the game.
    pub fn read(text: &str, to_move: Option<Player>) -> Result<Self, PositionError> {
        let game = Mnk::read(Rules::TIC_TAC_TOE, text, to_move)?;
        let cells = |player| {
            let cells = game.marks(player).filter_map(|point| Cell::at(point.square()));
            cells.fold(Cells::default(), Cells::with)
        };
        let to_move = game.to_move();
        Ok(Self::from_marks(cells(to_move), cells(!to_move), to_move))
    }

    /// Reads a move: an empty square by name, or as `ROW,COLUMN` counted from `origin`.
    pub fn read_cell(&self, text: &str, origin: Origin) -> Result<Cell, MoveError> {
        text::read_move(text, SIZE, origin, |square| {
            Cell::at(square).filter(|&cell| self.mark(cell).is_none())
        })
    }

    fn rows(&self) -> Vec<String> {
        text::rows(SIZE, |square| self.mark(Cell::at(square)?))
    }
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
