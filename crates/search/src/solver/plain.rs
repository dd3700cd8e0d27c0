//! The knowledge that fits every game: its rules, its key and its hints.

use super::{Bounds, Candidates, Knowledge, wide_key};
use crate::{Hints, Keyed, MAX_DEPTH, Outcome, Player, Symmetric};

/// Lets the [`Solver`](super::Solver) run on any [`Keyed`] game, with moves ordered by [`Hints`].
///
/// Each move copies the game, so a large one is better served by [`Knowledge`] of its own.
#[derive(Debug)]
pub struct Plain<G: Keyed, H = ()> {
    hints: H,
    key: fn(&G) -> G::Key,
}

impl<G: Keyed, H: Hints<G>> Plain<G, H> {
    /// With these hints; `()` has none.
    pub fn new(hints: H) -> Self {
        Self { hints, key: G::key }
    }

    /// Takes mirror images for one position.
    pub fn merge_mirrors(self) -> Self
    where
        G: Symmetric,
    {
        Self { key: G::canonical_key, ..self }
    }
}

impl<G, H> Knowledge<G> for Plain<G, H>
where
    G: Keyed + Sync + 'static,
    H: Hints<G> + Send + Sync + 'static,
{
    type Node = (G, Player);

    fn node(&self, game: &G, attacker: Player) -> Self::Node {
        (game.clone(), attacker)
    }

    fn after(&self, (game, attacker): &Self::Node, mv: G::Move) -> Self::Node {
        let mut game = game.clone();
        game.play(mv);
        (game, *attacker)
    }

    fn is_attackers_turn(&self, (game, attacker): &Self::Node) -> bool {
        game.to_move() == *attacker
    }

    fn key(&self, node: &Self::Node) -> u128 {
        wide_key(&((self.key)(&node.0), self.is_attackers_turn(node)))
    }

    fn examine(&self, node: &Self::Node, within: u32, moves: &mut Candidates<G::Move>) -> Bounds {
        let (game, is_attackers_turn) = (&node.0, self.is_attackers_turn(node));
        if let Some(outcome) = game.outcome() {
            let attackers_outcome = if is_attackers_turn { outcome } else { -outcome };
            let has_won = attackers_outcome == Outcome::Win;
            return if has_won { Bounds::exactly(0) } else { Bounds::NEVER };
        }
        let soonest = if is_attackers_turn { self.hints.soonest_win(game).max(1) } else { 1 };
        if soonest > MAX_DEPTH {
            return Bounds::NEVER;
        }
        if soonest <= within {
            game.moves().into_iter().for_each(|mv| moves.add(mv, self.hints.promise(game, mv)));
        }
        Bounds::at_least(soonest)
    }
}
