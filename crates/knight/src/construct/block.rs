//! One kind of block: its path, found by search and cut into legs at the doors.

use itertools::Itertools;
use plyworks_grid::{Size, Square};
use plyworks_search::Stop;

use super::axis::{Band, Place};
use super::door::{Crossing, Door, Side};
use crate::find::search;
use crate::meter::Meter;
use crate::{Board, Jump, Method, Puzzle, Strategy, TieBreak};

/// A stretch of the tour, from where it enters a block to where it enters the next.
#[derive(Clone, Debug)]
pub struct Leg {
    pub jumps: Vec<Jump>,
    /// Where the last jump lands, counted from this block's corner, and wrapping below 0.
    pub exit: Square,
}

pub struct Block {
    size: Size,
    /// For each door out of the block, its two crossings.
    doors: Vec<[Crossing; 2]>,
    /// The leg that begins on each square, if any.
    legs: Vec<Option<Leg>>,
}

impl Block {
    /// The block where two bands meet. Only the root's path depends on `start` and `is_closed`.
    pub fn solve(
        across: Band,
        up: Band,
        start: Square,
        is_closed: bool,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let size = Size::new(across.length, up.length).expect("a band has a length");
        let doors = ways_on(across, up).flat_map(|side| Door::all_in(side, size));
        let doors = doors.map(|door| door.ways_out(size)).collect();
        let mut block = Self { size, doors, legs: vec![None; size.area() as usize] };
        let board = Board::new(size).expect("a block is small");

        let Some(side) = way_here(across, up) else {
            let tour = Puzzle { board, is_closed, beginning: vec![start], end: None };
            block.add_legs(&block.path_for(&tour, meter)?, None);
            return Ok(block);
        };
        for door in Door::all_in(side, size) {
            let [a, b] = door.ways_back(size);
            let others = size.squares().filter(|&square| !door.serves(size, square));
            let board = board.clone().without(others).expect("a detour has squares");
            let detour =
                Puzzle { board, is_closed: false, beginning: vec![a.from], end: Some(b.from) };
            // The knight may come through the door either way.
            let mut path = block.path_for(&detour, meter)?;
            block.add_legs(&path, Some(b.jump));
            path.reverse();
            block.add_legs(&path, Some(a.jump));
        }
        Ok(block)
    }

    #[inline]
    pub fn leg_from(&self, entry: Square) -> &Leg {
        self.legs[self.index(entry)].as_ref().expect("a block is entered where a leg begins")
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        (square.row * self.size.width() + square.column) as usize
    }

    /// A solution that does not end in the corner of a door, where it might lack the door's jump.
    fn path_for(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Vec<Square>, Stop> {
        let is_by_a_door = |square| self.doors.iter().any(|[corner, _]| corner.from == square);
        let mut strategy = Strategy::new(Method::Auto, TieBreak::Roth);
        loop {
            // The blocks are finitely many, and the tests solve them all.
            let walk = search(puzzle, &strategy, meter)?.1.expect("every block has a solution");
            if !is_by_a_door(walk.end()) {
                return Ok(walk.squares().collect());
            }
            strategy =
                Strategy { tie_break: TieBreak::Random, seed: strategy.seed + 1, ..strategy };
        }
    }

    /// Cuts a path at the doors. `way_back` is the jump that follows its last square.
    fn add_legs(&mut self, path: &[Square], way_back: Option<Jump>) {
        let (mut entry, mut jumps) = (path[0], Vec::new());
        for (&from, &to) in path.iter().tuple_windows() {
            let ways = self.doors.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            match ways.into_iter().find(|(out, back)| (out.from, back.from) == (from, to)) {
                None => jumps.extend(Jump::between(from, to)),
                Some((out, _)) => {
                    jumps.push(out.jump);
                    self.add_leg(std::mem::replace(&mut entry, to), std::mem::take(&mut jumps));
                }
            }
        }
        jumps.extend(way_back);
        self.add_leg(entry, jumps);
    }

    fn add_leg(&mut self, entry: Square, jumps: Vec<Jump>) {
        let exit = jumps.iter().fold(entry, |from, jump| jump.landing(from));
        let index = self.index(entry);
        self.legs[index] = Some(Leg { jumps, exit });
    }
}

/// The side through which the block before leads here. The root has no such block.
fn way_here(across: Band, up: Band) -> Option<Side> {
    match (up.place, across.place) {
        (Place::First | Place::Before, _) => Some(Side::Bottom),
        (Place::After | Place::Last, _) => Some(Side::Top),
        (Place::Root, Place::First | Place::Before) => Some(Side::Left),
        (Place::Root, Place::After | Place::Last) => Some(Side::Right),
        (Place::Root, Place::Root) => None,
    }
}

/// The sides through which the comb goes on. Only the spine leads left and right.
fn ways_on(across: Band, up: Band) -> impl Iterator<Item = Side> {
    let [left, right] = across.leads_on.map(|leads_on| leads_on && up.place == Place::Root);
    let [bottom, top] = up.leads_on;
    let sides =
        [(Side::Left, left), (Side::Right, right), (Side::Bottom, bottom), (Side::Top, top)];
    sides.into_iter().filter_map(|(side, leads_on)| leads_on.then_some(side))
}
