//! The frame, and where the tiles lie in it. Cells are counted from 0 in reading order.

use std::fmt;

use arrayvec::ArrayVec;
use itertools::Itertools;
use plyworks_grid::Size;

use crate::TilesError;

pub const MAX_SIDE: u8 = 5;
pub const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;
/// The number that stands for the gap.
pub const GAP: u8 = 0;

/// A number for each cell, or for each tile.
pub type Map = [u8; MAX_CELLS];

/// A set of cells, with a bit for each.
pub type Cells = u32;

pub fn set_of(cells: impl IntoIterator<Item = u8>) -> Cells {
    cells.into_iter().map(|cell| 1 << cell).sum()
}

/// The cells of a set, in reading order.
pub fn cells_in(mut set: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(first)
    })
}

/// The rectangle that holds the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub width: u8,
    pub height: u8,
}

impl Frame {
    pub fn new(width: usize, height: usize) -> Result<Self, TilesError> {
        if width.max(height) > MAX_SIDE.into() || width * height < 2 {
            return Err(TilesError::Size);
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    pub fn size(self) -> Size {
        Size::new(self.width.into(), self.height.into()).expect("a frame has cells")
    }

    #[inline]
    pub fn cells(self) -> u8 {
        self.width * self.height
    }

    #[inline]
    pub fn row_and_column(self, cell: u8) -> (u8, u8) {
        (cell / self.width, cell % self.width)
    }

    /// The Manhattan distance: rows apart plus columns apart.
    pub fn distance(self, from: u8, to: u8) -> u8 {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cells above, left, right and below.
    #[inline]
    pub fn neighbours(self, cell: u8) -> ArrayVec<u8, 4> {
        let (row, column) = self.row_and_column(cell);
        let sides = [
            (row > 0).then(|| cell - self.width),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.width).then(|| cell + 1),
            (row + 1 < self.height).then(|| cell + self.width),
        ];
        sides.into_iter().flatten().collect()
    }
}

/// A position. It is written as its rows from the top, with 0 for the gap: `8 6 7/2 5 4/3 0 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tiles {
    pub(crate) frame: Frame,
    pub(crate) gap: u8,
    cells: Map,
}

impl Tiles {
    /// `numbers` has each number from 0 up once, one for each cell.
    pub(crate) fn new(frame: Frame, numbers: &[u8]) -> Self {
        let mut cells = [GAP; MAX_CELLS];
        cells[..numbers.len()].copy_from_slice(numbers);
        let gap = numbers.iter().position(|&tile| tile == GAP).expect("one number is the gap");
        Self { frame, gap: gap as u8, cells }
    }

    /// The usual target: the tiles in order, and the gap last.
    pub(crate) fn in_order(frame: Frame) -> Self {
        Self::new(frame, &(1..frame.cells()).chain([GAP]).collect_vec())
    }

    /// How many columns and rows there are.
    pub fn size(&self) -> Size {
        self.frame.size()
    }

    /// The number in each cell, in reading order, with 0 for the gap.
    pub fn numbers(&self) -> &[u8] {
        &self.cells[..self.frame.cells().into()]
    }

    #[inline]
    pub(crate) fn at(&self, cell: u8) -> u8 {
        self.cells[usize::from(cell)]
    }

    /// Each tile and its cell, without the gap.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (u8, u8)> {
        self.numbers().iter().copied().zip(0..).filter(|&(tile, _)| tile != GAP)
    }

    /// For each tile, and for the gap, its cell.
    pub(crate) fn cell_of_each(&self) -> Map {
        let mut cells = [self.gap; MAX_CELLS];
        self.placed().for_each(|(tile, cell)| cells[usize::from(tile)] = cell);
        cells
    }

    /// Slides the tile in this cell, which is next to the gap.
    #[inline]
    pub(crate) fn slide(&mut self, from: u8) {
        self.cells.swap(from.into(), self.gap.into());
        self.gap = from;
    }

    #[inline]
    pub(crate) fn after(mut self, from: u8) -> Self {
        self.slide(from);
        self
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.numbers().chunks(self.frame.width.into());
        f.pad(&rows.map(|row| row.iter().join(" ")).join("/"))
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
