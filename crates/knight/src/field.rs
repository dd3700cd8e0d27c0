//! The board as the searches see it: which squares are free, and how many exits each has.

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use crate::jump::{Moves, neighbours};
use crate::{Board, Jump, Puzzle, TourError, Walk};

/// The most squares for any method but construction. A search takes up to 30 bytes for each.
pub const MAX_SEARCH_SQUARES: u64 = 25_000_000;

/// A square's place in a [`Field`].
pub type Cell = u32;

/// Added to the exits of a square that the knight may not enter.
const BLOCKED: u8 = 0x80;
/// A hole or a margin, with enough exits that counting them down leaves it blocked.
const WALL: u8 = BLOCKED + 8;
/// Walls this thick surround the board, so that no jump needs a test for the edge.
const MARGIN: u32 = 2;

/// A board with a path on it.
#[derive(Clone, Debug)]
pub struct Field {
    size: Size,
    /// For each cell, its free neighbours, plus `BLOCKED` unless it is free itself.
    exits: Vec<u8>,
    /// How far each jump moves in `exits`.
    offsets: [i32; 8],
    path: Vec<Cell>,
    squares_left: usize,
    goal: Goal,
}

/// Where the path has to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Anywhere,
    On(Cell),
    /// A jump from this square, the start.
    Beside(Cell),
}

impl Field {
    /// Refuses a board too large to search.
    pub fn check(size: Size) -> Result<(), TourError> {
        TourError::unless_within(size, MAX_SEARCH_SQUARES, "a search (construction goes further)")
    }

    /// The board before the knight is put on it.
    pub fn empty(board: &Board) -> Self {
        let size = board.size();
        let stride = size.width() + MARGIN;
        let mut field = Self {
            size,
            exits: vec![WALL; (stride * (size.height() + 2 * MARGIN) + MARGIN) as usize],
            offsets: Jump::ALL.map(Jump::offset).map(|(right, up)| up * stride as i32 + right),
            path: Vec::new(),
            squares_left: size.area() as usize,
            goal: Goal::Anywhere,
        };
        for square in size.squares() {
            let cell = field.cell(square);
            field.exits[cell as usize] = neighbours(size, square).count() as u8;
        }
        board.holes().for_each(|hole| field.visit(field.cell(hole)));
        field.path.clear();
        field
    }

    /// The puzzle, which must have a start, with its given moves made.
    ///
    /// A square on which the tour may finish needs no way out, so it is credited with one exit more.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut field = Self::empty(&puzzle.board);
        puzzle.beginning.iter().for_each(|&square| field.visit(field.cell(square)));
        if let Some(end) = puzzle.end.map(|end| field.cell(end)) {
            field.goal = Goal::On(end);
            field.exits[end as usize] += 1;
        } else if puzzle.is_closed {
            field.goal = Goal::Beside(field.path[0]);
            field.around(field.path[0]).into_iter().for_each(|end| field.exits[end as usize] += 1);
        }
        field
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The end of the path from `index` on, to be put in another order.
    pub fn tail_mut(&mut self, index: usize) -> &mut [Cell] {
        &mut self.path[index..]
    }

    pub fn knight(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    pub fn squares_left(&self) -> usize {
        self.squares_left
    }

    /// One more than the greatest cell.
    pub fn cell_count(&self) -> usize {
        self.exits.len()
    }

    pub fn cell(&self, square: Square) -> Cell {
        (square.row + MARGIN) * (self.size.width() + MARGIN) + square.column + MARGIN
    }

    pub fn square(&self, cell: Cell) -> Square {
        let stride = self.size.width() + MARGIN;
        Square { column: cell % stride - MARGIN, row: cell / stride - MARGIN }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.exits[cell as usize] < BLOCKED
    }

    pub fn exits(&self, cell: Cell) -> u8 {
        self.exits[cell as usize] % BLOCKED
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.exits.len() as Cell).filter(|&cell| self.is_free(cell))
    }

    /// Where each of the eight jumps lands, be that a wall.
    pub fn around(&self, cell: Cell) -> [Cell; 8] {
        self.offsets.map(|offset| cell.wrapping_add_signed(offset))
    }

    pub fn free_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.around(cell).into_iter().filter(|&to| self.is_free(to))
    }

    /// Where the jump takes the knight.
    pub fn landing(&self, jump: Jump) -> Cell {
        self.knight().wrapping_add_signed(self.offsets[usize::from(jump.number())])
    }

    /// The jumps to free squares. A given end is kept for last.
    pub fn moves(&self) -> Moves {
        let kept = match self.goal {
            Goal::On(end) if self.squares_left > 1 => Some(end),
            _ => None,
        };
        Moves::ALL
            .filter(|jump| self.is_free(self.landing(jump)) & (Some(self.landing(jump)) != kept))
    }

    #[inline]
    pub fn visit(&mut self, cell: Cell) {
        self.path.push(cell);
        self.squares_left -= 1;
        self.exits[cell as usize] += BLOCKED;
        self.around(cell).into_iter().for_each(|neighbour| self.exits[neighbour as usize] -= 1);
    }

    /// Takes back the last visit.
    #[inline]
    pub fn retreat(&mut self) {
        let cell = self.knight();
        self.path.pop();
        self.squares_left += 1;
        self.exits[cell as usize] -= BLOCKED;
        self.around(cell).into_iter().for_each(|neighbour| self.exits[neighbour as usize] += 1);
    }

    /// Moves a given end back to a neighbour that has no other way out, if there is one, and returns
    /// the old end. The tour has to finish with that jump.
    pub fn pull_back_end(&mut self) -> Option<Cell> {
        let Goal::On(end) = self.goal else { return None };
        let near_knight = self.around(self.knight());
        let is_forced = |cell: &Cell| self.exits(*cell) == 2 && !near_knight.contains(cell);
        let before = self.free_neighbours(end).find(is_forced)?;
        self.visit(end);
        self.path.pop();
        self.exits[before as usize] += 1;
        self.goal = Goal::On(before);
        Some(end)
    }

    pub fn is_solved(&self) -> bool {
        self.squares_left == 0
            && match self.goal {
                Goal::Anywhere => true,
                Goal::On(end) => self.knight() == end,
                Goal::Beside(start) => self.around(start).contains(&self.knight()),
            }
    }

    pub fn walk(&self) -> Walk {
        let jump = |(&from, &to): (&Cell, &Cell)| {
            let number = self.around(from).iter().position(|&landing| landing == to);
            Jump::ALL[number.expect("a path is made of jumps")]
        };
        Walk {
            size: self.size,
            start: self.square(self.path[0]),
            end: self.square(self.knight()),
            jumps: self.path.iter().tuple_windows().map(jump).collect_vec(),
        }
    }
}
