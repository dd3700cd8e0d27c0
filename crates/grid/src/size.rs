//! The size of a board, which is also what gives `ROW,COLUMN` its meaning.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use crate::{GridError, Origin, Square};

/// The width and height of a board, each at least 1. Written `8x6`, or `8` for `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The size, unless a side is zero.
    pub const fn new(width: u32, height: u32) -> Option<Self> {
        if width == 0 || height == 0 { None } else { Some(Self { width, height }) }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether the square is on the board.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.column < self.width && square.row < self.height
    }

    /// Every square in reading order: the top row first, from left to right.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> + Clone {
        let row_of = move |row| (0..self.width).map(move |column| Square { column, row });
        (0..self.height).rev().flat_map(row_of)
    }

    /// Reads a square of this board: a name (`b3`), or `ROW,COLUMN` from the top left. A space does
    /// for the comma, and on a board of up to 9×9 so does nothing: `23`.
    pub fn read_square(self, text: &str, origin: Origin) -> Result<Square, GridError> {
        let text = text.trim();
        let not_a_square = || GridError::NotASquare(text.chars().take(100).collect());
        let off_the_board = |range| GridError::OffTheBoard { text: text.into(), size: self, range };
        let last = Square { column: self.width - 1, row: self.height - 1 };

        let Some((down, across)) = self.row_and_column(text) else {
            let square = Square::from_name(text).ok_or_else(not_a_square)?;
            return self
                .contains(square)
                .then_some(square)
                .ok_or_else(|| off_the_board(format!("a1 to {last}")));
        };
        let first = origin as u32;
        let offset = |number: &str, most: u32| {
            let number: u32 = number.trim().parse().map_err(|_| not_a_square())?;
            number.checked_sub(first).filter(|&offset| offset <= most).ok_or_else(|| {
                let (rows, columns) = (last.row + first, last.column + first);
                off_the_board(format!("{first},{first} to {rows},{columns}"))
            })
        };
        Ok(Square { row: last.row - offset(down, last.row)?, column: offset(across, last.column)? })
    }

    fn row_and_column(self, text: &str) -> Option<(&str, &str)> {
        let text = text.trim_matches(['(', ')', '[', ']']);
        let is_number = text.starts_with(|c: char| c.is_ascii_digit());
        let run_together = text.len() == 2 && self.width.max(self.height) <= 9;
        text.split_once(',').or(match is_number {
            true if run_together => text.split_at_checked(1),
            true => text.split_once(char::is_whitespace),
            false => None,
        })
    }

    /// A square of this board in both notations, so that a slip in either is plain.
    pub fn both_names(self, square: Square, origin: Origin) -> String {
        let down = (self.height - 1).saturating_sub(square.row) + origin as u32;
        format!("{square} (row {down}, column {})", square.column.saturating_add(origin as u32))
    }
}

impl FromStr for Size {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let side = |side: &str| {
            side.trim().parse::<u32>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => GridError::TooLarge(text.into()),
                _ => GridError::NotASize(text.into()),
            })
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?).ok_or_else(|| GridError::Empty(text.into()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in ["8", "8x8", "8X8", " 8 × 8 "] {
            assert_eq!(text.parse().ok(), Size::new(8, 8), "{text}");
        }
        assert!(matches!("0x8".parse::<Size>(), Err(GridError::Empty(_))));
        assert!(matches!("8x".parse::<Size>(), Err(GridError::NotASize(_))));
        assert!(matches!("99999999999".parse::<Size>(), Err(GridError::TooLarge(_))));
    }

    #[test]
    fn rows_and_columns_count_from_the_top_left() {
        let size = Size::new(5, 4).unwrap();
        let name = |text, origin| size.read_square(text, origin).map(|square| square.to_string());
        assert_eq!(name("1,1", Origin::One).unwrap(), "a4");
        assert_eq!(name("(3, 4)", Origin::Zero).unwrap(), "e1");
        assert_eq!(
            name("0,1", Origin::One).unwrap_err().to_string(),
            "`0,1` is not on a 5x4 board, which runs from 1,1 to 4,5"
        );
        assert!(name("f1", Origin::One).unwrap_err().to_string().ends_with("a1 to e4"));
    }
}
