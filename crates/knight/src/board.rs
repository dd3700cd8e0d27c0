//! A rectangle, perhaps with squares taken out.

use std::collections::BTreeSet;

use plyworks_grid::{Size, Square};

use crate::TourError;

/// The most squares that a board may have. Its tour takes a byte for each.
pub const MAX_SQUARES: u64 = 1_000_000_000;

/// The squares that a tour has to visit. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    holes: BTreeSet<Square>,
}

impl Board {
    /// A whole rectangle, of at most [`MAX_SQUARES`] squares.
    pub fn new(size: Size) -> Result<Self, TourError> {
        TourError::unless_within(size, MAX_SQUARES, "a tour")?;
        Ok(Self { size, holes: BTreeSet::new() })
    }

    /// Reads a drawing: a line a row, with `.` or `o` for a square and `#` or `x` for a hole.
    ///
    /// ```
    /// let board = plyworks_knight::Board::from_drawing("# . . .\n. . . .\n. . . #")?;
    /// assert_eq!(board.square_count(), 10);
    /// # Ok::<(), plyworks_knight::TourError>(())
    /// ```
    pub fn from_drawing(text: &str) -> Result<Self, TourError> {
        let mut rows: Vec<Vec<bool>> = Vec::new();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            let unreadable = |why| TourError::Unreadable(format!("line {number}: {why}"));
            let is_hole = |mark| match mark {
                '.' | 'o' | 'O' => Ok(false),
                '#' | 'x' | 'X' => Ok(true),
                _ => Err(unreadable(format!("`{mark}` is neither a square (.) nor a hole (#)"))),
            };
            let marks = line.chars().filter(|mark| !mark.is_whitespace());
            let row: Vec<bool> = marks.map(is_hole).collect::<Result<_, _>>()?;
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let (this, first) = (row.len(), first.len());
                return Err(unreadable(format!("this row is {this} wide, and the first {first}")));
            }
            rows.push(row);
        }
        let size = Size::new(rows.first().map_or(0, Vec::len) as u32, rows.len() as u32);
        let size = size.ok_or_else(|| TourError::Unreadable("the drawing is empty".into()))?;
        let holes = size.squares().zip(rows.concat()).filter(|&(_, is_hole)| is_hole);
        Self::new(size)?.without(holes.map(|(square, _)| square))
    }

    /// The board with these squares taken out.
    pub fn without(mut self, holes: impl IntoIterator<Item = Square>) -> Result<Self, TourError> {
        for hole in holes {
            if !self.size.contains(hole) {
                return Err(TourError::OffTheBoard(hole, self.size));
            }
            self.holes.insert(hole);
        }
        if self.square_count() == 0 { Err(TourError::OnlyHoles) } else { Ok(self) }
    }

    /// The size of the rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares taken out.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Square> {
        self.holes.iter().copied()
    }

    /// How many squares are not holes.
    pub fn square_count(&self) -> u64 {
        self.size.area() - self.holes.len() as u64
    }

    /// Whether the knight may stand on the square.
    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && !self.holes.contains(&square)
    }

    /// `a1`, or if that is a hole the first square after it that is not, row by row.
    pub fn first_square(&self) -> Square {
        self.squares().next().expect("a board has a square")
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.holes.is_empty()
    }

    /// The squares that are not holes: `a1`, `b1` and so on, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        let row = |row| (0..self.size.width()).map(move |column| Square { column, row });
        (0..self.size.height()).flat_map(row).filter(|&square| self.contains(square))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_reads_the_same_however_it_is_spaced() {
        let a2 = Square { column: 0, row: 1 };
        let board = Board::new("3x2".parse().unwrap()).unwrap().without([a2]);
        for text in ["#..\n...", "#..\r...", "\u{feff}\r\n X o o\r\n\r\n\to o o \r\n"] {
            assert_eq!(Board::from_drawing(text), board, "{text}");
        }
    }

    #[test]
    fn a_faulty_drawing_is_refused_with_its_line() {
        let error = |text| Board::from_drawing(text).unwrap_err().to_string();
        assert_eq!(error("...\n\n.."), "line 3: this row is 2 wide, and the first 3");
        assert!(error(".?.").starts_with("line 1: `?`"));
        assert!(error(" \n").contains("empty"));
        assert!(error("##").contains("every square"));
    }
}
