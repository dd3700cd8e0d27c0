//! The rules: a position, and the history by which a game is drawn.

use plyworks_search::{Game, Keyed, Outcome, Player};

use crate::position::Position;
use crate::{Move, Moves, Piece, Square};

/// Forty moves by each side.
pub(crate) const MOST_QUIET_PLIES: u32 = 80;

/// A game of checkers. It reads and writes its position as a PDN FEN, such as `B:W21,22,K30:B1,2`.
#[derive(Clone, Debug)]
pub struct Checkers {
    pub(crate) position: Position,
    /// Since the last capture or move of a man.
    pub(crate) quiet_plies: u32,
    /// The position before each move.
    pub(crate) history: Vec<Position>,
}

impl Default for Checkers {
    /// The usual start.
    fn default() -> Self {
        Self::starting_at(Position::START)
    }
}

impl Checkers {
    pub(crate) fn starting_at(position: Position) -> Self {
        Self { position, quiet_plies: 0, history: Vec::new() }
    }

    /// The piece on a square, and whose it is. Black is the first player.
    pub fn piece_on(&self, square: Square) -> Option<(Player, Piece)> {
        self.position.piece_on(square)
    }

    /// The earlier positions that could come up again, the latest first.
    #[inline]
    pub(crate) fn repeatable(&self) -> impl Iterator<Item = &Position> {
        self.history.iter().rev().take(self.quiet_plies as usize)
    }

    /// How many plies ago this position stood on the board, for each time that it did.
    #[inline]
    pub(crate) fn repetitions(&self) -> impl Iterator<Item = usize> {
        let is_same = |&plies: &usize| self.history[self.history.len() - plies] == self.position;
        (2..=self.quiet_plies as usize / 2).map(|moves| 2 * moves).filter(is_same)
    }
}

impl Game for Checkers {
    type Move = Move;
    type Moves = Moves;
    type Undo = u32;

    #[inline]
    fn to_move(&self) -> Player {
        self.position.to_move
    }

    #[inline]
    fn moves(&self) -> Moves {
        self.position.moves()
    }

    #[inline]
    fn play(&mut self, mv: Move) -> u32 {
        let quiet_plies = if self.position.is_reversible(mv) { self.quiet_plies + 1 } else { 0 };
        self.history.push(self.position);
        self.position = self.position.after(mv);
        std::mem::replace(&mut self.quiet_plies, quiet_plies)
    }

    #[inline]
    fn undo(&mut self, quiet_plies: u32) {
        self.position = self.history.pop().expect("a move has been played");
        self.quiet_plies = quiet_plies;
    }

    /// A move that blocks the last piece wins, even if it is the fortieth.
    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if !self.position.has_move() {
            return Some(Outcome::Loss);
        }
        let is_drawn = self.quiet_plies >= MOST_QUIET_PLIES || self.repetitions().nth(1).is_some();
        is_drawn.then_some(Outcome::Draw)
    }
}

impl Keyed for Checkers {
    type Key = u128;

    #[inline]
    fn key(&self) -> u128 {
        self.position.packed()
    }
}
