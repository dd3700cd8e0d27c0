//! The nodes of a search, and what it remembers of them.

use rustc_hash::FxHashMap;

use super::Puzzle;
use crate::budget::map_entry_bytes;

/// A state, and one way to it.
#[derive(Clone, Debug)]
pub struct Node<S, C> {
    /// Where the way ends.
    pub state: S,
    /// What it has cost.
    pub g: C,
    /// The estimate of the rest; zero in an uninformed search.
    pub h: C,
    /// How many steps it has.
    pub depth: u32,
    /// How many nodes were generated before this one.
    pub id: u64,
    /// The end at which it begins.
    pub side: Side,
    pub(super) parent: Option<Link>,
}

pub(super) type NodeOf<P> = Node<<P as Puzzle>::State, <P as Puzzle>::Cost>;

/// The end from which a search grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goals.
    Backward,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// A place among a tree's expanded nodes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

/// The best way to a state so far.
#[derive(Clone, Copy)]
pub(super) struct Reached<C> {
    pub g: C,
    pub id: u64,
    pub parent: Option<Link>,
}

/// The search tree of one side, without its frontier.
pub(super) struct Tree<P: Puzzle> {
    /// Each with its parent.
    expanded: Vec<(P::State, Option<Link>)>,
    /// Empty in a tree search.
    pub reached: FxHashMap<P::State, Reached<P::Cost>>,
}

impl<C> Reached<C> {
    /// The id of a state that is no longer on the frontier.
    pub const TAKEN: u64 = u64::MAX;
}

impl<P: Puzzle> Tree<P> {
    pub fn new() -> Self {
        Self { expanded: Vec::new(), reached: FxHashMap::default() }
    }

    /// Keeps a node for its children to point to, unless there is no link left for it.
    pub fn keep(&mut self, node: NodeOf<P>) -> Option<Link> {
        let link = Link(self.expanded.len().try_into().ok()?);
        self.expanded.push((node.state, node.parent));
        Some(link)
    }

    /// Forgets all but the ancestors of a node at this depth. Only depth-first search may, since
    /// they are then the first that were kept.
    pub fn backtrack(&mut self, depth: u32) {
        self.expanded.truncate(depth as usize);
    }

    /// The states from `parent` back to the root.
    pub fn ancestors(&self, parent: Option<Link>) -> impl Iterator<Item = &P::State> {
        let at = |link: Option<Link>| link.map(|Link(place)| &self.expanded[place as usize]);
        std::iter::successors(at(parent), move |(_, parent)| at(*parent)).map(|(state, _)| state)
    }

    /// The memory that it needs at worst, which is just as it grows.
    pub fn bytes(&self, heap_bytes: usize) -> usize {
        let entry = map_entry_bytes::<(P::State, Reached<P::Cost>)>();
        let kept = 2 * size_of::<(P::State, Option<Link>)>();
        self.reached.len() * (entry + heap_bytes) + self.expanded.len() * (kept + heap_bytes)
    }
}
