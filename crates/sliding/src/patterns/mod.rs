//! Additive pattern databases, after Korf and Felner.
//!
//! The tiles are split into groups. A group's database counts only the moves of its own tiles, so
//! the sum over all groups never says too many. The databases also know where the gap is, which
//! makes them stronger, and the estimate consistent.

mod build;
mod database;
mod index;
mod partition;
mod store;
mod view;

use std::sync::Arc;

use arrayvec::ArrayVec;
use plyworks_cache::Cache;
use plyworks_search::{Limits, Stop};

use crate::heuristics::Estimator;
use crate::tiles::{Cells, MAX_CELLS, Map, Tiles};
use database::Database;
use index::rank;
use partition::{MOST_GROUPS, partition};
use store::Plan;
use view::View;

/// The databases for one target. A position and its mirror image are equally far from it, so both
/// are looked up, and the larger sum counts.
pub struct Patterns {
    databases: Arc<[Database]>,
    views: [View; 2],
    /// For each view, the group of each tile.
    groups: [Map; 2],
}

/// How one group lies, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    taken: Cells,
    order: u16,
    distance: u8,
}

/// The patterns of a position in one view.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    patterns: [Pattern; MOST_GROUPS],
    total: u32,
}

/// What a move makes of one group, but for the distance, which is on its way from memory.
#[derive(Clone, Copy)]
pub struct Lookup {
    taken: Cells,
    entry: u32,
    order: u16,
    group: u8,
}

impl Patterns {
    /// Reads the databases from the cache, or builds them.
    pub fn new(
        target: &Tiles,
        limits: &Limits,
        threads: usize,
        cache: &Cache,
    ) -> Result<Self, Stop> {
        let (frame, gap, views) = View::standard(target);
        let homes = partition(frame, gap, limits.memory).ok_or(Stop::Memory)?;
        let group_of =
            |home: u8| homes.iter().position(|cells| cells >> home & 1 == 1).unwrap_or(0) as u8;
        let groups = views.each_ref().map(|view| view.homes.map(group_of));
        let databases = Plan { frame, gap, homes }.databases(limits, threads, cache)?;
        Ok(Self { databases, views, groups })
    }

    fn sum(&self, tiles: &Tiles, side: usize) -> Sum {
        let (view, mut sum) = (&self.views[side], Sum::default());
        let mut seen = [None; MAX_CELLS];
        tiles
            .placed()
            .for_each(|(tile, cell)| seen[usize::from(view.cell(cell))] = Some(usize::from(tile)));
        for (database, group) in self.databases.iter().zip(0..) {
            let (mut taken, mut homes) = (0, ArrayVec::<u8, MAX_CELLS>::new());
            for (cell, tile) in seen.iter().enumerate() {
                if let Some(tile) = tile.filter(|&tile| self.groups[side][tile] == group) {
                    taken |= 1 << cell;
                    homes.push(view.homes[tile]);
                }
            }
            let (shape, order) = (database.index.shape(taken, view.cell(tiles.gap)), rank(&homes));
            let distance = database.distance(shape, order);
            sum.patterns[usize::from(group)] = Pattern { taken, order, distance };
            sum.total += u32::from(distance);
        }
        sum
    }

    /// Only the group of the tile that slides changes: for the others, the gap stays in its region.
    #[inline(always)]
    fn look_up(&self, tiles: &Tiles, from: u8, side: usize, sum: &Sum) -> Lookup {
        let group = self.groups[side][usize::from(tiles.at(from))];
        let (from, to) = (self.views[side].cell(from), self.views[side].cell(tiles.gap));
        let database @ Database { index, .. } = &self.databases[usize::from(group)];
        let old = &sum.patterns[usize::from(group)];
        let (shape, reordering) = index.slide(old.taken, from, to);
        let order = index.reorder(reordering, old.order);
        let entry = index.entry(shape, order);
        database.prefetch(entry);
        Lookup { taken: old.taken ^ 1 << from ^ 1 << to, entry: entry as u32, order, group }
    }

    /// The group's new distance, and the new total.
    #[inline(always)]
    fn read(&self, sum: &Sum, &Lookup { entry, group, .. }: &Lookup) -> (u8, u32) {
        let old = sum.patterns[usize::from(group)].distance;
        let new = self.databases[usize::from(group)].distance_after(old, entry as usize);
        (new, sum.total + u32::from(new) - u32::from(old))
    }
}

impl Estimator for Patterns {
    type Memo = [Sum; 2];
    type Change = [Lookup; 2];

    fn estimate(&self, tiles: &Tiles) -> (u32, [Sum; 2]) {
        let sums = [0, 1].map(|side| self.sum(tiles, side));
        (sums[0].total.max(sums[1].total), sums)
    }

    #[inline(always)]
    fn change(&self, tiles: &Tiles, from: u8, sums: &[Sum; 2]) -> [Lookup; 2] {
        [self.look_up(tiles, from, 0, &sums[0]), self.look_up(tiles, from, 1, &sums[1])]
    }

    #[inline(always)]
    fn estimate_after(&self, sums: &[Sum; 2], lookups: &[Lookup; 2]) -> u32 {
        self.read(&sums[0], &lookups[0]).1.max(self.read(&sums[1], &lookups[1]).1)
    }

    #[inline(always)]
    fn apply(&self, sums: &mut [Sum; 2], lookups: &[Lookup; 2]) {
        for (sum, lookup @ &Lookup { taken, order, group, .. }) in sums.iter_mut().zip(lookups) {
            let (distance, total) = self.read(sum, lookup);
            (sum.patterns[usize::from(group)], sum.total) =
                (Pattern { taken, order, distance }, total);
        }
    }
}
