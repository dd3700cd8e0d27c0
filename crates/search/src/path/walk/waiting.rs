//! How nodes join and leave the frontier, and which repeats are dropped on the way.

use super::{Halt, Walk};
use crate::Stop;
use crate::path::frontier::Frontier;
use crate::path::tree::{NodeOf, Reached};
use crate::path::{Event, Fate, Puzzle, Repeats};

/// Even with no memory for a table, a search may keep its path.
const LEAST_MEMORY: usize = 64 << 10;

impl<P: Puzzle> Walk<'_, P> {
    /// Takes the next node from the frontier.
    pub(in crate::path) fn take(
        &mut self,
        frontier: &mut Frontier<P>,
    ) -> Result<Option<NodeOf<P>>, Halt> {
        self.tidy(frontier);
        self.check_memory(frontier)?;
        let Some(node) = frontier.pop() else { return Ok(None) };
        self.budget.spend_node()?;
        let tree = &mut self.trees[node.side as usize];
        if let Some(reached) = tree.reached.get_mut(&node.state) {
            reached.id = Reached::<P::Cost>::TAKEN;
        }
        if frontier.is_stack() {
            tree.backtrack(node.depth);
        }
        self.tell(Event::Take(&node));
        Ok(Some(node))
    }

    /// Puts a node on the frontier, unless it is a repeat that the conventions drop.
    pub(in crate::path) fn add(&mut self, frontier: &mut Frontier<P>, node: NodeOf<P>) {
        let fate = self.fate(frontier, &node);
        self.generate(&node, frontier.priority(&node), fate);
        if !fate.is_added() {
            return;
        }
        if !matches!(self.conventions.repeats, Repeats::Path | Repeats::Tree) {
            let reached = Reached { g: node.g, id: node.id, parent: node.parent };
            self.trees[node.side as usize].reached.insert(node.state.clone(), reached);
        }
        frontier.push(node, self.puzzle, self.conventions.ties);
    }

    /// Leaves a node to a later pass. Gives whether that pass would have any use for it.
    pub(in crate::path) fn put_off(&mut self, node: NodeOf<P>) -> bool {
        let fate = if self.is_cycle(&node) { Fate::Cycle } else { Fate::BeyondBound };
        self.generate(&node, None, fate);
        fate == Fate::BeyondBound
    }

    /// Leaves a node unexpanded. Gives whether a later pass may go deeper.
    pub(in crate::path) fn cut_off(&mut self, node: &NodeOf<P>) -> bool {
        self.tell(Event::CutOff);
        let is_last = self.limits.depth == Some(node.depth);
        self.is_cut_short |= is_last;
        !is_last
    }

    fn fate(&self, frontier: &Frontier<P>, node: &NodeOf<P>) -> Fate {
        let repeats = self.conventions.repeats;
        let Some(old) = self.tree(node.side).reached.get(&node.state) else {
            return if self.is_cycle(node) { Fate::Cycle } else { Fate::Added };
        };
        let is_cheaper = frontier.has_priorities() && node.g < old.g;
        match old.id == Reached::<P::Cost>::TAKEN {
            true if repeats == Repeats::Reopen && is_cheaper => Fate::Reopened,
            true => Fate::Expanded,
            false if repeats == Repeats::Visited => Fate::Waiting,
            // Depth-first search must go on from the newest way, or it would not be depth-first.
            false if is_cheaper || frontier.is_stack() => Fate::Replaces(old.id),
            false => Fate::Waiting,
        }
    }

    fn is_cycle(&self, node: &NodeOf<P>) -> bool {
        self.conventions.repeats == Repeats::Path
            && self.tree(node.side).ancestors(node.parent).any(|state| *state == node.state)
    }

    /// A node that was replaced stays in the frontier until its turn, since a heap cannot find it.
    fn is_replaced(&self, node: &NodeOf<P>) -> bool {
        self.tree(node.side).reached.get(&node.state).is_some_and(|best| best.id != node.id)
    }

    /// Drops replaced nodes from the front, and shows the observer what is left.
    pub(super) fn tidy(&mut self, frontier: &mut Frontier<P>) {
        while frontier.peek().is_some_and(|node| self.is_replaced(node)) {
            frontier.pop();
        }
        if self.observer.is_some() {
            let waiting = frontier.in_order().into_iter().filter(|node| !self.is_replaced(node));
            let ids: Vec<u64> = waiting.map(|node| node.id).collect();
            self.tell(Event::Frontier(frontier.side, &ids));
        }
    }

    fn check_memory(&mut self, frontier: &Frontier<P>) -> Result<(), Halt> {
        let heap_bytes = self.puzzle.heap_bytes();
        self.frontier_bytes[frontier.side as usize] = frontier.bytes(heap_bytes);
        let trees = self.trees.iter().map(|tree| tree.bytes(heap_bytes));
        let allowed = self.limits.memory.max(LEAST_MEMORY);
        if trees.chain(self.frontier_bytes).sum::<usize>() > allowed {
            return Err(Stop::Memory.into());
        }
        Ok(())
    }
}
