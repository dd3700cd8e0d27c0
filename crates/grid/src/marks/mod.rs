//! A board of crosses and noughts as text: `x.o/.x./...`, or as other programs print it.
//!
//! The size is known, so the reader need not guess the form. It cuts the text into rows and cells
//! in each usual way, keeps the ways that give a board, and refuses the text if those disagree.

mod cells;
mod lines;
mod symbols;

use crate::{GridError, Size, Square};

/// Many times what the largest board takes in any form.
const MOST_BYTES: usize = 64 << 10;

/// What a player has put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The first player's.
    X,
    /// The second player's.
    O,
}

/// A board, and the lines of prose round it.
#[doc(hidden)]
#[derive(Default)]
pub struct Diagram {
    pub marks: Vec<(Square, Mark)>,
    pub remarks: Vec<String>,
    /// Whether its labels give `a1` to the top left square.
    pub has_a1_at_the_top: bool,
}

impl Size {
    /// Reads the rows from the top, and gives the marked squares. The board may be rows such as
    /// `x.o/.x./...`, a list or matrix from a program, or a drawing with a frame and labels.
    ///
    /// ```
    /// let size: plyworks_grid::Size = "3x2".parse()?;
    /// let marks = size.read_marks("x.o/.x.")?;
    /// assert_eq!(size.read_marks("[[1, 0, -1], [0, 1, 0]]")?, marks);
    /// assert_eq!(size.read_marks(" X |   | O\n---+---+---\n   | X |")?, marks);
    /// # Ok::<(), plyworks_grid::GridError>(())
    /// ```
    pub fn read_marks(self, text: &str) -> Result<Vec<(Square, Mark)>, GridError> {
        let Diagram { marks, remarks, .. } = self.read_diagram(text)?;
        match remarks.first() {
            Some(line) => Err(GridError::Unclear(format!("`{line:.40}` is no part of the board"))),
            None => Ok(marks),
        }
    }

    /// The same, with lines of prose allowed before, after and beside the board.
    #[doc(hidden)]
    pub fn read_diagram(self, text: &str) -> Result<Diagram, GridError> {
        let marks = |cells: &[String], is_labelled| -> Result<Vec<_>, GridError> {
            let marks = self.squares().zip(symbols::read(cells, is_labelled)?);
            Ok(marks.filter_map(|(square, mark)| Some((square, mark?))).collect())
        };
        let mut error = match cells::bare(self, text).map(|cells| marks(&cells, false)) {
            Some(Ok(marks)) => return Ok(Diagram { marks, ..Diagram::default() }),
            failed => failed.and_then(Result::err),
        };
        if text.len() > MOST_BYTES {
            return Err(GridError::Unclear("a drawing of a board has at most 64 KiB".into()));
        }
        let mut readings = Vec::new();
        for rows in lines::rows(self, text) {
            let has_a1_at_the_top = rows.has_lettered_columns && cells::count_from_the_top(&rows);
            let diagram =
                |marks| Diagram { marks, remarks: rows.remarks.clone(), has_a1_at_the_top };
            for (rank, cells) in cells::of(self, &rows) {
                match marks(&cells, rows.has_column_labels) {
                    Ok(marks) => readings.push((rank, diagram(marks))),
                    Err(cause) => _ = error.get_or_insert(cause),
                }
            }
        }
        readings.sort_by_key(|(rank, diagram)| (*rank, diagram.remarks.len()));
        let mut readings = readings.into_iter();
        let (rank, diagram) = readings.next().ok_or(error.unwrap_or(GridError::Shape(self)))?;
        if readings.any(|other| other.0 == rank && other.1.marks != diagram.marks) {
            let why = "it is not clear which blanks are squares: write . for each empty square";
            return Err(GridError::Unclear(why.into()));
        }
        Ok(diagram)
    }

    /// The rows from the top, as [`read_marks`](Self::read_marks) reads them.
    pub fn mark_rows(self, mark: impl Fn(Square) -> Option<Mark>) -> Vec<String> {
        let symbol = |square| mark(square).map_or('.', |mark| ['x', 'o'][mark as usize]);
        let symbols: Vec<_> = self.squares().map(symbol).collect();
        symbols.chunks(self.width() as usize).map(String::from_iter).collect()
    }
}
