//! A problem as a game of its own, which is won by meeting the stipulation.
//!
//! The moves are those of chess, and only the players and the result differ. In a selfmate the side
//! that is mated wins. A helpmate is a puzzle, in which one player moves for both sides. So any
//! search for a win solves every genre.

use plyworks_chess::{Color, DRAWN_CLOCK, Move, Position};
use plyworks_search::{Game, Outcome, Player};

use super::{Genre, forcing};

/// The player who has to meet the stipulation.
pub const ATTACKER: Player = Player::First;

/// Nobody claims a draw. Repetition plays no part, since a shortest mate never repeats a position.
#[derive(Clone, Copy)]
pub struct Composition {
    pub position: Position,
    pub genre: Genre,
    /// The side that makes the first move of the solution.
    pub starter: Color,
    /// How many more [quiet](forcing::is_quiet) moves the attacker may make. With few it has less
    /// to try, and what it can win so is a win without the limit too.
    pub quiet_moves: Option<u8>,
}

impl Composition {
    pub fn new(position: Position, genre: Genre) -> Self {
        Self { position, genre, starter: position.turn(), quiet_moves: None }
    }

    pub fn after(&self, mv: Move) -> Self {
        let position = self.position.after(mv);
        let cost = || u8::from(self.is_starters_turn() && forcing::is_quiet(&position));
        Self { position, quiet_moves: self.quiet_moves.map(|left| left - cost()), ..*self }
    }

    pub fn is_starters_turn(&self) -> bool {
        self.position.turn() == self.starter
    }

    pub fn is_attackers_turn(&self) -> bool {
        self.genre.is_helped() || self.is_starters_turn()
    }

    /// Whether the side to move is the one to be mated.
    pub fn is_victims_turn(&self) -> bool {
        self.position.turn() == self.genre.victim(self.starter)
    }

    /// Whether the attacker has won, if play has ended.
    pub fn is_won(&self) -> Option<bool> {
        let position = &self.position;
        if !position.has_legal_move() {
            return Some(position.in_check() && self.is_victims_turn());
        }
        (self.is_out_of_time() || position.has_insufficient_material()).then_some(false)
    }

    pub fn is_out_of_time(&self) -> bool {
        self.position.halfmove_clock() >= DRAWN_CLOCK
    }

    /// The plies to a mate for which the starter needs so many more moves.
    pub fn plies_of(&self, moves: u32) -> u32 {
        let plies = moves.saturating_mul(2).saturating_add(self.last_reply());
        plies.saturating_sub(self.is_starters_turn().into())
    }

    /// The starter's moves among these plies to a mate.
    pub fn moves_of(&self, plies: u32) -> u32 {
        (plies + u32::from(self.is_starters_turn()) - self.last_reply()) / 2
    }

    /// Where the starter is mated, a ply of the other side follows its last move.
    fn last_reply(&self) -> u32 {
        (self.genre.victim(self.starter) == self.starter).into()
    }
}

impl Game for Composition {
    type Move = Move;
    type Moves = Vec<Move>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        if self.is_attackers_turn() { ATTACKER } else { !ATTACKER }
    }

    /// None once play has ended.
    fn moves(&self) -> Vec<Move> {
        let must_force = self.quiet_moves == Some(0) && self.is_starters_turn();
        let is_allowed = |&mv: &Move| !(must_force && forcing::is_quiet(&self.position.after(mv)));
        let moves = self.is_won().is_none().then(|| self.position.legal_moves());
        moves.into_iter().flatten().filter(is_allowed).collect()
    }

    fn play(&mut self, mv: Move) -> Self {
        std::mem::replace(self, self.after(mv))
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_movers_win = self.is_won()? == self.is_attackers_turn();
        Some(if is_movers_win { Outcome::Win } else { Outcome::Loss })
    }
}
