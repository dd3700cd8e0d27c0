//! The table of one ending, and how it is built from those that it leads to.

use std::sync::Arc;

use plyworks_search::retrograde::Value;
use plyworks_search::retrograde::dense::{self, Moves, Space};
use plyworks_search::{Limits, Stop, large_table};

use crate::index::Index;
use crate::men::Men;
use crate::{Ending, moves, unmoves};

/// The value of every position of one ending, in memory.
pub struct Table {
    pub(crate) ending: Ending,
    pub(crate) index: Index,
    pub(crate) bytes: Vec<u8>,
}

impl Table {
    pub(crate) fn blank(ending: Ending) -> Result<Self, Stop> {
        let index = Index::new(ending);
        Ok(Self { ending, bytes: large_table(index.size()).ok_or(Stop::Memory)?, index })
    }

    pub(crate) fn build(
        ending: Ending,
        successors: &[Arc<Self>],
        limits: &Limits,
        threads: usize,
    ) -> Result<Self, Stop> {
        let mut table = Self::blank(ending)?;
        let positions = Positions { index: &table.index, successors };
        // Each number is counted at the start, and up to two in three again as they are decided.
        let units = table.bytes.len() as u64 * 5 / 3;
        let build = || dense::solve(&positions, &mut table.bytes, limits, threads);
        limits.watch.stage(&format!("building {ending}"), units, build)?;
        Ok(table)
    }

    #[inline(always)]
    pub(crate) fn value(&self, men: &Men) -> Value {
        dense::value(self.bytes[self.index.number(men)])
    }
}

impl Ending {
    /// The bytes that it takes to build this ending's table and all that it needs, but for the tables
    /// of fewer men that stay in memory.
    pub fn memory_needed(self) -> u64 {
        let size = |ending: Self| Index::new(ending).size() as u64;
        let successors = self.stored().successors();
        let own = size(self) * 9 / 4 + successors.iter().copied().map(size).sum::<u64>();
        let as_many_men = successors.into_iter().filter(|next| next.men() == self.men());
        as_many_men.map(Self::memory_needed).fold(own, u64::max)
    }
}

/// An ending, as the search sees it.
struct Positions<'a> {
    index: &'a Index,
    successors: &'a [Arc<Table>],
}

impl Space for Positions<'_> {
    #[inline(always)]
    fn moves(&self, number: usize) -> Option<Moves> {
        let men = self.index.men(number)?;
        men.is_legal().then(|| moves::moves(&men, self.successors))
    }

    #[inline(always)]
    fn predecessors(&self, number: usize, visit: impl FnMut(usize)) {
        if let Some(men) = self.index.men(number) {
            unmoves::predecessors(self.index, &men, visit);
        }
    }
}
