//! Parity: whoever plays the last disc of a region keeps what it turns over. So a move is likelier to
//! be good where an odd number of squares is empty. The board's quadrants stand in for its regions.

use crate::bitboard::{Bitboard, COLUMN_A};
use crate::rules::Rules;

pub struct Quadrants([Bitboard; 4]);

impl Quadrants {
    pub fn new(rules: &Rules) -> Self {
        let (left, top) =
            (COLUMN_A * ((1 << (rules.width / 2)) - 1), (1 << (4 * rules.height)) - 1);
        Self([top & left, top & !left, !top & left, !top & !left])
    }

    /// The empty squares of the quadrants that have an odd number of them.
    #[inline(always)]
    pub fn odd(&self, empties: Bitboard) -> Bitboard {
        let mut odd = 0;
        for quadrant in self.0 {
            let region = empties & quadrant;
            odd |= region * u64::from(region.count_ones() % 2);
        }
        odd
    }
}
