//! The rules.

use std::fmt;

use plyworks_grid::{Size, Square};
use plyworks_search::{Game, Keyed, Outcome, Player, Symmetric};

use crate::bits::Bits;
use crate::layout::Layout;

pub const USUAL: Layout<u128> = Layout::new(7, 6);
pub const NARROW_USUAL: Layout<u64> = USUAL.in_one_word().unwrap();

/// A position of Connect Four. The default is the empty board of 7 columns and 6 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectFour {
    pub(crate) layout: Layout<u128>,
    /// The stones of the player to move.
    pub(crate) own: u128,
    pub(crate) occupied: u128,
    pub(crate) to_move: Player,
}

/// A column, and so a move. It is shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// Its place from the left, counted from 0.
    #[inline]
    pub fn index(self) -> u32 {
        self.0.into()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// The columns that have room, from left to right.
#[derive(Clone, Debug)]
pub struct Columns(u64);

impl Iterator for Columns {
    type Item = Column;

    #[inline]
    fn next(&mut self) -> Option<Column> {
        let column = self.0.any().then(|| Column(self.0.trailing_zeros() as u8));
        self.0 ^= self.0.lowest();
        column
    }
}

impl Default for ConnectFour {
    fn default() -> Self {
        Self { layout: USUAL, own: 0, occupied: 0, to_move: Player::First }
    }
}

impl ConnectFour {
    /// The columns and the rows.
    pub fn size(&self) -> Size {
        Size::new(self.layout.width, self.layout.height).expect("a board has squares")
    }

    /// Whose stone is on a square.
    pub fn stone(&self, square: Square) -> Option<Player> {
        let bit = self.size().contains(square).then(|| self.bit(square))?;
        let owner = if (self.own & bit).any() { self.to_move } else { !self.to_move };
        (self.occupied & bit).any().then_some(owner)
    }

    /// The square on which a stone in this column comes to rest, unless the column is full.
    pub(crate) fn landing(&self, column: Column) -> Option<Square> {
        let row = (self.occupied & self.layout.column(column.index())).count();
        Some(Square { column: column.index(), row }).filter(|&square| self.size().contains(square))
    }

    /// The stones that have won the game, if it is won.
    pub fn winning_squares(&self) -> Vec<Square> {
        let fours = self.layout.in_fours(self.other());
        self.size().squares().filter(|&square| (fours & self.bit(square)).any()).collect()
    }

    /// The stones of the player who has just moved.
    #[inline]
    pub(crate) fn other(&self) -> u128 {
        self.own ^ self.occupied
    }

    pub(crate) fn bit(&self, square: Square) -> u128 {
        self.layout.square(square.column, square.row)
    }
}

impl Game for ConnectFour {
    type Move = Column;
    type Moves = Columns;
    type Undo = Column;

    #[inline]
    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn moves(&self) -> Columns {
        let Layout { width, height, .. } = self.layout;
        let has_room =
            |&column: &u32| !(self.occupied & self.layout.square(column, height - 1)).any();
        Columns((0..width).filter(has_room).map(|column| 1 << column).sum())
    }

    #[inline]
    fn play(&mut self, column: Column) -> Column {
        self.own = self.other();
        self.occupied |= self.occupied + self.layout.square(column.index(), 0);
        self.to_move = !self.to_move;
        column
    }

    #[inline]
    fn undo(&mut self, column: Column) {
        let stack = self.occupied & self.layout.column(column.index());
        self.occupied ^= stack & !stack.back(1);
        self.own = self.other();
        self.to_move = !self.to_move;
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.layout.has_four(self.other()) {
            Some(Outcome::Loss)
        } else {
            (self.occupied == self.layout.board).then_some(Outcome::Draw)
        }
    }
}

impl Keyed for ConnectFour {
    type Key = (u128, Player);

    /// The mover's stones, and a mark on top of each column.
    #[inline]
    fn key(&self) -> Self::Key {
        (self.own | (self.occupied + self.layout.bottom), self.to_move)
    }
}

impl Symmetric for ConnectFour {
    fn canonical_key(&self) -> Self::Key {
        let (key, to_move) = self.key();
        (key.min(self.layout.mirrored(key)), to_move)
    }
}
