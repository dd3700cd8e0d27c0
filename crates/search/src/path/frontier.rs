//! The nodes that wait to be expanded: a queue, a stack or a priority queue.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use super::tree::{NodeOf, Side};
use super::{Cost, Puzzle, Ties};
use crate::sort::InOrder;

pub(super) struct Frontier<P: Puzzle> {
    nodes: Nodes<P>,
    pub side: Side,
}

enum Nodes<P: Puzzle> {
    Queue(VecDeque<NodeOf<P>>),
    /// The newest children wait apart, so that the first of them can go on top.
    Stack(Vec<NodeOf<P>>, Vec<NodeOf<P>>),
    Heap(BinaryHeap<Entry<P>>, Priority<P>),
}

type Priority<P> = fn(&NodeOf<P>) -> <P as Puzzle>::Cost;

/// Orders equal nodes: an estimate, a rank and an age, of which a convention uses some.
pub(super) type TieBreak<C> = (C, u32, u64);

pub(super) fn tie_break<P: Puzzle>(puzzle: &P, ties: Ties, node: &NodeOf<P>) -> TieBreak<P::Cost> {
    let zero = P::Cost::ZERO;
    match (ties, puzzle.rank(&node.state)) {
        (Ties::Alphabetical, Some(rank)) => (zero, rank, node.id),
        (Ties::Alphabetical | Ties::LowestEstimate, rank) => (node.h, rank.unwrap_or(0), node.id),
        (Ties::Reverse, Some(rank)) => (zero, !rank, node.id),
        (Ties::Oldest, _) => (zero, 0, node.id),
        (Ties::Reverse | Ties::Newest, _) => (zero, 0, !node.id),
    }
}

impl<P: Puzzle> Frontier<P> {
    /// First in, first out.
    pub fn queue() -> Self {
        Self { nodes: Nodes::Queue(VecDeque::new()), side: Side::Forward }
    }

    /// Last in, first out; but of one node's children, the first.
    pub fn stack() -> Self {
        Self { nodes: Nodes::Stack(Vec::new(), Vec::new()), side: Side::Forward }
    }

    /// The least `priority` first.
    pub fn least(priority: Priority<P>) -> Self {
        Self { nodes: Nodes::Heap(BinaryHeap::new(), priority), side: Side::Forward }
    }

    pub fn backward(self) -> Self {
        Self { side: Side::Backward, ..self }
    }

    pub fn is_stack(&self) -> bool {
        matches!(self.nodes, Nodes::Stack(..))
    }

    pub fn has_priorities(&self) -> bool {
        matches!(self.nodes, Nodes::Heap(..))
    }

    /// What it is ordered by, if not by age.
    pub fn priority(&self, node: &NodeOf<P>) -> Option<P::Cost> {
        if let Nodes::Heap(_, priority) = self.nodes { Some(priority(node)) } else { None }
    }

    pub fn push(&mut self, node: NodeOf<P>, puzzle: &P, ties: Ties) {
        match &mut self.nodes {
            Nodes::Queue(queue) => queue.push_back(node),
            Nodes::Stack(_, newest) => newest.push(node),
            Nodes::Heap(heap, priority) => {
                heap.push(Entry { key: (priority(&node), tie_break(puzzle, ties, &node)), node });
            }
        }
    }

    pub fn peek(&self) -> Option<&NodeOf<P>> {
        match &self.nodes {
            Nodes::Queue(queue) => queue.front(),
            Nodes::Stack(stack, newest) => newest.first().or(stack.last()),
            Nodes::Heap(heap, _) => heap.peek().map(|entry| &entry.node),
        }
    }

    pub fn pop(&mut self) -> Option<NodeOf<P>> {
        match &mut self.nodes {
            Nodes::Queue(queue) => queue.pop_front(),
            Nodes::Stack(stack, newest) => {
                stack.extend(newest.drain(..).rev());
                stack.pop()
            }
            Nodes::Heap(heap, _) => heap.pop().map(|entry| entry.node),
        }
    }

    /// In the order in which they would be taken.
    pub fn in_order(&self) -> Vec<&NodeOf<P>> {
        match &self.nodes {
            Nodes::Queue(queue) => queue.iter().collect(),
            Nodes::Stack(stack, newest) => newest.iter().chain(stack.iter().rev()).collect(),
            Nodes::Heap(heap, _) => heap.iter().in_order().rev().map(|entry| &entry.node).collect(),
        }
    }

    /// The memory that it needs at worst, which is just as it grows.
    pub fn bytes(&self, heap_bytes: usize) -> usize {
        let (count, size) = match &self.nodes {
            Nodes::Queue(queue) => (queue.len(), size_of::<NodeOf<P>>()),
            Nodes::Stack(stack, newest) => (stack.len() + newest.len(), size_of::<NodeOf<P>>()),
            Nodes::Heap(heap, _) => (heap.len(), size_of::<Entry<P>>()),
        };
        count * (2 * size + heap_bytes)
    }
}

/// The heap gives its greatest entry first, so the one with the least key counts as the greatest.
struct Entry<P: Puzzle> {
    key: (P::Cost, TieBreak<P::Cost>),
    node: NodeOf<P>,
}

impl<P: Puzzle> Ord for Entry<P> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl<P: Puzzle> PartialOrd for Entry<P> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<P: Puzzle> PartialEq for Entry<P> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<P: Puzzle> Eq for Entry<P> {}
