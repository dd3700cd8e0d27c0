//! The points on which the books differ. Unlike those of minimax, they can change the answer.

/// How a search for a path goes about its work. The default is the commonest choice on each point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// What becomes of a state that is reached again.
    pub repeats: Repeats,
    /// When a node is tested for being a goal.
    pub goal_test: GoalTest,
    /// Which of several equal nodes is taken first.
    pub ties: Ties,
}

/// What becomes of a state that is reached again.
///
/// Iterative deepening and IDA* keep no set of states, so they take all but `Tree` for `Path`.
/// Bidirectional search always has `Graph`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeats {
    /// Graph search: a state is expanded once. Until then, a better way to it replaces the old one.
    /// A* needs a consistent heuristic to find the cheapest path.
    #[default]
    Graph,
    /// The same, but a cheaper way to an expanded state puts it on the frontier again. Then an
    /// admissible heuristic is enough. Breadth-first and depth-first search ignore costs, and so this.
    Reopen,
    /// A state enters the frontier once, by the first way to it.
    Visited,
    /// Tree search, but for a step back to a state of the same path.
    Path,
    /// Tree search: nothing is remembered, so a cycle may be followed for ever.
    Tree,
}

/// When a node is tested for being a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalTest {
    /// When it is taken from the frontier.
    #[default]
    Taken,
    /// When it is generated. That saves breadth-first search a layer, but can cost uniform-cost
    /// search and A* the cheapest path.
    Generated,
}

/// Which of several equal nodes is taken first. In breadth-first and depth-first search, the equal
/// nodes are the children of one node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The first by [`Puzzle::rank`](super::Puzzle::rank). Without ranks, a best-first search takes
    /// the lowest estimate, and the others the first that the puzzle lists.
    #[default]
    Alphabetical,
    /// The last by rank.
    Reverse,
    /// The first to be generated, where children come as the puzzle lists them.
    Oldest,
    /// The last to be generated.
    Newest,
    /// The one with the lowest estimate, and then the first by rank.
    LowestEstimate,
}
