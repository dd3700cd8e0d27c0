//! Following a search step by step, from the very code that searches.

use crate::{Report, Window};

/// Receives each step of a search. A search without one pays nothing for the possibility.
pub trait Observer<M> {
    /// Takes the next event.
    fn observe(&mut self, event: Event<'_, M>);
}

impl<M, F: FnMut(Event<'_, M>)> Observer<M> for F {
    fn observe(&mut self, event: Event<'_, M>) {
        self(event);
    }
}

/// Something that happens at the current node, which `Descend` and `Ascend` move about.
///
/// Values and windows are those of the player to move at that node.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a, M> {
    /// The move is played.
    Descend(M),
    /// The last move is taken back.
    Ascend,
    /// The node is counted as visited, with this window.
    Enter(Window<f64>),
    /// These are the node's moves, from left to right.
    Expand(&'a [M]),
    /// The node is valued without looking further.
    Leaf(f64),
    /// Quiescence takes this estimate as the least that the node is worth.
    StandPat(f64),
    /// The table knows enough about the node, and gives this value.
    TableHit(f64),
    /// A child has been searched, and the node goes on to the next.
    #[non_exhaustive]
    Update {
        /// The best move so far.
        best_move: Option<M>,
        /// The node's value so far.
        value: f64,
        /// The window from here on.
        window: Window<f64>,
    },
    /// The node's remaining children cannot matter.
    #[non_exhaustive]
    Cutoff {
        /// The move that proved it.
        best_move: Option<M>,
        /// The value that the node returns.
        value: f64,
        /// The window that the value lies outside.
        window: Window<f64>,
    },
    /// Star1 has taken in a child of a chance node, whose value now lies between these two if the
    /// child's is exact.
    #[non_exhaustive]
    Range {
        /// The mean if all children still to come are worth the least.
        least: f64,
        /// The mean if they are all worth the most.
        most: f64,
    },
    /// Iterative deepening has finished a depth, with this result.
    Deepened(&'a Report<M>),
    /// SSS* takes the node from its open list, as live or as solved.
    #[non_exhaustive]
    Merit {
        /// The most that the root's player can hope for through this node.
        merit: f64,
        /// Whether the merit has been confirmed below this node.
        solved: bool,
    },
    /// Proof-number search sets out to prove that the root is worth at least this.
    Claim(f64),
    /// Proof-number search has revised the node's numbers; `u32::MAX` is infinity.
    #[non_exhaustive]
    ProofNumbers {
        /// The fewest leaves that could prove the claim here.
        proof: u32,
        /// The fewest leaves that could refute it.
        disproof: u32,
        /// Once one of them is 0, the bound on the node's value that has been shown.
        bound: Option<f64>,
    },
    /// Max^n has taken in a child.
    #[non_exhaustive]
    Payoffs {
        /// The node's payoffs so far.
        payoffs: &'a [f64],
        /// Whether they have just changed, rather than stayed for being no worse.
        is_taken: bool,
    },
    /// Monte Carlo tree search takes up the playouts that a typed tree gives for the node.
    #[non_exhaustive]
    Statistics {
        /// Their mean.
        mean: f64,
        /// Their number.
        playouts: u32,
    },
    /// Monte Carlo tree search begins this round, counted from 1.
    Round(u32),
    /// Monte Carlo tree search weighs a move by its upper confidence bound, which is infinite if
    /// the move has not been tried.
    UpperBound(M, f64),
    /// Monte Carlo tree search starts to play at random from the node.
    Playout,
    /// Monte Carlo tree search adds a playout's result to the node.
    #[non_exhaustive]
    Sample {
        /// The playout's result.
        value: f64,
        /// The mean of all playouts through the node.
        mean: f64,
        /// Their number.
        playouts: u32,
    },
}
