//! Counting tours without finding them, by dynamic programming over a frontier.
//!
//! A sweep takes the squares row by row, and settles which two jumps each one takes part in. The
//! jumps settled so far form loose paths. All that matters for the future is how they meet the
//! frontier, the next two rows:
//!
//! - which squares have no jump yet, one (the end of a path) or two: the [`pattern`];
//! - which ends belong to the same path: the [`pairing`].
//!
//! So the sweep keeps one number for each pattern and pairing: in how many ways it can come about.
//! Nearly every pairing of a pattern occurs, so those numbers lie in a plain array, with no keys.
//!
//! An open tour is counted as a closed one, through an extra square that is a jump from all others.

mod layer;
mod pairing;
mod pattern;
mod sweep;
mod tally;

use std::fmt;

use num_bigint::BigUint;
use plyworks_grid::{Size, Square};
use plyworks_search::{Limits, Stop};

use self::pattern::{HUB, Step};
use self::sweep::{Halt, Sweep};
use crate::jump::neighbours;
use crate::proof::sides;
use crate::puzzle::Remainder;
use crate::{Board, Puzzle, TourError};

/// The longest that the shorter side may be. Each square more takes about 20 times the memory.
const MAX_BREADTH: u32 = 9;
const MAX_SQUARES: u64 = 30_000;

/// A number of tours, exact however large. It is shown in plain digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many solutions the puzzle has, or the limit (of time or memory) that came first.
///
/// An open tour and its reverse are two tours. A closed tour is one, whatever its start and
/// direction. The work is shared among rayon's threads, and its progress is counted in squares.
pub fn count(puzzle: &Puzzle, limits: &Limits) -> Result<Result<Count, Stop>, TourError> {
    if puzzle.obstacle().is_some() {
        return Ok(Ok(Count(BigUint::ZERO)));
    }
    let size = puzzle.board.size();
    if sides(size).0 > MAX_BREADTH {
        return Err(TourError::TooWide(size, MAX_BREADTH));
    }
    TourError::unless_within(size, MAX_SQUARES, "counting")?;
    let remainder = puzzle.remainder();
    let board = puzzle.board.clone().without(remainder.done.iter().copied())?;
    if board.square_count() == 1 {
        return Ok(Ok(Count(1_u8.into())));
    }
    let directions: u8 = if remainder.free_ends == 2 { 2 } else { 1 };
    let cycles = count_cycles(&steps(&board, &remainder), limits);
    Ok(cycles.map(|cycles| Count(cycles * directions)))
}

/// Sweeps with the narrowest numbers that will do, which saves both time and memory.
fn count_cycles(steps: &[Step], limits: &Limits) -> Result<BigUint, Stop> {
    let sweep = Sweep::new(steps, limits);
    let mut cycles = sweep.run::<u64>();
    if let Err(Halt::Overflow) = cycles {
        cycles = sweep.run::<u128>();
    }
    if let Err(Halt::Overflow) = cycles {
        cycles = sweep.run::<BigUint>();
    }
    cycles.map_err(|halt| match halt {
        Halt::Stop(stop) => stop,
        Halt::Overflow => unreachable!("a BigUint does not overflow"),
    })
}

/// Where a square comes in the sweep. The rows run along the shorter side.
///
/// Within a row the even places come first, and then the odd ones backwards: 0 2 4 6 7 5 3 1. Each
/// square then brings just one new square to the frontier. From left to right the frontier would be
/// a square longer, with four times the states.
fn turn(size: Size, square: Square) -> u32 {
    let (breadth, row, place) = match size.width() <= size.height() {
        true => (size.width(), square.row, square.column),
        false => (size.height(), square.column, square.row),
    };
    row * breadth + if place % 2 == 0 { place / 2 } else { breadth - 1 - place / 2 }
}

/// A step for each square, in turn.
fn steps(board: &Board, remainder: &Remainder) -> Vec<Step> {
    let size = board.size();
    let index = |square| turn(size, square);
    let first = board.squares().map(index).min();
    let mut steps = vec![Step::default(); size.area() as usize];
    for square in board.squares() {
        let is_end = remainder.fixed_ends.contains(&square);
        let later = neighbours(size, square).filter(|&to| board.contains(to));
        let slots = later.filter_map(|to| index(to).checked_sub(index(square)));
        let hub = if is_end || remainder.free_ends > 0 { HUB } else { 0 };
        steps[index(square) as usize] = Step {
            is_square: true,
            is_first: first == Some(index(square)),
            neighbours: slots.fold(hub, |neighbours, slot| neighbours | 1 << slot),
            required: if is_end { HUB } else { 0 },
        };
    }
    steps
}
