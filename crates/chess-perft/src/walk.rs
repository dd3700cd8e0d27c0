//! The walk down a position's tree, as far as the kernel.

use std::iter::Sum;

use plyworks_chess::{Move, Position};
use plyworks_search::Stop;
use rayon::prelude::*;

use crate::kernel::{self, KERNEL_DEPTH};
use crate::table::Table;
use crate::{Settings, Stats};

/// A tree this deep is worth offering to idle threads.
const SHARED_DEPTH: u32 = 5;
/// About how many moves a position has.
const BRANCHING: u128 = 32;

pub struct Walker<'a> {
    settings: &'a Settings,
    table: Option<Table>,
}

impl<'a> Walker<'a> {
    /// A walker whose table suits about so many trees of a depth.
    pub fn new(settings: &'a Settings, trees: usize, depth: u32) -> Self {
        let per_tree = BRANCHING.saturating_pow(depth.saturating_sub(KERNEL_DEPTH));
        Self {
            settings,
            table: Table::new(settings.memory, per_tree.saturating_mul(trees as u128)),
        }
    }

    /// Perft itself.
    pub fn nodes(&self, position: &Position, depth: u32) -> Result<u128, Stop> {
        // A probe would cost a shallower count more than it could save.
        let table = self.table.as_ref().filter(|_| depth >= KERNEL_DEPTH);
        let slot = table.map(|table| table.slot(position, depth));
        if let Some(nodes) = slot.as_ref().and_then(|slot| slot.get()) {
            return Ok(nodes);
        }
        let nodes = if depth <= KERNEL_DEPTH {
            kernel::perft(position, depth, self.settings.method).into()
        } else {
            table.inspect(|table| table.fetch_children(position, depth));
            self.sum_of_children(position, depth, |child| self.nodes(child, depth - 1))?
        };
        slot.inspect(|slot| slot.set(nodes));
        Ok(nodes)
    }

    /// What the last moves of the paths do. The depth is at least 1.
    pub fn stats(&self, position: &Position, depth: u32) -> Result<Stats, Stop> {
        match depth {
            1 => Ok(Stats::of_all_moves(position, self.settings.method.cpu)),
            _ => self.sum_of_children(position, depth, |child| self.stats(child, depth - 1)),
        }
    }

    fn sum_of_children<T: Sum + Send>(
        &self,
        position: &Position,
        depth: u32,
        value: impl Fn(&Position) -> Result<T, Stop> + Sync,
    ) -> Result<T, Stop> {
        self.settings.may_go_on()?;
        let moves = position.legal_moves();
        let after = |&mv: &Move| value(&position.after(mv));
        if depth >= SHARED_DEPTH {
            moves.par_iter().map(after).sum()
        } else {
            moves.iter().map(after).sum()
        }
    }
}
