//! Pósa's rotations. A knight that is stuck stands a jump from some earlier square of its path. Take
//! that jump instead of the old one, and walk the rest backwards:
//!
//! ```text
//! start … pivot → next … knight     becomes     start … pivot → knight … next
//! ```
//!
//! The path covers the same squares but ends elsewhere, perhaps where it can go on. Unlike
//! backtracking this mends mistakes made long ago, but it can never show that there is no tour.

use arrayvec::ArrayVec;
use plyworks_search::Stop;

use super::warnsdorff::{Rule, follow};
use crate::field::{Cell, Field, Goal};
use crate::jump::Moves;
use crate::meter::Meter;
use crate::{Jump, Puzzle, Strategy, Walk};

/// One rotation in this many is random, so that the knight does not go round in circles.
const RANDOM_ONE_IN: u32 = 3;

/// Runs until it has a tour, or `None` if there is nothing to rotate. The puzzle must have a start.
pub fn rotate(
    puzzle: &Puzzle,
    strategy: &Strategy,
    meter: &mut Meter,
) -> Result<Option<Walk>, Stop> {
    let mut rule = Rule::new(strategy);
    let mut random = fastrand::Rng::with_seed(strategy.seed);
    let mut path = Path::new(puzzle);
    loop {
        let length = path.field.path().len();
        follow(&mut path.field, &mut rule, meter)?;
        path.renumber(length);
        let target = path.target();
        while !path.can_go_on() {
            if path.field.is_solved() {
                return Ok(Some(path.walk()));
            }
            meter.spend(1)?;
            meter.check()?;
            let tails = path.tails();
            let tail = match random.u32(..RANDOM_ONE_IN) {
                0 => random.choice(tails),
                _ => tails
                    .into_iter()
                    .min_by_key(|&tail| path.distance(path.field.path()[tail], target)),
            };
            let Some(tail) = tail else { return Ok(None) };
            path.turn(tail);
        }
    }
}

/// A field that knows where on its path each square lies.
struct Path {
    field: Field,
    /// For each cell, its index in the path, unless it is not on it or must not be a pivot.
    indices: Vec<Option<u32>>,
    /// The tail that was turned last. Turning it again would undo that.
    last_turned: usize,
    /// The squares that have to come last, from the end backwards. A knight that strayed into them
    /// could not be turned round.
    finish: Vec<Cell>,
}

impl Path {
    fn new(puzzle: &Puzzle) -> Self {
        let mut field = Field::new(puzzle);
        let finish = std::iter::from_fn(|| field.pull_back_end()).collect();
        let mut path =
            Self { indices: vec![None; field.cell_count()], field, last_turned: 0, finish };
        path.renumber(puzzle.beginning.len() - 1);
        path
    }

    fn walk(&self) -> Walk {
        let mut walk = self.field.walk();
        for square in self.finish.iter().rev().map(|&cell| self.field.square(cell)) {
            walk.jumps.extend(Jump::between(walk.end, square));
            walk.end = square;
        }
        walk
    }

    fn renumber(&mut self, from: usize) {
        for (&cell, index) in self.field.path()[from..].iter().zip(from as u32..) {
            self.indices[cell as usize] = Some(index);
        }
    }

    fn can_go_on(&self) -> bool {
        self.field.moves() != Moves::NONE
    }

    /// Where the tails begin that can be turned round.
    fn tails(&self) -> ArrayVec<usize, 8> {
        let pivots = self.field.around(self.field.knight()).map(|cell| self.indices[cell as usize]);
        let tails = pivots.into_iter().flatten().map(|pivot| pivot as usize + 1);
        let mut tails: ArrayVec<_, 8> =
            tails.filter(|tail| tail + 1 < self.field.path().len()).collect();
        if tails.len() > 1 {
            tails.retain(|tail| *tail != self.last_turned);
        }
        tails
    }

    fn turn(&mut self, tail: usize) {
        self.field.tail_mut(tail).reverse();
        self.renumber(tail);
        self.last_turned = tail;
    }

    /// The square that the knight should get next to: the nearest free one, and at last the goal.
    fn target(&self) -> Cell {
        let field = &self.field;
        let free = field.free_cells().filter(|&cell| field.goal() != Goal::On(cell));
        let nearest = free.min_by_key(|&cell| self.distance(field.knight(), cell));
        nearest.unwrap_or(match field.goal() {
            Goal::On(goal) | Goal::Beside(goal) => goal,
            Goal::Anywhere => field.knight(),
        })
    }

    /// How far two squares are from being a jump apart: 0 if they are.
    fn distance(&self, from: Cell, to: Cell) -> u64 {
        const JUMP_SQUARED: u64 = 5;
        let (from, to) = (self.field.square(from), self.field.square(to));
        let squared = |from: u32, to| u64::from(from.abs_diff(to)).pow(2);
        (squared(from.column, to.column) + squared(from.row, to.row)).abs_diff(JUMP_SQUARED)
    }
}
