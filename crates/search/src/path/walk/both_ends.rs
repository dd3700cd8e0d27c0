//! The verbs of bidirectional search.

use super::{Halt, PathOf, Walk};
use crate::path::frontier::Frontier;
use crate::path::tree::NodeOf;
use crate::path::{Cost, Event, Path, Repeats, Reversible, Side};

impl<P: Reversible> Walk<'_, P> {
    /// Puts the start on one frontier and the goals on the other. Gives a path if they are the same.
    pub(in crate::path) fn start_at_both_ends(
        &mut self,
        forward: &mut Frontier<P>,
        backward: &mut Frontier<P>,
    ) -> Option<PathOf<P>> {
        self.conventions.repeats = Repeats::Graph;
        self.start(forward);
        let puzzle = self.puzzle;
        for goal in puzzle.goals() {
            let root = self.root(goal, Side::Backward);
            self.add(backward, root);
        }
        let start = puzzle.start();
        puzzle.is_goal(&start).then(|| Path::new(vec![start], P::Cost::ZERO))
    }

    /// What the next node to be taken has cost.
    pub(in crate::path) fn next_g(&mut self, frontier: &mut Frontier<P>) -> Option<P::Cost> {
        self.tidy(frontier);
        frontier.peek().map(|node| node.g)
    }

    /// A node's successors, or its predecessors if it comes from a goal.
    pub(in crate::path) fn expand_either_way(
        &mut self,
        node: NodeOf<P>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        let (puzzle, state) = (self.puzzle, node.state.clone());
        match node.side {
            Side::Forward => self.children(node, puzzle.successors(&state), frontier),
            Side::Backward => self.children(node, puzzle.predecessors(&state), frontier),
        }
    }

    /// The path through a node, if the other side has reached it too and it beats the best so far.
    pub(in crate::path) fn cheaper_meeting(
        &mut self,
        node: &NodeOf<P>,
        best: Option<&PathOf<P>>,
    ) -> Option<PathOf<P>> {
        let other = *self.tree(node.side.other()).reached.get(&node.state)?;
        let cost =
            Some(node.g + other.g).filter(|&cost| best.is_none_or(|best| cost < best.cost))?;
        self.tell(Event::Meet(cost));
        let (before, after) = match node.side {
            Side::Forward => (node.parent, other.parent),
            Side::Backward => (other.parent, node.parent),
        };
        let mut states = self.states_to(&node.state, before);
        states.extend(self.tree(Side::Backward).ancestors(after).cloned());
        Some(Path::new(states, cost))
    }
}
