//! Counts distinct positions, exactly: whole positions are compared, not hashes.
//!
//! The distinct positions of one ply give those of the next, for as long as they fit in memory. The
//! rest is done in passes, each of which keeps only the positions whose keys fall in one class.

use std::sync::Mutex;

use plyworks_chess::{PackedPosition, Position};
use plyworks_search::Stop;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::error::check_depth;
use crate::{Error, Settings};

/// A set is kept in many small bins, so that threads seldom want the same one. A hash set with 4096
/// places takes a byte more than its item for each, and grows when it is seven-eighths full.
const BIN_BYTES: usize = 4096 * (size_of::<PackedPosition>() + 1) + 128;
const BIN_POSITIONS: usize = 4096 / 8 * 7;

type Bin = FxHashSet<PackedPosition>;

/// The number of different positions after exactly `depth` plies. Positions are the same if the
/// repetition rule says so.
pub fn unique_positions(root: &Position, depth: u32, settings: &Settings) -> Result<u128, Error> {
    check_depth(depth)?;
    if settings.memory < 1 << 20 {
        return Err(Error::NoMemory);
    }
    let bins = settings.memory / BIN_BYTES;
    let mut frontier = vec![Bin::from_iter([root.packed()])];
    let mut plies = depth;
    while plies > 1 {
        match Pass::new(bins / 2, Class::ALL, settings).gather(&frontier, 1) {
            Ok(next) => (frontier, plies) = (next, plies - 1),
            Err(Stop::Memory) => break,
            Err(stop) => return Err(stop.into()),
        }
    }

    let frontier_bins = frontier.iter().map(Bin::capacity).sum::<usize>().div_ceil(BIN_POSITIONS);
    let (mut classes, mut unique) = (vec![Class::ALL], 0);
    while let Some(class) = classes.pop() {
        match Pass::new(bins - frontier_bins, class, settings).gather(&frontier, plies) {
            Ok(found) => unique += found.iter().map(|bin| bin.len() as u128).sum::<u128>(),
            Err(Stop::Memory) => classes.extend(class.halves()),
            Err(stop) => return Err(stop.into()),
        }
    }
    Ok(unique)
}

/// The positions whose Zobrist keys end in certain bits.
#[derive(Clone, Copy)]
struct Class {
    mask: u64,
    bits: u64,
}

impl Class {
    const ALL: Self = Self { mask: 0, bits: 0 };

    fn halves(self) -> [Self; 2] {
        let next_bit = self.mask + 1;
        [0, next_bit].map(|bit| Self { mask: self.mask | next_bit, bits: self.bits | bit })
    }
}

struct Pass<'a> {
    bins: Vec<Mutex<Bin>>,
    class: Class,
    settings: &'a Settings,
}

impl<'a> Pass<'a> {
    fn new(bins: usize, class: Class, settings: &'a Settings) -> Self {
        Self { bins: (0..bins).map(|_| Mutex::default()).collect(), class, settings }
    }

    /// The class's positions that lie `plies` beyond the frontier, or `Stop::Memory`.
    fn gather(self, frontier: &[Bin], plies: u32) -> Result<Vec<Bin>, Stop> {
        frontier.par_iter().flatten_iter().try_for_each(|packed| {
            self.settings.watch.advance(1);
            self.visit(&packed.unpack(), plies)
        })?;
        Ok(self.bins.into_iter().map(|bin| bin.into_inner().unwrap()).collect())
    }

    fn visit(&self, position: &Position, plies: u32) -> Result<(), Stop> {
        if plies == 0 {
            return self.keep(position);
        }
        self.settings.may_go_on()?;
        position.legal_moves().iter().try_for_each(|&mv| self.visit(&position.after(mv), plies - 1))
    }

    fn keep(&self, position: &Position) -> Result<(), Stop> {
        if position.key() & self.class.mask != self.class.bits {
            return Ok(());
        }
        let mut bin = self.bins[(position.key() >> 32) as usize % self.bins.len()].lock().unwrap();
        bin.insert(position.packed());
        if bin.len() < BIN_POSITIONS { Ok(()) } else { Err(Stop::Memory) }
    }
}
