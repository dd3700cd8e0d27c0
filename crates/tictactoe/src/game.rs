//! The rules.

use plyworks_search::{Game, Keyed, Outcome, Player, Symmetric};

use crate::cells::Pair;
use crate::{Cell, Cells};

/// A position of tic-tac-toe. X is the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TicTacToe {
    /// The marks of the player to move, then those of the player who has just moved.
    marks: Pair,
    to_move: Player,
}

impl TicTacToe {
    /// The empty board, with X to move.
    pub fn new() -> Self {
        Self::from_marks(Cells::default(), Cells::default(), Player::First)
    }

    pub(crate) fn from_marks(own: Cells, other: Cells, to_move: Player) -> Self {
        Self { marks: Pair::new(own, other), to_move }
    }

    #[inline]
    pub(crate) fn own(&self) -> Cells {
        self.marks.low()
    }

    #[inline]
    pub(crate) fn other(&self) -> Cells {
        self.marks.high()
    }

    /// Whose mark is on the cell.
    pub fn mark(&self, cell: Cell) -> Option<Player> {
        let marks = [(self.own(), self.to_move), (self.other(), !self.to_move)];
        marks.into_iter().find(|(cells, _)| cells.holds(cell)).map(|(_, player)| player)
    }

    fn mapped(self, image: fn(Cells) -> Cells) -> Self {
        Self::from_marks(image(self.own()), image(self.other()), self.to_move)
    }
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for TicTacToe {
    type Move = Cell;
    type Moves = Cells;
    /// The position before the move: it is smaller than a pointer.
    type Undo = Self;

    #[inline]
    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn moves(&self) -> Cells {
        self.own().outside(self.other())
    }

    #[inline]
    fn play(&mut self, cell: Cell) -> Self {
        let after = Self { marks: self.marks.add_and_swap(cell), to_move: !self.to_move };
        std::mem::replace(self, after)
    }

    #[inline]
    fn undo(&mut self, before: Self) {
        *self = before;
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.other().ending()
    }
}

impl Keyed for TicTacToe {
    type Key = Self;

    #[inline]
    fn key(&self) -> Self {
        *self
    }
}

impl Symmetric for TicTacToe {
    /// Flipping and transposing in turn passes through all eight images of a square.
    fn canonical_key(&self) -> Self {
        let steps = [Cells::flipped, Cells::transposed].into_iter().cycle().take(7);
        let images = steps.scan(*self, |image, step| {
            *image = image.mapped(step);
            Some(*image)
        });
        images.fold(*self, Ord::min)
    }
}
