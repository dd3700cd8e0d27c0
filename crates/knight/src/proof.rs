//! Quick proofs that there is no tour. They settle every whole rectangle, and many other puzzles.

use itertools::{Itertools, chain};
use plyworks_grid::{Size, Square};

use crate::field::{Cell, Field, MAX_SEARCH_SQUARES};
use crate::jump::{Jump, is_dark};
use crate::obstacle::{Colours, Reason};
use crate::{Obstacle, Puzzle};

/// The proofs in turn, those that are easiest to follow first.
pub fn obstacle(puzzle: &Puzzle) -> Option<Obstacle> {
    let if_whole = |proof: fn(&Puzzle) -> _| puzzle.board.is_whole().then(|| proof(puzzle))?;
    if_whole(too_narrow)
        .or_else(|| misplaced_end(puzzle))
        .or_else(|| colours(puzzle))
        .or_else(|| if_whole(four_wide))
        .or_else(|| if_whole(cramped))
        .or_else(|| too_few_neighbours(puzzle))
        .or_else(|| given_dead_ends(puzzle))
        .map(Obstacle)
}

/// The squares that have only one way in, and the puzzle with its free ends put on them. It has a
/// solution if the original has one.
pub fn with_dead_ends(puzzle: &Puzzle) -> (Vec<Square>, Puzzle) {
    let dead_ends = |graph: Graph| graph.dead_ends().take(graph.free_ends).collect_vec();
    let squares = Graph::of(puzzle).map(dead_ends).unwrap_or_default();
    let fixed = squares.iter().fold(puzzle.clone(), |puzzle, &square| match puzzle.start() {
        None => puzzle.with_start(square),
        Some(_) => Puzzle { end: Some(square), ..puzzle },
    });
    (squares, fixed)
}

fn given_dead_ends(puzzle: &Puzzle) -> Option<Reason> {
    let (squares, fixed) = with_dead_ends(puzzle);
    let then = (!squares.is_empty()).then(|| obstacle(&fixed))??;
    Some(Reason::GivenDeadEnds { squares, then: Box::new(then) })
}

/// The shorter side, then the longer.
pub fn sides(size: Size) -> (u32, u32) {
    (size.width().min(size.height()), size.width().max(size.height()))
}

/// The given ends of an open tour, each with its distance across and along the board.
fn ends(puzzle: &Puzzle) -> impl Iterator<Item = (Square, (u32, u32))> {
    let size = puzzle.board.size();
    chain(puzzle.start(), puzzle.end).map(move |end| match size.width() < size.height() {
        true => (end, (end.column, end.row)),
        false => (end, (end.row, end.column)),
    })
}

fn too_narrow(puzzle: &Puzzle) -> Option<Reason> {
    match sides(puzzle.board.size()) {
        (1, 2..) => Some(Reason::OneWide),
        (2, _) => Some(Reason::TwoWide),
        _ => None,
    }
}

fn misplaced_end(puzzle: &Puzzle) -> Option<Reason> {
    let squares = puzzle.board.square_count();
    if puzzle.is_closed && squares < 4 {
        return Some(Reason::TooFewToClose);
    }
    let (start, end) = puzzle.start().zip(puzzle.end)?;
    if puzzle.is_closed && Jump::between(start, end).is_none() {
        return Some(Reason::EndFarFromStart(start, end));
    }
    let visit = puzzle.beginning.iter().position(|&square| square == end)?;
    (visit as u64 + 1 < squares).then_some(Reason::EndTooSoon(end))
}

fn colours(puzzle: &Puzzle) -> Option<Reason> {
    let board = &puzzle.board;
    let dark_holes = board.holes().filter(|&hole| is_dark(hole)).count() as u64;
    let dark = board.size().area().div_ceil(2) - dark_holes;
    let light = board.square_count() - dark;
    let colours = Colours { dark, light };
    match dark.abs_diff(light) {
        0 => {
            let (start, end) = puzzle.start().zip(puzzle.end)?;
            (is_dark(start) == is_dark(end)).then_some(Reason::EndsOnOneColour(start, end))
        }
        _ if puzzle.is_closed => Some(Reason::UnevenForClosed(colours)),
        1 => ends(puzzle)
            .find(|&(end, _)| is_dark(end) != (dark > light))
            .map(|(end, _)| Reason::EndOnRarerColour(colours, end)),
        _ => Some(Reason::Uneven(colours)),
    }
}

