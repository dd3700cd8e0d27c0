//! What a game tells the solver.

use super::Bounds;
use crate::{Game, Player};

/// Proven facts about `G`, which let the [`Solver`](super::Solver) skip most of its tree.
///
/// The solver asks one question, over and over: can the *attacker* force a win within so many
/// plies? It walks over [`Node`](Self::Node)s, which are positions in whatever form answers that
/// best. Nothing here may be a guess but the order of the moves.
///
/// Methods marked `#[inline(always)]` are compiled for each [`Cpu`](crate::Cpu).
/// [`Plain`](super::Plain) is the knowledge that fits every game.
pub trait Knowledge<G: Game>: Send + Sync + 'static {
    /// A position, and who attacks in it. It must not depend on the moves that led there.
    type Node: Sync;

    /// Whether to look up every move's position in the table before searching any (enhanced
    /// transposition cutoffs). That pays where [`after`](Self::after) and [`key`](Self::key) are cheap.
    const LOOKS_AHEAD: bool = false;

    /// The node for a game that is not over.
    fn node(&self, game: &G, attacker: Player) -> Self::Node;

    /// The node after a move that [`examine`](Self::examine) has listed.
    fn after(&self, node: &Self::Node, mv: G::Move) -> Self::Node;

    /// Whether it is the attacker's turn.
    fn is_attackers_turn(&self, node: &Self::Node) -> bool;

    /// Shared only by nodes that are won in the same number of plies, as mirror images are.
    ///
    /// Pack the node into it if it fits, and use [`wide_key`](super::wide_key) if not. The table
    /// tells apart any two keys below 2⁹², and checks a 92-bit hash of wider ones.
    fn key(&self, node: &Self::Node) -> u128;

    /// Says what is known without a search, which includes the end of the game. Unless that tells
    /// whether the attacker wins `within` so many plies, it also lists the moves to search.
    ///
    /// A move may be left out if one on the list is at least as good for the mover. With no
    /// move on the list, the mover has failed.
    fn examine(&self, node: &Self::Node, within: u32, moves: &mut Candidates<G::Move>) -> Bounds;

    /// The most plies that the game can still last. Without it, the solver can only look for ever
    /// longer wins.
    fn longest(&self, _game: &G) -> Option<u32> {
        None
    }
}

/// The moves that are worth searching at a node.
#[derive(Debug)]
pub struct Candidates<M> {
    /// The moves of every node on the path, each with its ordering score.
    pub(super) stack: Vec<(M, i32)>,
    /// Where the newest node's moves begin.
    start: usize,
}

impl<M> Candidates<M> {
    pub(super) fn new() -> Self {
        Self { stack: Vec::new(), start: 0 }
    }

    /// Begins the list of another node, and returns its place on the stack.
    #[inline]
    pub(super) fn open(&mut self) -> usize {
        self.start = self.stack.len();
        self.start
    }

    /// Lists a move. A higher `ordering_score` is tried earlier, and equals in the order that they came.
    #[inline]
    pub fn add(&mut self, mv: M, ordering_score: i32) {
        let mut place = self.stack.len();
        self.stack.push((mv, ordering_score));
        while place > self.start && self.stack[place - 1].1 < ordering_score {
            self.stack.swap(place - 1, place);
            place -= 1;
        }
    }
}
