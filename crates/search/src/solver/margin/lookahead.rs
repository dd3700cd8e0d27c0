//! A short search with estimates. It proves nothing, but it sorts the moves of the proof.

use super::Knowledge;
use super::bounds::INFINITY;
use crate::{Cpu, Game, Window};

/// Alpha-beta to a fixed depth, on a [`Knowledge`]'s nodes and estimates.
pub struct Lookahead<'a, G: Game, K: Knowledge<G>> {
    knowledge: &'a K,
    /// The children of every node on the path that are still to be tried, with their scores.
    stack: Vec<(K::Node, i32)>,
    cpu: Cpu,
    pub(super) nodes: u64,
}

impl<'a, G: Game, K: Knowledge<G>> Lookahead<'a, G, K> {
    /// A search with this knowledge.
    pub fn new(knowledge: &'a K) -> Self {
        Self { knowledge, stack: Vec::new(), cpu: Cpu::best(), nodes: 0 }
    }

    /// The estimate of `node` after so many plies, or a bound on it if it is outside the window.
    #[inline(never)]
    pub fn value(&mut self, node: &K::Node, depth: u32, window: Window<i32>) -> i32 {
        self.nodes += 1;
        self.cpu.run(
            #[inline(always)]
            || match depth {
                0 => self.knowledge.estimate(node),
                _ => self.search(node, depth, window),
            },
        )
    }

    /// The same for one of the node's children, as the player to move at `node` sees it.
    #[inline(always)]
    pub fn value_of_move(
        &mut self,
        node: &K::Node,
        child: &K::Node,
        depth: u32,
        window: Window<i32>,
    ) -> i32 {
        match self.knowledge.keeps_turn(node, child) {
            true => self.value(child, depth - 1, window),
            false => -self.value(child, depth - 1, -window),
        }
    }

    #[inline(always)]
    fn search(&mut self, node: &K::Node, depth: u32, mut window: Window<i32>) -> i32 {
        let (knowledge, first) = (self.knowledge, self.stack.len());
        knowledge.moves(
            node,
            #[inline(always)]
            |mv| {
                let child = knowledge.after(node, mv);
                let mut score = knowledge.ordering_score(node, mv, &child);
                if depth > 2 {
                    score += self.value_of_move(node, &child, 1, window);
                }
                self.stack.push((child, score));
            },
        );
        if self.stack.len() == first {
            return self.value(node, 0, window);
        }
        let mut best = -INFINITY;
        while best < window.beta
            && let Some(next) = (first..self.stack.len()).max_by_key(|&at| self.stack[at].1)
        {
            let (child, _) = self.stack.swap_remove(next);
            best = best.max(self.value_of_move(node, &child, depth, window));
            window.alpha = window.alpha.max(best);
        }
        self.stack.truncate(first);
        best
    }
}
