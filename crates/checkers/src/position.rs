//! The pieces and the side to move, without the history that draws depend on.

use plyworks_search::Player;

use crate::Move;
use crate::square::{BOARD, Direction, Square, crowning_row, row, turned};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// It moves and captures forwards.
    Man,
    /// It also moves and captures backwards.
    King,
}

pub(crate) const SIDES: [&str; 2] = ["Black", "White"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The pieces of the side to move.
    pub own: u64,
    pub other: u64,
    /// Of both sides.
    pub kings: u64,
    pub to_move: Player,
}

impl Position {
    pub const START: Self = Self {
        own: row(0) | row(1) | row(2),
        other: row(5) | row(6) | row(7),
        kings: 0,
        to_move: Player::First,
    };

    #[inline]
    pub fn empty(&self) -> u64 {
        BOARD ^ self.own ^ self.other
    }

    #[inline]
    pub fn pieces(&self, side: Player) -> u64 {
        if side == self.to_move { self.own } else { self.other }
    }

    pub fn piece_on(&self, square: Square) -> Option<(Player, Piece)> {
        let is_owner = |&side: &Player| self.pieces(side) & square.bit() != 0;
        let owner = [Player::First, Player::Second].into_iter().find(is_owner)?;
        Some((owner, if self.kings & square.bit() == 0 { Piece::Man } else { Piece::King }))
    }

    /// The mover's pieces that are allowed this direction.
    #[inline]
    pub fn movers(&self, direction: Direction) -> u64 {
        if direction.forward_for() == self.to_move { self.own } else { self.own & self.kings }
    }

    /// The mover's pieces that have an empty square next to them in this direction.
    #[inline]
    pub fn steppers(&self, direction: Direction) -> u64 {
        self.movers(direction) & direction.opposite().step(self.empty())
    }

    /// The mover's pieces that can capture.
    #[inline(always)]
    pub fn jumpers(&self) -> u64 {
        Direction::ALL.into_iter().fold(0, |jumpers, direction| {
            let back = direction.opposite();
            jumpers | self.movers(direction) & back.step(self.other & back.step(self.empty()))
        })
    }

    #[inline]
    pub fn has_move(&self) -> bool {
        let steppers = Direction::ALL.into_iter().fold(0, |all, way| all | self.steppers(way));
        steppers != 0 || self.jumpers() != 0
    }

    /// The mover's men that are one step from the far row.
    #[inline]
    pub fn nearly_crowned(&self) -> u64 {
        self.own & !self.kings & if self.to_move == Player::First { row(6) } else { row(1) }
    }

    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        self.kings & mv.from().bit() == 0 && crowning_row(self.to_move) & mv.to().bit() != 0
    }

    /// Whether the move counts towards the forty-move rule: a king's step.
    #[inline]
    pub fn is_reversible(&self, mv: Move) -> bool {
        !mv.is_capture() && self.kings & mv.from().bit() != 0
    }

    /// A king may capture in a circle, and end where it began.
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to) = (mv.from().bit(), mv.to().bit());
        let king = if self.kings & from == 0 { to & crowning_row(self.to_move) } else { to };
        Self {
            own: self.other ^ mv.victims(),
            other: self.own ^ from ^ to,
            kings: self.kings & !(from | mv.victims()) | king,
            to_move: !self.to_move,
        }
    }

    /// The same pieces, with the other side to move.
    #[inline]
    pub fn passed(&self) -> Self {
        Self { own: self.other, other: self.own, to_move: !self.to_move, ..*self }
    }

    /// The board turned round and the colours swapped, which plays the same.
    #[inline]
    pub fn turned(&self) -> Self {
        let (own, other, kings) = (turned(self.own), turned(self.other), turned(self.kings));
        Self { own, other, kings, to_move: !self.to_move }
    }

    /// All of it, in 106 bits.
    #[inline]
    pub fn packed(&self) -> u128 {
        let [own, other, kings] = [self.own, self.other, self.kings].map(u128::from);
        own | other << 35 | kings << 70 | (self.to_move.index() as u128) << 105
    }
}
