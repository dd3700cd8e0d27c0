//! The rules. A move puts a queen on a safe square of the highest empty row.

use std::iter::successors;

use plyworks_grid::Square;
use plyworks_search::{Game, Keyed, Outcome, Player};

use crate::QueensError;

/// A board on which no two queens attack each other: won when each row has one, lost when the next
/// row has no safe square.
#[derive(Clone, Debug)]
pub struct Queens {
    pub(crate) side: u32,
    has_forward_checking: bool,
    /// For each row, the column of its queen plus 1, or 0.
    placed: [u8; Self::MAX_SIDE as usize],
    /// A bit for each line without a queen. Diagonals are numbered so that those through a row
    /// have neighbouring bits, in the order of its columns.
    pub(crate) rows: u64,
    pub(crate) columns: u64,
    rising: u128,
    falling: u128,
}

impl Queens {
    /// The side of the largest board.
    pub const MAX_SIDE: u32 = 64;

    /// An empty board of `side` by `side` squares.
    pub fn new(side: u32) -> Result<Self, QueensError> {
        if !(1..=Self::MAX_SIDE).contains(&side) {
            return Err(QueensError::Side);
        }
        let (all, placed) = (u64::MAX >> (u64::BITS - side), [0; _]);
        let (rows, columns, rising, falling) = (all, all, u128::MAX, u128::MAX);
        Ok(Self { side, has_forward_checking: false, placed, rows, columns, rising, falling })
    }

    /// With forward checking, the game is lost as soon as any empty row has no safe square.
    pub fn forward_checking(self, on: bool) -> Self {
        Self { has_forward_checking: on, ..self }
    }

    /// The queens on the board, from the top.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let queen =
            |row| Some(Square { column: self.placed[row as usize].checked_sub(1)?.into(), row });
        (0..self.side).rev().filter_map(queen)
    }

    /// A bit for each column in which no queen attacks this empty row.
    pub(crate) fn safe(&self, row: u32) -> u64 {
        self.columns & (self.rising >> (self.side - 1 - row) & self.falling >> row) as u64
    }

    pub(crate) fn next_row(&self) -> Option<u32> {
        self.rows.checked_ilog2()
    }

    /// An empty row without a safe square, however far down.
    pub(crate) fn blocked_row(&self) -> Option<u32> {
        bits(self.rows).filter(|&row| self.safe(row) == 0).last()
    }

    /// Puts a queen down or takes it up.
    fn toggle(&mut self, Square { column, row }: Square) {
        self.placed[row as usize] ^= column as u8 + 1;
        self.rows ^= 1 << row;
        self.columns ^= 1 << column;
        self.rising ^= 1 << (column + self.side - 1 - row);
        self.falling ^= 1 << (column + row);
    }
}

/// The places of the ones in a number, the lowest first.
pub(crate) fn bits(set: u64) -> impl Iterator<Item = u32> {
    let rests = successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros)
}

impl Game for Queens {
    type Move = Square;
    type Moves = Vec<Square>;
    type Undo = Square;

    fn to_move(&self) -> Player {
        Player::First
    }

    fn moves(&self) -> Vec<Square> {
        let Some(row) = self.next_row() else { return Vec::new() };
        bits(self.safe(row)).map(|column| Square { column, row }).collect()
    }

    fn play(&mut self, square: Square) -> Square {
        self.toggle(square);
        square
    }

    fn undo(&mut self, square: Square) {
        self.toggle(square);
    }

    fn outcome(&self) -> Option<Outcome> {
        let Some(row) = self.next_row() else { return Some(Outcome::Win) };
        let is_stuck = if self.has_forward_checking {
            self.blocked_row().is_some()
        } else {
            self.safe(row) == 0
        };
        is_stuck.then_some(Outcome::Loss)
    }
}

impl Keyed for Queens {
    type Key = u128;

    /// The columns as the digits of a number. Beyond 21 rows it wraps round, and is a hash.
    fn key(&self) -> u128 {
        let base = u128::from(Self::MAX_SIDE + 3);
        let digits = self.placed[..self.side as usize].iter();
        digits.fold(0, |key, &digit| key.wrapping_mul(base).wrapping_add(digit.into()))
    }
}
