//! Expanding a node.

use super::{Halt, Walk};
use crate::path::frontier::{Frontier, tie_break};
use crate::path::tree::NodeOf;
use crate::path::{Cost, Node, Puzzle, Ties};
use crate::{SearchError, Stop};

impl<P: Puzzle> Walk<'_, P> {
    /// A node's children, in the order in which they are to join the frontier.
    pub(in crate::path) fn expand(
        &mut self,
        node: NodeOf<P>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        let (puzzle, state) = (self.puzzle, node.state.clone());
        self.children(node, puzzle.successors(&state), frontier)
    }

    pub(super) fn children(
        &mut self,
        node: NodeOf<P>,
        steps: impl IntoIterator<Item = (P::State, P::Cost)>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        if self.limits.depth == Some(node.depth) {
            self.cut_off(&node);
            return Ok(Vec::new());
        }
        self.counts.expanded += 1;
        let (g, depth, side) = (node.g, node.depth + 1, node.side);
        let parent = Some(self.trees[side as usize].keep(node).ok_or(Stop::Memory)?);
        let mut children = Vec::new();
        for ((state, cost), id) in steps.into_iter().zip(self.counts.generated..) {
            if cost < P::Cost::ZERO {
                return Err(Halt(Err(SearchError::NegativeCost)));
            }
            children.push(Node {
                h: self.estimate(&state),
                state,
                g: g + cost,
                depth,
                id,
                side,
                parent,
            });
        }
        if self.counts.generated + children.len() as u64 > self.most_generated as u64 {
            return Err(Halt(Err(SearchError::TooLargeToTrace(self.most_generated))));
        }
        self.arrange(&mut children, frontier);
        Ok(children)
    }

    /// Sorts children by the rule for ties, and numbers them in that order.
    fn arrange(&self, children: &mut [NodeOf<P>], frontier: &Frontier<P>) {
        let ties = self.conventions.ties;
        let is_ranked =
            children.first().is_some_and(|node| self.puzzle.rank(&node.state).is_some());
        match ties {
            Ties::Oldest => return,
            Ties::Newest if frontier.has_priorities() => return,
            Ties::Alphabetical | Ties::Reverse if !is_ranked && frontier.has_priorities() => return,
            Ties::Alphabetical if !is_ranked => return,
            _ => children.sort_unstable_by_key(|child| tie_break(self.puzzle, ties, child)),
        }
        children.iter_mut().zip(self.counts.generated..).for_each(|(child, id)| child.id = id);
    }
}
