//! Splits a count into units: the work of a thread, of a shard, and of a checkpoint.
//!
//! The first few plies are played out, and the paths that reach one position become one unit. The
//! plan depends on the position and the depth alone, so every machine makes the same one. Saved
//! checkpoints and shards rely on that: they carry the plan's fingerprint.

use plyworks_chess::{Move, PackedPosition, Position};
use rayon::prelude::*;

use crate::hash::hash;
use crate::kernel::KERNEL_DEPTH;

/// Enough to keep many cores busy on a short count.
const FEWEST_PATHS: usize = 256;
/// This bounds the plan's memory, at about 50 MiB.
const MOST_PATHS: usize = 1 << 19;
/// A unit of this depth takes a tenth of a millisecond, so there is no gain in splitting it.
const SMALL_DEPTH: u32 = KERNEL_DEPTH + 1;

pub struct Plan {
    /// The root's moves, in an order that does not depend on the generator.
    pub first_moves: Vec<Move>,
    /// The plies left to count after a path.
    pub depth: u32,
    /// The positions before the paths' last moves.
    parents: Vec<Position>,
    /// Sorted by where they end.
    paths: Vec<Path>,
}

pub struct Path {
    end: PackedPosition,
    parent: u32,
    pub last_move: Move,
    /// An index into `first_moves`.
    pub first_move: u16,
}

impl Plan {
    /// At depth 0 there is no move, and so no unit.
    pub fn new(root: &Position, depth: u32) -> Self {
        let mut first_moves = if depth > 0 { root.legal_moves().to_vec() } else { Vec::new() };
        first_moves.sort_unstable();
        let paths = (0..).zip(&first_moves).map(|(i, &mv)| Path::new(root, 0, mv, i)).collect();
        let mut plan =
            Self { first_moves, depth: depth.saturating_sub(1), parents: vec![*root], paths };
        while plan.is_coarse() && plan.has_room_to_deepen() {
            plan.deepen();
        }
        plan.paths.par_sort_unstable_by_key(|path| (path.end, path.first_move));
        plan
    }

    fn is_coarse(&self) -> bool {
        self.depth > SMALL_DEPTH || (self.depth > KERNEL_DEPTH && self.paths.len() < FEWEST_PATHS)
    }

    fn has_room_to_deepen(&self) -> bool {
        let mut room = Some(MOST_PATHS);
        self.paths.iter().all(|path| {
            room = room.and_then(|room| room.checked_sub(self.end(path).legal_moves().len()));
            room.is_some()
        })
    }

    fn deepen(&mut self) {
        let ends: Vec<Position> = self.paths.iter().map(|path| self.end(path)).collect();
        let longer = (0..).zip(&ends).zip(&self.paths).flat_map(|((index, end), path)| {
            end.legal_moves().into_iter().map(move |mv| Path::new(end, index, mv, path.first_move))
        });
        self.paths = longer.collect();
        self.parents = ends;
        self.depth -= 1;
    }

    /// Each unit, as the paths that lead to its position.
    pub fn units(&self) -> impl Iterator<Item = &[Path]> {
        self.paths.chunk_by(|a, b| a.end == b.end)
    }

    /// The position before a path's last move.
    pub fn parent(&self, path: &Path) -> &Position {
        &self.parents[path.parent as usize]
    }

    pub fn end(&self, path: &Path) -> Position {
        self.parent(path).after(path.last_move)
    }

    /// Equal for plans with the same units in the same order.
    pub fn fingerprint(&self) -> String {
        let words = |path: &Path| path.end.words().into_iter().chain([path.first_move.into()]);
        format!("{:016x}", hash(self.paths.iter().flat_map(words).chain([self.depth.into()])))
    }
}

impl Path {
    fn new(from: &Position, parent: u32, last_move: Move, first_move: u16) -> Self {
        Self { end: from.after(last_move).packed(), parent, last_move, first_move }
    }
}
