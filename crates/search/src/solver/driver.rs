//! Asks whether a position is won within some plies, and keeps what the answers prove.

use std::marker::PhantomData;

use super::runner::Runner;
use super::search::Worker;
use super::{Bounds, Distance, Knowledge, Resources};
use crate::{Game, Limits, MAX_DEPTH, Outcome, Player, Stop};

/// A position and an attacker, with the bounds proven so far on the distance to a win.
pub(super) struct Root<N> {
    /// `None` if the game is over.
    pub node: Option<N>,
    /// No win takes longer.
    pub longest: Option<Distance>,
    pub bounds: Bounds,
}

/// Chooses the searches that one position needs.
pub(super) struct Driver<'a, G, K> {
    pub knowledge: &'a K,
    pub runner: Runner<'a>,
    game: PhantomData<fn(&G)>,
}

impl<'a, G: Game, K: Knowledge<G>> Driver<'a, G, K> {
    pub fn new(knowledge: &'a K, resources: &'a mut Resources, limits: &'a Limits) -> Self {
        let runner = Runner::new(&mut resources.table, resources.threads, limits);
        Self { knowledge, runner, game: PhantomData }
    }

    pub fn root(&self, game: &G, attacker: Player) -> Root<K::Node> {
        let outcome = game.outcome();
        let node = outcome.is_none().then(|| self.knowledge.node(game, attacker));
        let won = if game.to_move() == attacker { Outcome::Win } else { Outcome::Loss };
        let longest = self.knowledge.longest(game).filter(|&plies| plies <= MAX_DEPTH);
        Root {
            node,
            longest: longest.map(Distance::new),
            bounds: match outcome {
                None => Bounds::UNKNOWN,
                Some(outcome) if outcome == won => Bounds::exactly(0),
                Some(_) => Bounds::NEVER,
            },
        }
    }

    /// Whether the attacker wins `within` so many plies; `None` if `allowance` nodes do not tell.
    pub fn wins(
        &mut self,
        root: &mut Root<K::Node>,
        within: Distance,
        allowance: u64,
    ) -> Result<Option<bool>, Stop> {
        if let Some(node) = root.node.as_ref().filter(|_| root.bounds.answer(within).is_none())
            && let Some(answer) = self.ask(node, within, allowance)?
        {
            root.bounds = root.bounds.and(Bounds::from_answer(answer, within));
        }
        if root.longest.is_some_and(|longest| root.bounds.least > longest) {
            root.bounds = Bounds::NEVER;
        }
        Ok(root.bounds.answer(within).map(|answer| answer <= within))
    }

    fn ask(
        &mut self,
        node: &K::Node,
        within: Distance,
        allowance: u64,
    ) -> Result<Option<Distance>, Stop> {
        let knowledge = self.knowledge;
        self.runner.ask(allowance, &|table, shared| {
            let mut worker = Worker::<G, K>::new(knowledge, table, shared);
            (worker.answer(node, within, 0), worker.counts)
        })
    }
}