fn four_wide(puzzle: &Puzzle) -> Option<Reason> {
    let size = puzzle.board.size();
    let is_inner = |side, at| side == 4 && (at == 1 || at == 2);
    let is_inner =
        |end: &Square| is_inner(size.width(), end.column) || is_inner(size.height(), end.row);
    match sides(size) {
        (4, 4) if !puzzle.is_closed => None,
        (4, _) | (_, 4) if puzzle.is_closed => Some(Reason::FourWideClosed),
        _ => chain(puzzle.start(), puzzle.end).find(is_inner).map(Reason::FourWideInnerEnd),
    }
}

/// The exceptions to the theorems, which have no better proof than a search. A test repeats it.
fn cramped(puzzle: &Puzzle) -> Option<Reason> {
    let size = puzzle.board.size();
    let impossible_ends: &[_] = match sides(size) {
        (3, 3) => {
            let [from, square] = [0, 1].map(|at| Square { column: at, row: at });
            return Some(Reason::CutOff { square, from });
        }
        (3, 5 | 6) | (4, 4) => return Some(Reason::Cramped(size)),
        (3, 8) if puzzle.is_closed => return Some(Reason::CrampedClosed(size)),
        (3, 7) => &[(1, 3)],
        (3, 8) => &[(1, 2), (1, 5)],
        _ => &[],
    };
    let (end, _) = ends(puzzle).find(|(_, place)| impossible_ends.contains(place))?;
    Some(Reason::CrampedEnd(size, end))
}

/// The proofs that look at each square that is still to be visited.
fn too_few_neighbours(puzzle: &Puzzle) -> Option<Reason> {
    let graph = Graph::of(puzzle)?;
    graph.cut_off().or_else(|| graph.too_many_dead_ends()).or_else(|| graph.crowded())
}

/// The squares that the missing path has to cover, and the jumps between them.
struct Graph {
    field: Field,
    fixed_ends: Vec<Cell>,
    free_ends: usize,
}

impl Graph {
    /// `None` where there is nothing to learn from it, or no room for it.
    fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_classic() || puzzle.board.size().area() > MAX_SEARCH_SQUARES {
            return None;
        }
        let (mut field, remainder) = (Field::empty(&puzzle.board), puzzle.remainder());
        remainder.done.iter().for_each(|&square| field.visit(field.cell(square)));
        let fixed_ends = remainder.fixed_ends.iter().map(|&end| field.cell(end)).collect();
        (field.squares_left() > 1).then_some(Self {
            field,
            fixed_ends,
            free_ends: remainder.free_ends,
        })
    }

    /// The jumps that a square takes part in, unless it becomes a free end.
    fn jumps_needed(&self, cell: Cell) -> u8 {
        if self.fixed_ends.contains(&cell) { 1 } else { 2 }
    }

    fn cut_off(&self) -> Option<Reason> {
        let mut unreached = self.field.clone();
        let from = self.fixed_ends.first().copied().or_else(|| unreached.free_cells().next())?;
        let mut pending = vec![from];
        while let Some(cell) = pending.pop() {
            if unreached.is_free(cell) {
                unreached.visit(cell);
                pending.extend(unreached.free_neighbours(cell));
            }
        }
        let square = unreached.square(unreached.free_cells().next()?);
        Some(Reason::CutOff { square, from: unreached.square(from) })
    }

    fn dead_ends(&self) -> impl Iterator<Item = Square> {
        let is_dead_end = |&cell: &Cell| self.field.exits(cell) < self.jumps_needed(cell);
        self.field.free_cells().filter(is_dead_end).map(|cell| self.field.square(cell))
    }

    fn too_many_dead_ends(&self) -> Option<Reason> {
        let free_ends = self.free_ends;
        let squares = self.dead_ends().take(free_ends + 1).collect_vec();
        (squares.len() > free_ends).then_some(Reason::DeadEnds { squares, free_ends })
    }

    /// A square on which more neighbours depend than it has jumps, even if some become free ends.
    fn crowded(&self) -> Option<Reason> {
        let field = &self.field;
        let has_no_choice = |&cell: &Cell| field.exits(cell) <= self.jumps_needed(cell);
        field.free_cells().find_map(|cell| {
            let by = field.free_neighbours(cell).filter(has_no_choice).map(|by| field.square(by));
            let by = by.collect_vec();
            let room = usize::from(self.jumps_needed(cell)) + self.free_ends;
            (by.len() > room).then(|| Reason::Crowded { square: field.square(cell), by })
        })
    }
}
