//! What a scored game tells the solver.

use super::Bounds;
use crate::Game;

/// One point of margin, in the unit of estimates and of ordering scores.
pub const POINT: i32 = 100;

/// Facts about `G`, which let the [`Solver`](super::Solver) skip most of its tree.
///
/// The solver asks one question, over and over: can the player to move reach a *target* margin? It
/// walks over [`Node`](Self::Node)s, which are positions in whatever form answers that best. The
/// methods that have no default, and [`banked`](Self::banked), must be exact. The rest only steer.
///
/// Methods marked `#[inline(always)]` are compiled for each [`Cpu`](crate::Cpu).
/// [`Plain`](super::Plain) is the knowledge that fits every game.
pub trait Knowledge<G: Game>: Send + Sync + 'static {
    /// A position. It must not depend on the moves that led there.
    type Node: Sync;

    /// The node for a game that is not over.
    fn node(&self, game: &G) -> Self::Node;

    /// Lists the moves to search, always in the same order, and none if the game is over. A move may
    /// be left out if one on the list is at least as good.
    fn moves(&self, node: &Self::Node, add: impl FnMut(G::Move));

    /// The node after one of those moves.
    fn after(&self, node: &Self::Node, mv: G::Move) -> Self::Node;

    /// Whether the player who has moved from `node` is to move in `child` too.
    fn keeps_turn(&self, node: &Self::Node, child: &Self::Node) -> bool;

    /// What is known of the margin without a search. If the game is over, that is the margin
    /// itself. Work that could not settle whether it reaches `target` may be spared.
    fn bounds(&self, node: &Self::Node, target: i32) -> Bounds;

    /// Shared only by nodes with the same margin, apart from what is [`banked`](Self::banked).
    ///
    /// Pack the node into it if it fits, and use [`wide_key`](crate::solver::wide_key) if not. The
    /// table tells apart any two keys below 2⁹², and checks a 92-bit hash of wider ones.
    fn key(&self, node: &Self::Node) -> u128;

    /// The part of the mover's lead that the key leaves out, because it has no bearing on the rest
    /// of the game. Positions that differ only in the score so far then share an entry.
    #[inline(always)]
    fn banked(&self, _node: &Self::Node) -> i32 {
        0
    }

    /// How good the move from `node` to `child` looks. A higher score is tried earlier, and equals
    /// in the order of the list.
    #[inline(always)]
    fn ordering_score(&self, _node: &Self::Node, _mv: G::Move, _child: &Self::Node) -> i32 {
        0
    }

    /// How much work is left below the node.
    #[inline(always)]
    fn subtree(&self, _node: &Self::Node) -> Subtree {
        Subtree::Large
    }

    /// A guess at the margin, in hundredths of a [`POINT`]. The first target comes from it.
    #[inline(always)]
    fn estimate(&self, node: &Self::Node) -> i32 {
        POINT * self.banked(node)
    }

    /// How many plies to search ahead with estimates, in order to sort the node's moves. Each
    /// move's result is added to its ordering score. With 0, nothing is estimated.
    #[inline(always)]
    fn lookahead(&self, _node: &Self::Node) -> u32 {
        0
    }
}

/// The size of the tree below a node, which decides what is worth doing there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Subtree {
    /// Searching it again is quicker than looking it up.
    Tiny,
    /// A few dozen nodes. Its result is kept for a short while, in the thread's own cache.
    Slight,
    /// Its result goes into the table.
    Small,
    /// Also, every move is looked up before any is searched (enhanced transposition cutoffs), and
    /// threads share out the moves.
    Large,
}
