//! Chooses the targets that close in on the margin, and then follows best play.

use std::marker::PhantomData;

use super::bounds::INFINITY;
use super::search::{Worker, opposite};
use super::{Bounds, Knowledge, Lookahead, POINT};
use crate::solver::Resources;
use crate::solver::runner::Runner;
use crate::{Limits, MAX_DEPTH, Scored, Stop, Window};

/// The first target is guessed once, so it can afford to look up to so many plies further than a node.
const GUESS_PLIES: u32 = 5;
/// It looks no further once it has taken this share of a limit on nodes.
const GUESS_SHARE: u64 = 16;
/// After so many searches the guess was a poor one, and the targets begin to take longer strides.
const SHORT_STRIDES: u32 = 3;

/// Chooses the searches that one position needs.
pub(super) struct Driver<'a, G, K> {
    knowledge: &'a K,
    pub runner: Runner<'a>,
    game: PhantomData<fn(&G)>,
}

impl<'a, G: Scored, K: Knowledge<G>> Driver<'a, G, K> {
    pub fn new(knowledge: &'a K, resources: &'a mut Resources, limits: &'a Limits) -> Self {
        let runner = Runner::new(&mut resources.table, resources.threads, limits);
        Self { knowledge, runner, game: PhantomData }
    }

    /// A bound that tells whether the player to move can reach `target`.
    fn ask(&mut self, game: &G, target: i32) -> Result<i32, Stop> {
        if game.outcome().is_some() {
            return Ok(game.margin().max(-INFINITY));
        }
        let (knowledge, node) = (self.knowledge, self.knowledge.node(game));
        let horizon = self.runner.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let answer = self.runner.ask(u64::MAX, &|table, shared| {
            let mut worker = Worker::<G, K>::new(knowledge, table, shared, horizon);
            (worker.answer(&node, target, 0), worker.counts)
        })?;
        answer.ok_or(Stop::Nodes)
    }

    /// 1, 0 or −1, as the player to move wins, draws or loses.
    pub fn sign(&mut self, game: &G) -> Result<i32, Stop> {
        match self.ask(game, 1)? {
            0 => Ok(self.ask(game, 0)?.signum()),
            answer => Ok(answer.signum()),
        }
    }

    /// MTD(f): each search moves one of the bounds, and the next target lies just beyond it.
    pub fn margin(&mut self, game: &G) -> Result<i32, Stop> {
        if game.outcome().is_some() {
            return self.ask(game, 0);
        }
        let (mut bounds, mut target) = (Bounds::UNKNOWN, self.guess(game));
        for searches in 0_u32.. {
            let answer = self.ask(game, target)?;
            bounds = bounds.and(Bounds::from_answer(answer, target));
            let Bounds { least, most } = bounds;
            if least >= most {
                break;
            }
            // Strides that double, and then halves of what is left, keep the searches few.
            let stride = (1 << searches.saturating_sub(SHORT_STRIDES).min(30)) - 1;
            let stride = stride.min((most.abs_diff(least) - 1) / 2) as i32;
            target = if answer >= target { least + 1 + stride } else { most - stride };
        }
        Ok(bounds.least)
    }

    /// The first target. It looks ever further ahead, so as to stay within the limits.
    fn guess(&self, game: &G) -> i32 {
        let (node, mut lookahead) = (self.knowledge.node(game), Lookahead::new(self.knowledge));
        let plies = self.knowledge.lookahead(&node);
        let deepest = plies + GUESS_PLIES.min(2 * plies);
        let most_nodes = self.runner.limits.nodes.unwrap_or(u64::MAX) / GUESS_SHARE;
        let mut estimate = 0;
        for depth in (deepest % 2..=deepest).step_by(2) {
            estimate = lookahead.value(&node, depth, Window::infinite());
            if lookahead.nodes > most_nodes || self.runner.timer.poll().is_err() {
                break;
            }
        }
        estimate.saturating_add(POINT / 2).div_euclid(POINT)
    }

    /// At most `length` moves, in which each side gets its due: `value` for the player to move, and
    /// the negative of that for the other. A limit makes the line shorter.
    pub fn line(
        &mut self,
        game: &G,
        mut value: i32,
        is_exact: bool,
        length: usize,
    ) -> Vec<G::Move> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        while line.len() < length.min(MAX_DEPTH as usize) && game.outcome().is_none() {
            // If only the outcome is known, any move will do for the loser.
            let target = Some(value).filter(|&value| value > if is_exact { -INFINITY } else { -1 });
            let Ok(Some(mv)) = self.find_move(&game, target) else { break };
            let mover = game.to_move();
            game.play(mv);
            line.push(mv);
            value = if game.to_move() == mover { value } else { -value };
        }
        line
    }

    /// A move that reaches the target. The proof is in the table, so this mostly costs a look-up.
    fn find_move(&mut self, game: &G, target: Option<i32>) -> Result<Option<G::Move>, Stop> {
        for mv in self.moves_in_order(game) {
            let Some(target) = target else { return Ok(Some(mv)) };
            let mut next = game.clone();
            next.play(mv);
            let answer = match next.to_move() == game.to_move() {
                true => self.ask(&next, target)?,
                false => -self.ask(&next, opposite(target))?,
            };
            if answer >= target {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// The moves, with the table's first and the rest by their ordering scores.
    fn moves_in_order(&self, game: &G) -> Vec<G::Move> {
        let (knowledge, node) = (self.knowledge, self.knowledge.node(game));
        let known = self.runner.table.get::<Bounds>(knowledge.key(&node).into());
        let mut moves = Vec::new();
        knowledge.moves(&node, |mv| {
            let is_best = known.bounds.least > -INFINITY && moves.len() == known.best_place;
            moves.push((
                mv,
                (is_best, knowledge.ordering_score(&node, mv, &knowledge.after(&node, mv))),
            ));
        });
        crate::sort::highest_first(&mut moves, |&(_, rank)| rank);
        moves.into_iter().map(|(mv, _)| mv).collect()
    }
}
