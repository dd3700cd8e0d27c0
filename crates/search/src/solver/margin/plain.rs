//! The knowledge that fits every scored game: its rules, its key and its hints.

use super::{Bounds, Knowledge};
use crate::solver::wide_key;
use crate::{Hints, Keyed, Scored};

/// Lets the [`Solver`](super::Solver) run on any game that is [`Scored`] and [`Keyed`], with moves
/// ordered by [`Hints`].
///
/// Each move copies the game, so a large one is better served by [`Knowledge`] of its own.
#[derive(Debug)]
pub struct Plain<H = ()> {
    hints: H,
}

impl<H> Plain<H> {
    /// With these hints; `()` has none.
    pub fn new(hints: H) -> Self {
        Self { hints }
    }
}

impl<G, H> Knowledge<G> for Plain<H>
where
    G: Scored + Keyed + Sync + 'static,
    H: Hints<G> + Send + Sync + 'static,
{
    type Node = G;

    fn node(&self, game: &G) -> G {
        game.clone()
    }

    fn moves(&self, game: &G, add: impl FnMut(G::Move)) {
        if game.outcome().is_none() {
            game.moves().into_iter().for_each(add);
        }
    }

    fn after(&self, game: &G, mv: G::Move) -> G {
        let mut game = game.clone();
        game.play(mv);
        game
    }

    fn keeps_turn(&self, game: &G, next: &G) -> bool {
        game.to_move() == next.to_move()
    }

    fn bounds(&self, game: &G, _target: i32) -> Bounds {
        game.outcome().map_or(Bounds::UNKNOWN, |_| Bounds::exactly(game.margin()))
    }

    fn key(&self, game: &G) -> u128 {
        wide_key(&game.key())
    }

    fn ordering_score(&self, game: &G, mv: G::Move, _next: &G) -> i32 {
        self.hints.promise(game, mv)
    }
}
