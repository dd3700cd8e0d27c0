//! Numbers the ways in which a group of tiles can lie, without a hole in the numbering.
//!
//! To a group, all other tiles look alike and slide for free, so the gap is anywhere in a region of
//! the cells that the group leaves. An entry is therefore a *shape* (the group's cells and that
//! region) and an *order* (which tile comes first in reading order, which second, and so on).

use itertools::Itertools;

use crate::tiles::{Cells, Frame, Map, cells_in, set_of};

/// The cells of a group's tiles, and the free cells that the gap can reach without moving one.
#[derive(Clone, Copy)]
pub struct Shape {
    pub taken: Cells,
    pub region: Cells,
}

/// A tile's old and new place among its group, in reading order.
#[derive(Clone, Copy)]
pub struct Reordering(u8, u8);

impl Reordering {
    pub fn keeps_the_order(self) -> bool {
        self.0 == self.1
    }
}

/// The numbering for groups of one size in one frame.
pub struct Index {
    pub frame: Frame,
    /// For each cell, its neighbours.
    beside: Vec<Cells>,
    tiles: usize,
    /// How many orders there are, rounded up so that the bits of a shape are whole words.
    orders: usize,
    pub shapes: Vec<Shape>,
    /// The sum of a set's numbers in these two is its place among the sets, from the lowest.
    by_high_cells: Vec<u32>,
    by_low_cells: Vec<u32>,
    /// For each set, the first of its shapes.
    first_shapes: Vec<u32>,
    /// For each set and each cell: if it is taken, its place among the group's cells; if it is
    /// free, which of the set's shapes has the gap there.
    labels: Vec<u8>,
    /// For each old and new place of one tile, the order that each order becomes.
    reorderings: Vec<u16>,
}

/// Splits a set into two halves that are small enough to look up.
const LOW_BITS: u32 = 12;
const LOW_CELLS: Cells = (1 << LOW_BITS) - 1;

impl Index {
    pub fn new(frame: Frame, tiles: usize) -> Self {
        let orders = (1..=tiles).product::<usize>().next_multiple_of(64);
        let mut index = Self {
            frame,
            beside: (0..frame.cells()).map(|cell| set_of(frame.neighbours(cell))).collect(),
            tiles,
            orders,
            shapes: Vec::new(),
            by_high_cells: vec![0; 1 + (1 << frame.cells() >> LOW_BITS)],
            by_low_cells: vec![0; 1 << LOW_BITS],
            first_shapes: Vec::new(),
            labels: Vec::new(),
            reorderings: reorderings(tiles, orders),
        };
        let sets = std::iter::successors(Some((1 << tiles) - 1), |&set| Some(next_as_large(set)));
        let sets = sets.take_while(|set| set >> frame.cells() == 0);
        for (high, same_high) in &sets.chunk_by(|set| set >> LOW_BITS) {
            index.by_high_cells[high as usize] = index.first_shapes.len() as u32;
            for (taken, place) in same_high.zip(0..) {
                index.by_low_cells[(taken & LOW_CELLS) as usize] = place;
                index.add_set(taken);
            }
        }
        index
    }

    /// Labels a set's cells, and floods the free ones to find its regions.
    fn add_set(&mut self, taken: Cells) {
        let (mut labels, first) = (Map::default(), self.shapes.len());
        cells_in(taken).zip(0..).for_each(|(cell, place)| labels[usize::from(cell)] = place);
        let mut free: Cells = !taken & ((1 << self.frame.cells()) - 1);
        while free != 0 {
            let (mut region, mut edge): (Cells, Cells) = (0, 1 << free.trailing_zeros());
            while let Some(cell) = cells_in(edge).next().map(usize::from) {
                labels[cell] = (self.shapes.len() - first) as u8;
                region |= 1 << cell;
                edge = (edge | self.beside[cell]) & free & !region;
            }
            self.shapes.push(Shape { taken, region });
            free &= !region;
        }
        self.first_shapes.push(first as u32);
        self.labels.extend(&labels[..self.beside.len()]);
    }

    pub fn entries(&self) -> usize {
        self.entry(self.shapes.len(), 0)
    }

    #[inline(always)]
    pub fn entry(&self, shape: usize, order: u16) -> usize {
        shape * self.orders + usize::from(order)
    }

    #[inline(always)]
    fn set(&self, taken: Cells) -> usize {
        let (high, low) = ((taken >> LOW_BITS) as usize, (taken & LOW_CELLS) as usize);
        (self.by_high_cells[high] + self.by_low_cells[low]) as usize
    }

    #[inline(always)]
    fn label(&self, taken: Cells, cell: u8) -> u8 {
        self.labels[self.set(taken) * self.beside.len() + usize::from(cell)]
    }

    /// The number of the shape with the gap in this cell.
    #[inline(always)]
    pub fn shape(&self, taken: Cells, gap: u8) -> usize {
        self.first_shapes[self.set(taken)] as usize + usize::from(self.label(taken, gap))
    }

    /// Slides a tile of the group, and gives the new shape.
    #[inline(always)]
    pub fn slide(&self, taken: Cells, from: u8, to: u8) -> (usize, Reordering) {
        let after = taken ^ 1 << from ^ 1 << to;
        (self.shape(after, from), Reordering(self.label(taken, from), self.label(after, to)))
    }

    /// Each [`slide`](Self::slide) of one of a shape's tiles into the gap's region.
    pub fn slides(&self, shape: usize) -> impl Iterator<Item = (usize, Reordering)> {
        let Shape { taken, region } = self.shapes[shape];
        cells_in(taken).flat_map(move |from| {
            let free = cells_in(self.beside[usize::from(from)] & region);
            free.map(move |to| self.slide(taken, from, to))
        })
    }

    #[inline(always)]
    pub fn reorder(&self, Reordering(old, new): Reordering, order: u16) -> u16 {
        let table = usize::from(old) * self.tiles + usize::from(new);
        self.reorderings[table * self.orders + usize::from(order)]
    }
}

/// The place of a list of different numbers among all its orders, as a dictionary would sort them.
pub fn rank(list: &[u8]) -> u16 {
    let smaller_after = |at: usize| list[at..].iter().filter(|&&later| later < list[at]).count();
    (0..list.len()).fold(0, |rank, at| rank * (list.len() - at) + smaller_after(at)) as u16
}

fn reorderings(tiles: usize, room: usize) -> Vec<u16> {
    let orders = (0..tiles as u8).permutations(tiles).collect_vec();
    let (mut table, mut list) = (Vec::new(), Vec::new());
    for (old_place, new_place) in (0..tiles).cartesian_product(0..tiles) {
        for order in &orders {
            list.clone_from(order);
            let tile = list.remove(old_place);
            list.insert(new_place, tile);
            table.push(rank(&list));
        }
        table.resize(table.len().next_multiple_of(room), 0);
    }
    table
}

/// The next higher number with as many ones: the lowest run of ones gives one up to the left, and
/// the rest of it drops to the right end.
fn next_as_large(set: Cells) -> Cells {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}
