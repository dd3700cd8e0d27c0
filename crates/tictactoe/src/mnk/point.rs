//! Squares of the largest board, and sets of them. A smaller board is its bottom left corner.

use std::fmt;

use plyworks_grid::Square;

use super::Rules;

pub(crate) const SIDE: usize = Rules::MAX_SIDE as usize;
pub(crate) const POINTS: usize = SIDE * SIDE;

/// A square of an m,n,k board, and so a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(u16);

impl Point {
    /// The point at a square, if that is on the largest board.
    pub fn at(square: Square) -> Option<Self> {
        let (column, row) = (square.column as usize, square.row as usize);
        (column < SIDE && row < SIDE).then(|| Self::new(column, row))
    }

    /// Its column and row.
    #[inline]
    pub fn square(self) -> Square {
        Square { column: self.column() as u32, row: self.row() as u32 }
    }

    #[inline]
    pub(crate) fn new(column: usize, row: usize) -> Self {
        Self::from_index(row * SIDE + column)
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The remainder changes nothing, and spares every table a check of its bounds.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % POINTS
    }

    /// The point some steps away, on the line that `Place::all_of` gives at `direction`.
    #[inline]
    pub(crate) fn along(self, direction: usize, steps: i32) -> Self {
        const UP: i32 = SIDE as i32;
        Self((i32::from(self.0) + steps * [1, UP, 1 + UP, 1 - UP][direction]) as u16)
    }

    #[inline]
    pub(crate) fn column(self) -> usize {
        self.index() % SIDE
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        self.index() / SIDE
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square().fmt(f)
    }
}

/// A set of squares. As an iterator it gives them up in reading order.
#[derive(Clone, Debug)]
pub struct Points {
    /// From the bottom, with a bit for each column.
    rows: [u32; SIDE],
    /// All rows from this one up are empty.
    height: usize,
}

impl Points {
    #[inline]
    pub(crate) fn from_rows(height: usize, row: impl FnMut(usize) -> u32) -> Self {
        Self { rows: std::array::from_fn(row), height }
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            let row = self.height.checked_sub(1)?;
            let columns = self.rows[row];
            if columns != 0 {
                self.rows[row] &= columns - 1;
                return Some(Point::new(columns.trailing_zeros() as usize, row));
            }
            self.height = row;
        }
    }
}
