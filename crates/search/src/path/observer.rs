//! What a search for a path tells whoever watches it.

use super::{Node, Side};

/// One thing that a search has done. Nodes are named by their [`id`](Node::id).
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, S, C> {
    /// A pass of iterative deepening or IDA* begins, with this bound on the depth or on g + h.
    Pass(f64),
    /// A root, or a child of the node that was taken last.
    #[non_exhaustive]
    Generate {
        /// The new node.
        node: &'a Node<S, C>,
        /// What the frontier orders it by, if not by age.
        priority: Option<C>,
        /// What becomes of it.
        fate: Fate,
    },
    /// A node leaves the frontier.
    Take(&'a Node<S, C>),
    /// That node is at the limit on depth, and is not expanded.
    CutOff,
    /// The two sides have both reached the next node to be generated, on a path of this cost.
    Meet(C),
    /// The frontier of one side, in the order in which it would be taken.
    Frontier(Side, &'a [u64]),
}

/// What becomes of a new node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It joins the frontier.
    Added,
    /// It takes the place of this node, which has the same state.
    Replaces(u64),
    /// It joins the frontier though its state has been expanded, since it is cheaper.
    Reopened,
    /// It is dropped: its state is on the frontier already.
    Waiting,
    /// It is dropped: its state has been expanded.
    Expanded,
    /// It is dropped: its state is on its own path.
    Cycle,
    /// It is left to a later pass of IDA*.
    BeyondBound,
    /// It is a goal, and ends the search at once.
    Goal,
}

impl Fate {
    /// Whether the node is on the frontier now.
    pub fn is_added(self) -> bool {
        matches!(self, Self::Added | Self::Replaces(_) | Self::Reopened)
    }
}
