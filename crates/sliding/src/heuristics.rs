//! The heuristics that need no database. Each is admissible and consistent.

use crate::tiles::{Frame, GAP, MAX_CELLS, MAX_SIDE, Map, Tiles};

/// An estimate of the moves to the target, which can also be updated for one move.
pub trait Estimator: Sync {
    /// What it keeps about a position, to make updates quick.
    type Memo: Copy + Send + Sync;
    /// What one move changes in that.
    type Change: Copy;

    fn estimate(&self, tiles: &Tiles) -> (u32, Self::Memo);

    /// What changes if the tile in the cell `from` slides.
    fn change(&self, tiles: &Tiles, from: u8, memo: &Self::Memo) -> Self::Change;

    fn estimate_after(&self, memo: &Self::Memo, change: &Self::Change) -> u32;

    fn apply(&self, memo: &mut Self::Memo, change: &Self::Change);
}

/// An estimator that keeps nothing but the estimate.
trait Simple: Sync {
    fn of(&self, tiles: &Tiles) -> u32;

    /// The estimate once the tile in the cell `from` has slid. Before, it is `h`.
    fn after(&self, tiles: &Tiles, from: u8, h: u32) -> u32;
}

impl<S: Simple> Estimator for S {
    type Memo = u32;
    type Change = u32;

    fn estimate(&self, tiles: &Tiles) -> (u32, u32) {
        let h = self.of(tiles);
        (h, h)
    }

    fn change(&self, tiles: &Tiles, from: u8, &h: &u32) -> u32 {
        self.after(tiles, from, h)
    }

    fn estimate_after(&self, _: &u32, &after: &u32) -> u32 {
        after
    }

    fn apply(&self, h: &mut u32, &after: &u32) {
        *h = after;
    }
}

/// A sum over the tiles, of a cost that depends only on where each one is.
pub struct TileCosts([Map; MAX_CELLS]);

impl TileCosts {
    pub fn none() -> Self {
        Self([[0; MAX_CELLS]; MAX_CELLS])
    }

    /// Exact if a tile could jump to any cell.
    pub fn misplaced(target: &Tiles) -> Self {
        Self::new(target, |cell, home| (cell != home).into())
    }

    /// Exact if tiles could slide through each other.
    pub fn manhattan(target: &Tiles) -> Self {
        Self::new(target, |cell, home| target.frame.distance(cell, home))
    }

    fn new(target: &Tiles, cost: impl Fn(u8, u8) -> u8) -> Self {
        let mut costs = Self::none();
        for (tile, home) in target.placed() {
            costs.0[usize::from(tile)] = std::array::from_fn(|cell| cost(cell as u8, home));
        }
        costs
    }

    fn cost(&self, tile: u8, cell: u8) -> u32 {
        self.0[usize::from(tile)][usize::from(cell)].into()
    }
}

impl Simple for TileCosts {
    fn of(&self, tiles: &Tiles) -> u32 {
        tiles.placed().map(|(tile, cell)| self.cost(tile, cell)).sum()
    }

    fn after(&self, tiles: &Tiles, from: u8, h: u32) -> u32 {
        let tile = tiles.at(from);
        h + self.cost(tile, tiles.gap) - self.cost(tile, from)
    }
}

/// The Manhattan distance, and two moves more for each tile that has to step out of its own row or
/// column to let others pass.
pub struct LinearConflicts {
    manhattan: TileCosts,
    frame: Frame,
    /// For each tile, its row and its column in the target.
    homes: [(u8, u8); MAX_CELLS],
}

impl LinearConflicts {
    pub fn new(target: &Tiles) -> Self {
        let homes = target.cell_of_each().map(|cell| target.frame.row_and_column(cell));
        Self { manhattan: TileCosts::manhattan(target), frame: target.frame, homes }
    }

    fn home(&self, tile: u8) -> Option<(u8, u8)> {
        (tile != GAP).then(|| self.homes[usize::from(tile)])
    }

    fn in_row(&self, tiles: &Tiles, row: u8) -> u32 {
        let cells = (0..self.frame.width).map(|column| row * self.frame.width + column);
        let homes = cells.filter_map(|cell| self.home(tiles.at(cell)));
        detours(homes.filter(|home| home.0 == row).map(|home| home.1))
    }

    fn in_column(&self, tiles: &Tiles, column: u8) -> u32 {
        let cells = (0..self.frame.height).map(|row| row * self.frame.width + column);
        let homes = cells.filter_map(|cell| self.home(tiles.at(cell)));
        detours(homes.filter(|home| home.1 == column).map(|home| home.0))
    }
}

/// The extra moves of tiles that belong at these places of their line. Those that stay in it must
/// be in order already, so all but a longest increasing subsequence leave and come back.
fn detours(places: impl Iterator<Item = u8>) -> u32 {
    let (mut longest_ending_at, mut count) = ([0; MAX_SIDE as usize], 0);
    for place in places.map(usize::from) {
        longest_ending_at[place] = 1 + longest_ending_at[..place].iter().max().unwrap_or(&0);
        count += 1;
    }
    2 * (count - longest_ending_at.into_iter().fold(0, u32::max))
}

impl Simple for LinearConflicts {
    fn of(&self, tiles: &Tiles) -> u32 {
        let rows = (0..self.frame.height).map(|row| self.in_row(tiles, row));
        let columns = (0..self.frame.width).map(|column| self.in_column(tiles, column));
        self.manhattan.of(tiles) + rows.chain(columns).sum::<u32>()
    }

    /// Conflicts change only where the tile enters or leaves its own row or column.
    fn after(&self, tiles: &Tiles, from: u8, h: u32) -> u32 {
        let h = self.manhattan.after(tiles, from, h);
        let (row, column) = self.homes[usize::from(tiles.at(from))];
        let [old, new] = [from, tiles.gap].map(|cell| self.frame.row_and_column(cell));
        if (old.0 == row) != (new.0 == row) {
            h + self.in_row(&tiles.after(from), row) - self.in_row(tiles, row)
        } else if (old.1 == column) != (new.1 == column) {
            h + self.in_column(&tiles.after(from), column) - self.in_column(tiles, column)
        } else {
            h
        }
    }
}
