//! Othello as a [`Game`].

use plyworks_grid::{Size, Square};
use plyworks_search::{Game, Keyed, Outcome, Player, Scored, Symmetric};

use crate::bitboard::Bitboard;
use crate::rules::{Position, Rules};

pub(crate) const NAMES: [&str; 2] = ["Black", "White"];

/// A position of Othello. Black is the first player. The default is the start on 8×8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "Reversi")]
pub struct Othello {
    pub(crate) position: Position,
    pub(crate) rules: Rules,
    pub(crate) turn: Player,
}

/// A disc on a square, or a pass. It is shown as `f5`, where `a1` is the top left, or as `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u8);

impl Move {
    /// The only move of a player who has no other, while the opponent has.
    pub const PASS: Self = Self(64);

    #[inline(always)]
    pub(crate) fn on(square: u32) -> Self {
        Self(square as u8 % 64)
    }

    #[inline(always)]
    pub(crate) fn square(self) -> Option<u32> {
        (self.0 < Self::PASS.0).then_some(self.0.into())
    }

    /// The square as a set, which is empty for a pass.
    #[inline(always)]
    pub(crate) fn bit(self) -> Bitboard {
        self.square().map_or(0, |square| 1 << square)
    }
}

/// The legal moves, row by row from the top left.
#[derive(Clone, Debug)]
pub struct Moves {
    squares: Bitboard,
    must_pass: bool,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.squares == 0 {
            return std::mem::take(&mut self.must_pass).then_some(Move::PASS);
        }
        let square = self.squares.trailing_zeros();
        self.squares &= self.squares - 1;
        Some(Move::on(square))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.squares.count_ones() as usize + usize::from(self.must_pass);
        (count, Some(count))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Moves {}

impl Othello {
    /// The width and the height of the board.
    pub fn size(&self) -> Size {
        Size::new(self.rules.width.into(), self.rules.height.into()).expect("a board has squares")
    }

    /// How many discs a player has.
    pub fn discs(&self, player: Player) -> u32 {
        self.discs_of(player).count_ones()
    }

    /// How many squares are empty.
    pub fn empties(&self) -> u32 {
        self.rules.empties(&self.position).count_ones()
    }

    pub(crate) fn mover_name(&self) -> &'static str {
        NAMES[self.turn.index()]
    }

    pub(crate) fn discs_of(&self, player: Player) -> Bitboard {
        if player == self.turn { self.position.own } else { self.position.other }
    }

    /// The bit of one of the grid's squares, whose rows count from the bottom.
    pub(crate) fn bit(&self, Square { column, row }: Square) -> Bitboard {
        1 << (8 * (u32::from(self.rules.height) - 1 - row) + column)
    }

    pub(crate) fn owner(&self, square: Square) -> Option<Player> {
        let has_it = |&player: &Player| self.discs_of(player) & self.bit(square) != 0;
        [Player::First, Player::Second].into_iter().find(has_it)
    }
}

impl Game for Othello {
    type Move = Move;
    type Moves = Moves;
    type Undo = Position;

    #[inline]
    fn to_move(&self) -> Player {
        self.turn
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves { squares: self.position.moves, must_pass: self.position.moves == 0 }
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Position {
        let before = self.position;
        self.rules.kernel.0.run(
            #[inline(always)]
            || self.position = self.rules.after(&before, mv),
        );
        self.turn = !self.turn;
        before
    }

    #[inline]
    fn undo(&mut self, before: Position) {
        (self.position, self.turn) = (before, !self.turn);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.rules.is_over(&self.position).then(|| Outcome::of_margin(self.margin()))
    }
}

impl Scored for Othello {
    /// The difference in discs, with the empty squares counted for the winner.
    fn margin(&self) -> i32 {
        self.rules.margin(self.position.own, self.position.other)
    }
}

impl Keyed for Othello {
    type Key = ((u64, u64), Player);

    #[inline]
    fn key(&self) -> Self::Key {
        ((self.position.own, self.position.other), self.turn)
    }
}

impl Symmetric for Othello {
    fn canonical_key(&self) -> Self::Key {
        (self.rules.canonical(&self.position), self.turn)
    }
}
