//! Cuts one side of the board into bands. A band of columns and a band of rows meet in a block.

use std::ops::Range;

use plyworks_grid::{Size, Square};

/// Where a band lies, seen from the one that holds the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    First,
    Before,
    Root,
    After,
    Last,
}

pub const PLACES: usize = 5;

/// Some neighbouring columns, or rows.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub first: u32,
    pub length: u32,
    pub place: Place,
    /// Whether the comb goes on from here to a lower band, and to a higher one.
    pub leads_on: [bool; 2],
}

/// One side of the board. Every band but the root's is `unit` long; the root's takes what is over.
pub struct Axis {
    length: u32,
    /// Even, so that only the root can have an odd number of squares, and its colours are the board's.
    unit: u32,
    root: Range<u32>,
}

impl Axis {
    /// The columns and the rows.
    pub fn both(size: Size, start: Square) -> [Self; 2] {
        let (width, height) = (size.width(), size.height());
        [Self::new(width, height, start.column), Self::new(height, width, start.row)]
    }

    fn new(length: u32, breadth: u32, start: u32) -> Self {
        // The root is long enough to have a tour from every start that the board has, and to keep
        // the start off the lines where it meets another band, whose corners the doors need.
        let (unit, least_root) = match breadth {
            3 => (4, 9),
            4 => (4, 6),
            _ => (8, 10),
        };
        let whole_units = |room: u32| room - room % unit;
        let spare = length.saturating_sub(least_root);
        let before = whole_units(start.saturating_sub(1).min(spare));
        let after = whole_units(spare - before);
        Self { length, unit, root: before..length - after }
    }

    pub fn is_one_band(&self) -> bool {
        self.root == (0..self.length)
    }

    /// The band that holds a column or row.
    #[inline]
    pub fn band(&self, at: u32) -> Band {
        let Range { start, end } = self.root;
        // The unit is a power of two, and a mask is much quicker than a division.
        let whole_units = |room: u32| room & !(self.unit - 1);
        if at < start {
            let first = whole_units(at);
            let place = if first == 0 { Place::First } else { Place::Before };
            Band { first, length: self.unit, place, leads_on: [first > 0, false] }
        } else if at < end {
            let leads_on = [start > 0, end < self.length];
            Band { first: start, length: end - start, place: Place::Root, leads_on }
        } else {
            let first = end + whole_units(at - end);
            let is_last = first + self.unit == self.length;
            let place = if is_last { Place::Last } else { Place::After };
            Band { first, length: self.unit, place, leads_on: [false, !is_last] }
        }
    }
}
