//! Lets a game with chance use the same walk, limits and traces as any other.
//!
//! These types are private, so only expectiminimax ever sees a chance game dressed as a `Game`.

use std::ops::Neg;

use super::{ChanceGame, Turn};
use crate::{Evaluation, Game, Notation, Outcome, Player, Real, Score, Sketch};

/// Chance nodes and finished games count as the first player's turn: values there are that player's.
#[derive(Clone)]
pub struct Dealt<C>(pub C);

impl<C: ChanceGame> Dealt<C> {
    /// The first player's value or window, as that of the player to move.
    pub fn for_mover<T: Neg<Output = T>>(&self, firsts: T) -> T {
        if self.to_move() == Player::First { firsts } else { -firsts }
    }

    pub fn is_chance(&self) -> bool {
        self.0.turn() == Turn::Chance
    }
}

impl<C: ChanceGame> Game for Dealt<C> {
    type Move = C::Move;
    type Moves = Vec<C::Move>;
    type Undo = C::Undo;

    fn to_move(&self) -> Player {
        match self.0.turn() {
            Turn::Player(player) => player,
            Turn::Chance | Turn::Over => Player::First,
        }
    }

    fn moves(&self) -> Vec<C::Move> {
        self.0.moves()
    }

    fn play(&mut self, mv: C::Move) -> C::Undo {
        self.0.play(mv)
    }

    fn undo(&mut self, undo: C::Undo) {
        self.0.undo(undo);
    }

    /// Which outcome is of no account: `Payoffs` gives the score.
    fn outcome(&self) -> Option<Outcome> {
        (self.0.turn() == Turn::Over).then_some(Outcome::Draw)
    }
}

impl<C: ChanceGame> Notation for Dealt<C> {
    fn move_name(&self, mv: C::Move) -> String {
        self.0.move_name(mv)
    }

    fn sketch(&self) -> Sketch {
        let mut sketch = self.0.sketch();
        if self.is_chance() {
            sketch.odds = self.0.moves().into_iter().map(|mv| self.0.probability(mv)).collect();
        }
        sketch
    }
}

#[derive(Clone)]
pub struct Payoffs;

impl<C: ChanceGame> Evaluation<Dealt<C>> for Payoffs {
    type Score = Real;

    fn estimate(&mut self, game: &Dealt<C>) -> Real {
        self.result(game, Outcome::Draw)
    }

    fn result(&self, game: &Dealt<C>, _: Outcome) -> Real {
        game.for_mover(Real::from_f64(game.0.payoff().unwrap_or_default()))
    }

    fn refusal(&self, game: &Dealt<C>) -> Option<String> {
        game.0.payoff().err()
    }
}
