//! Runs null-window searches, each with a node limit.
//!
//! A search that reaches its limit loses little, since its results stay in the table. So hard and
//! easy searches can take turns, and the table can grow between them.

use std::marker::PhantomData;
use std::thread;

use super::search::Worker;
use super::shared::{Halt, Shared};
use super::table::BoundsTable;
use super::{Bounds, Distance, Knowledge};
use crate::timer::Timer;
use crate::{Counts, Game, Limits, MAX_DEPTH, Outcome, Player, Stop};

/// Starting threads costs about as much as this many nodes.
const NODES_ALONE: u64 = 4096;
const STACK_BYTES: usize = 64 << 20;

/// A position and an attacker, with the bounds proven so far on the distance to a win.
pub(super) struct Root<N> {
    /// `None` if the game is over.
    pub node: Option<N>,
    /// No win takes longer.
    pub longest: Option<Distance>,
    pub bounds: Bounds,
}

/// Runs all the searches that one position needs, and counts their nodes.
pub(super) struct Driver<'a, G, K> {
    pub knowledge: &'a K,
    pub limits: &'a Limits,
    pub timer: Timer,
    pub counts: Counts,
    table: &'a mut BoundsTable,
    threads: usize,
    game: PhantomData<fn(&G)>,
}

impl<'a, G: Game, K: Knowledge<G>> Driver<'a, G, K> {
    pub fn new(
        knowledge: &'a K,
        table: &'a mut BoundsTable,
        threads: usize,
        limits: &'a Limits,
    ) -> Self {
        table.start_position();
        let (timer, counts) = (Timer::start(limits), Counts::default());
        Self { knowledge, limits, timer, counts, table, threads, game: PhantomData }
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
        let first = self.counts.nodes;
        let end = first.saturating_add(allowance);
        let most_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        loop {
            let now = self.counts.nodes;
            if now >= most_nodes {
                return Err(Stop::Nodes);
            } else if now >= end {
                return Ok(None);
            }
            while self.table.capacity().is_some_and(|entries| now >= entries) {
                self.table.grow();
            }
            let is_alone = self.threads == 1 || now == first;
            let pauses = [
                self.table.capacity(),
                (self.threads > 1 && is_alone).then_some(now + NODES_ALONE),
            ];
            let pause = pauses.into_iter().flatten().fold(end.min(most_nodes), u64::min);
            match self.run(node, within, pause - now, if is_alone { 1 } else { self.threads }) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Halt::Limit(stop)) => return Err(stop),
                Err(Halt::Pause) => {}
            }
        }
    }

    /// Every thread searches from the root, and the first to finish has the answer.
    fn run(
        &mut self,
        node: &K::Node,
        within: Distance,
        nodes: u64,
        threads: usize,
    ) -> Result<Distance, Halt> {
        let shared = Shared::new(&self.timer, nodes, threads);
        let (knowledge, table) = (self.knowledge, &*self.table);
        let work = || {
            let mut worker = Worker::<G, K>::new(knowledge, table, &shared);
            let answer = worker.answer(node, within, 0);
            shared.finish();
            (answer, worker.counts)
        };
        let (answer, counts) = if threads == 1 {
            work()
        } else {
            thread::scope(|scope| {
                // If the system has no more threads to give, the rest do the work.
                let start = |_| {
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
                };
                let helpers: Vec<_> = (1..threads).map_while(start).collect();
                helpers.into_iter().fold(work(), |(answer, counts), helper| {
                    let (other, more) = helper.join().expect("a search does not panic");
                    (answer.or(other), counts.plus(more))
                })
            })
        };
        self.counts = self.counts.plus(counts);
        answer
    }
}
