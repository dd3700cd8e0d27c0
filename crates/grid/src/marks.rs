//! A board of crosses and noughts as text: `x.o/.x./...`.

use crate::{GridError, Size, Square};

/// What a player has put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The first player's.
    X,
    /// The second player's.
    O,
}

impl Size {
    /// Reads the rows from the top, and gives the marked squares. Rows may be set apart by slashes,
    /// bars, commas or spaces, or not at all.
    pub fn read_marks(self, text: &str) -> Result<Vec<(Square, Mark)>, GridError> {
        let is_symbol = |c: &char| !c.is_whitespace() && !"/|,".contains(*c);
        let mut marks = Vec::new();
        for (square, symbol) in self.squares().zip(text.chars().filter(is_symbol)) {
            match symbol {
                'x' | 'X' => marks.push((square, Mark::X)),
                'o' | 'O' | '0' => marks.push((square, Mark::O)),
                '.' | '-' | '_' => {}
                other => return Err(GridError::UnknownMark(other)),
            }
        }
        // Rows of the wrong length are a slip even if they add up, as on a board that is turned.
        let length = |part: &str| part.chars().filter(is_symbol).count() as u64;
        let rows: Vec<_> = text.split(['/', '\n']).map(length).filter(|&row| row > 0).collect();
        let fits = length(text) == self.area()
            && (rows.len() == 1 || rows.iter().all(|&row| row == self.width().into()));
        if fits { Ok(marks) } else { Err(GridError::Shape(self)) }
    }

    /// The rows from the top, as [`read_marks`](Self::read_marks) reads them.
    pub fn mark_rows(self, mark: impl Fn(Square) -> Option<Mark>) -> Vec<String> {
        let symbol = |square| mark(square).map_or('.', |mark| ['x', 'o'][mark as usize]);
        let symbols: Vec<_> = self.squares().map(symbol).collect();
        symbols.chunks(self.width() as usize).map(String::from_iter).collect()
    }
}
