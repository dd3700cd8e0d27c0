//! One pattern database: the fewest moves of a group's own tiles that bring them all home.
//!
//! A move changes that distance by exactly 1, so an entry need only tell d + 1 from d − 1, and
//! their second lowest bit does.

use std::sync::Arc;

use plyworks_cache::{Cache, TableId};
use plyworks_search::timer::Timer;
use plyworks_search::{Stop, large_table, prefetch};

use super::build::build;
use super::index::Index;
use crate::tiles::{Cells, cells_in};

/// Goes up with any change to the numbering or the meaning of the entries.
const VERSION: u32 = 1;

pub struct Database {
    pub index: Arc<Index>,
    homes: Cells,
    /// By shape, and then by order.
    bits: Vec<u8>,
}

pub fn kept_bit(distance: u8) -> u8 {
    distance >> 1 & 1
}

impl Database {
    /// The database of the tiles that belong in the cells `homes`, where the gap belongs in `gap`.
    pub fn new(
        index: &Arc<Index>,
        homes: Cells,
        gap: u8,
        cache: &Cache,
        timer: &Timer,
    ) -> Result<Self, Stop> {
        let name = &format!("sliding-{}-gap{gap}-cells{homes:x}", index.frame.size());
        let mut bits = large_table(index.entries() / 8).ok_or(Stop::Memory)?;
        cache.read_or_build(TableId { name, version: VERSION }, &mut bits, |bits| {
            build(index, index.shape(homes, gap), bits, timer)
        })?;
        Ok(Self { index: Arc::clone(index), homes, bits })
    }

    #[inline(always)]
    pub fn prefetch(&self, entry: usize) {
        prefetch(&self.bits[entry / 8]);
    }

    #[inline(always)]
    fn bit(&self, entry: usize) -> u8 {
        self.bits[entry / 8] >> (entry % 8) & 1
    }

    /// The distance of an entry that is one move from one at the distance `before`.
    #[inline(always)]
    pub fn distance_after(&self, before: u8, entry: usize) -> u8 {
        let is_nearer = self.bit(entry) ^ kept_bit(before + 1);
        before + 1 - 2 * is_nearer
    }

    /// The distance of any entry, found by walking downhill until no move leads further down.
    pub fn distance(&self, mut shape: usize, mut order: u16) -> u8 {
        // Each move takes a tile to the other colour of a chessboard, which gives the lowest bit.
        let index = &self.index;
        let astray = cells_in(index.shapes[shape].taken ^ self.homes);
        let is_odd = astray.fold(0, |is_odd, cell| is_odd ^ index.frame.distance(0, cell) & 1);
        let modulo_4 = 2 * self.bit(index.entry(shape, order)) + is_odd;
        let mut moves = 0;
        loop {
            let lower = kept_bit(modulo_4.wrapping_sub(moves + 1));
            let mut next = index
                .slides(shape)
                .map(|(shape, reordering)| (shape, index.reorder(reordering, order)));
            match next.find(|&(shape, order)| self.bit(index.entry(shape, order)) == lower) {
                Some(nearer) => ((shape, order), moves) = (nearer, moves + 1),
                None => return moves,
            }
        }
    }
}
