//! Squares and boards as text, and why a queen may not stand somewhere.

use plyworks_grid::{Origin, Size, Square};
use plyworks_search::{Game, MoveError, Notation, Sketch};

use crate::Queens;

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueensError {
    /// The board is too large, or not square.
    #[error(
        "queens needs a square board with a side from 1 to {}, as in queens:8",
        Queens::MAX_SIDE
    )]
    Side,
    /// There is no such square.
    #[error("{0} is not on the board")]
    OffTheBoard(Square),
    /// The queen on the first square attacks the second.
    #[error("the queen on {0} attacks {1}")]
    Attacked(Square, Square),
    /// A queen stands there.
    #[error("{0} has a queen already")]
    Taken(Square),
}

impl Queens {
    /// Puts a queen on a safe square of any row, to set up a board that is partly filled.
    pub fn place(&mut self, square: Square) -> Result<(), QueensError> {
        if !self.size().contains(square) {
            return Err(QueensError::OffTheBoard(square));
        }
        let attacks = |queen: &Square| {
            let (across, up) =
                (queen.column.abs_diff(square.column), queen.row.abs_diff(square.row));
            across == 0 || up == 0 || across == up
        };
        if let Some(queen) = self.queens().find(attacks) {
            let is_taken = queen == square;
            return Err(if is_taken {
                QueensError::Taken(square)
            } else {
                QueensError::Attacked(queen, square)
            });
        }
        self.play(square);
        Ok(())
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.side, self.side).expect("a board has a side of at least 1")
    }
}

impl Notation for Queens {
    fn move_name(&self, square: Square) -> String {
        square.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Square, MoveError> {
        let square = self.size().read_square(text, Origin::One).map_err(MoveError::new)?;
        self.clone().place(square).map_err(MoveError::new)?;
        match self.next_row().filter(|&row| row != square.row) {
            Some(row) => Err(MoveError::new(format!(
                "rows are filled from the top, so the next queen goes on a square such as {}",
                Square { row, ..square }
            ))),
            None => Ok(square),
        }
    }

    fn sketch(&self) -> Sketch {
        let mut rows = vec![".".repeat(self.side as usize); self.side as usize];
        for Square { column, row } in self.queens() {
            rows[row as usize].replace_range(column as usize..=column as usize, "Q");
        }
        Sketch::board(rows.into_iter().rev())
    }
}
