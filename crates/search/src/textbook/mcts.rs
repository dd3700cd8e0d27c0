//! Monte Carlo tree search with the UCT rule.

use std::f64::consts::SQRT_2;

use fastrand::Rng;

use super::{Algorithm, Answer, Answered, Certainty};
use crate::walk::{Depth, Halted, Walk};
use crate::{Event, Game, Score, Window};

/// Judges moves by playing games out at random, more often below the moves that have done well.
/// It needs no evaluation, and its score is a mean, not a proof. When its tree has filled the memory
/// allowed, it goes on sampling without growing.
#[derive(Clone, Copy, Debug)]
pub struct Mcts {
    playouts: u32,
    seed: u64,
    pub(super) exploration: Option<f64>,
}

impl Mcts {
    /// A search of so many playouts (at least one), which the same seed repeats exactly.
    pub fn new(playouts: u32, seed: u64) -> Self {
        Self { playouts: playouts.max(1), seed, exploration: None }
    }

    /// Sets the c in UCT's mean + c √(ln N / n). Without it, c is √2 times the spread of the results
    /// so far, which suits results of any size.
    pub fn exploration(self, constant: Option<f64>) -> Self {
        Self { exploration: constant, ..self }
    }
}

pub(super) struct Node<M> {
    pub playouts: u32,
    /// The sum of their results, for the root's player.
    pub total: f64,
    /// Of equally good children, the last is selected.
    pub children: Vec<(M, Node<M>)>,
}

pub(super) struct Sampler {
    settings: Mcts,
    /// Whether new moves are tried in the game's order, and not at random.
    is_in_order: bool,
    rng: Rng,
    /// The least and the greatest result so far: the scale on which exploring is weighed.
    lowest: f64,
    highest: f64,
}

fn mcts<W: Walk>(walk: &mut W, depth: Depth, settings: Mcts) -> Answered<W> {
    let mut root = Node::new();
    Sampler::new(settings, false).grow(walk, &mut root, depth);
    root.most_tried().ok_or(Halted)
}

impl Sampler {
    pub(super) fn new(settings: Mcts, is_in_order: bool) -> Self {
        Self {
            settings,
            is_in_order,
            rng: Rng::with_seed(settings.seed),
            lowest: 0.0,
            highest: 0.0,
        }
    }

    /// Makes the playouts, or as many as the limits allow.
    pub(super) fn grow<W: Walk>(&mut self, walk: &mut W, root: &mut Node<W::Move>, depth: Depth) {
        for round in 0..self.settings.playouts.min(u32::MAX - root.playouts) {
            walk.note(|| Event::Round(round + 1));
            if self.sample(walk, root, depth).is_err() {
                return;
            }
        }
    }

    /// One round: select down the tree, expand, play out, and back the result up.
    fn sample<W: Walk>(
        &mut self,
        walk: &mut W,
        node: &mut Node<W::Move>,
        depth: Depth,
    ) -> Result<f64, Halted> {
        let result = if let Some(value) = walk.enter(depth, Window::infinite())? {
            walk.for_root(value).to_f64()
        } else if let Some((mv, child)) = self.select(walk, node, depth)? {
            walk.after(mv, |walk| self.sample(walk, child, depth.next()))?
        } else {
            walk.note(|| Event::Playout);
            self.play_out(walk, depth)?
        };
        (self.lowest, self.highest) = (self.lowest.min(result), self.highest.max(result));
        node.playouts += 1;
        node.total += result;
        let (value, mean) = (walk.for_root(result), walk.for_root(node.mean()));
        walk.note(|| Event::Sample { value, mean, playouts: node.playouts });
        Ok(result)
    }

    /// The child with the highest upper confidence bound; none at the edge of the tree.
    fn select<'a, W: Walk>(
        &mut self,
        walk: &mut W,
        node: &'a mut Node<W::Move>,
        depth: Depth,
    ) -> Result<Option<Branch<'a, W::Move>>, Halted> {
        let is_root = depth.ply == 0;
        if node.children.is_empty() && (node.playouts > 0 || is_root) {
            let mut children: Vec<_> = walk.moves(depth)?.map(|mv| (mv, Node::new())).collect();
            if walk.budget().claim(size_of_val(&children[..])).is_ok() || is_root {
                if self.is_in_order {
                    children.reverse()
                } else {
                    self.rng.shuffle(&mut children)
                }
                children.shrink_to_fit();
                node.children = children;
            }
        }
        let (log_playouts, sign) = (f64::from(node.playouts).ln(), walk.for_root(1.0));
        let spread = (self.highest - self.lowest).max(f64::MIN_POSITIVE.sqrt());
        let c = self.settings.exploration.unwrap_or(SQRT_2 * spread);
        let upper_bound = |child: &Node<_>| match child.playouts {
            0 => f64::INFINITY,
            tries => sign * child.mean() + c * (log_playouts / f64::from(tries)).sqrt(),
        };
        let children = node.children.iter_mut().map(|(mv, child)| (upper_bound(child), *mv, child));
        let children =
            children.inspect(|&(bound, mv, _)| walk.note(|| Event::UpperBound(mv, bound)));
        Ok(children.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv, child)| (mv, child)))
    }

    /// Random moves from a node that is not a leaf, to the end of the game or the horizon.
    fn play_out<W: Walk>(&mut self, walk: &mut W, depth: Depth) -> Result<f64, Halted> {
        let moves: Vec<_> = walk.moves(depth)?.collect();
        let mv = moves[self.rng.u32(..moves.len() as u32) as usize];
        walk.after(mv, |walk| match walk.enter(depth.next(), Window::infinite())? {
            Some(value) => Ok(walk.for_root(value).to_f64()),
            None => self.play_out(walk, depth.next()),
        })
    }
}

type Branch<'a, M> = (M, &'a mut Node<M>);

impl<M> Node<M> {
    pub(super) fn new() -> Self {
        Self { playouts: 0, total: 0.0, children: Vec::new() }
    }

    /// The move tried most is a steadier choice than the one with the best mean.
    pub(super) fn most_tried(mut self) -> Option<Answer<M>> {
        let chosen = self.children.drain(..).rev().max_by_key(|(_, child)| child.playouts);
        let (line, node) = chosen.map_or((Vec::new(), self), |(mv, child)| (vec![mv], child));
        let answer =
            Answer { value: node.mean(), line, depth: None, certainty: Certainty::Average };
        (node.playouts > 0).then_some(answer)
    }

    pub(super) fn mean(&self) -> f64 {
        self.total / f64::from(self.playouts)
    }
}

impl<G: Game> Algorithm<G> for Mcts {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        mcts(walk, depth, *self)
    }
}
