//! Puts questions to the search, each with an allowance of nodes.
//!
//! A question that runs out of nodes loses little, since its findings stay in the table. So hard and
//! easy questions can take turns, and the table can grow in between.

use std::marker::PhantomData;
use std::thread;
use std::time::Instant;

use super::crew::{Crew, Halt};
use super::search::Worker;
use super::table::Table;
use super::{Bounds, Distance, Knowledge};
use crate::{Counts, Game, Limits, MAX_DEPTH, Outcome, Player, Stop};

/// Starting threads costs about as much as this many nodes.
const NODES_ALONE: u64 = 4096;
const STACK_BYTES: usize = 64 << 20;

/// One attacker in one position, and what has been found out.
pub(super) struct Case<N> {
    /// `None` if the game is over.
    pub node: Option<N>,
    /// No win takes longer.
    pub longest: Option<Distance>,
    pub bounds: Bounds,
}

/// The work on one position.
pub(super) struct Inquiry<'a, G, K> {
    pub knowledge: &'a K,
    pub limits: &'a Limits,
    pub started: Instant,
    pub counts: Counts,
    table: &'a mut Table,
    threads: usize,
    game: PhantomData<fn(&G)>,
}

impl<'a, G: Game, K: Knowledge<G>> Inquiry<'a, G, K> {
    pub fn new(knowledge: &'a K, table: &'a mut Table, threads: usize, limits: &'a Limits) -> Self {
        table.start_position();
        let (started, counts) = (Instant::now(), Counts::default());
        Self { knowledge, limits, started, counts, table, threads, game: PhantomData }
    }

    pub fn case(&self, game: &G, attacker: Player) -> Case<K::Node> {
        let outcome = game.outcome();
        let node = outcome.is_none().then(|| self.knowledge.node(game, attacker));
        let won = if game.to_move() == attacker { Outcome::Win } else { Outcome::Loss };
        let longest = self.knowledge.longest(game).filter(|&plies| plies <= MAX_DEPTH);
        Case {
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
        case: &mut Case<K::Node>,
        within: Distance,
        allowance: u64,
    ) -> Result<Option<bool>, Stop> {
        if let Some(node) = case.node.as_ref().filter(|_| case.bounds.answer(within).is_none())
            && let Some(answer) = self.ask(node, within, allowance)?
        {
            case.bounds = case.bounds.and(Bounds::from_answer(answer, within));
        }
        if case.longest.is_some_and(|longest| case.bounds.least > longest) {
            case.bounds = Bounds::NEVER;
        }
        Ok(case.bounds.answer(within).map(|answer| answer <= within))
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
        let crew = Crew::new(self.limits, self.started, nodes, threads);
        let (knowledge, table) = (self.knowledge, &*self.table);
        let work = || {
            let mut worker = Worker::<G, K>::new(knowledge, table, &crew);
            let answer = worker.answer(node, within, 0);
            crew.dismiss();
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
