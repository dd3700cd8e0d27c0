//! How a game of checkers ends.

use plyworks_registry::{Arbiter, Rule};

use crate::Checkers;
use crate::position::SIDES;

/// Both draws come about by themselves, so there is nothing to claim.
pub struct Laws;

impl Arbiter<Checkers> for Laws {
    fn rule(&self, game: &Checkers) -> Rule {
        if !game.position.has_move() {
            Rule::Board
        } else if game.repetitions().nth(1).is_some() {
            Rule::ThreefoldRepetition
        } else {
            Rule::FortyMoves
        }
    }

    fn explain(&self, Checkers { position, .. }: &Checkers, rule: Rule) -> Option<String> {
        let loser = SIDES[position.to_move.index()];
        Some(match rule {
            Rule::Board if position.own == 0 => format!("taking {loser}'s last piece"),
            Rule::Board => format!("blocking: {loser} has no move left"),
            Rule::ThreefoldRepetition => "the same position has come up three times".into(),
            Rule::FortyMoves => {
                "forty moves each have passed without a capture or a move of a man".into()
            }
            _ => return None,
        })
    }
}
