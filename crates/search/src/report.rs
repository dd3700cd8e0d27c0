//! What a search found, and what it cost.

use std::time::Duration;

use crate::{DeadEnd, Outcome, Stop};

/// The result of a search, for the player to move at its root.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<M> {
    /// The root's value; `None` if a limit came first.
    pub score: Option<f64>,
    /// Under max^n, what each player gets; the score is the first one's. Otherwise empty.
    pub payoffs: Vec<f64>,
    /// How the game ends with best play, if the search proved it.
    pub outcome: Option<Outcome>,
    /// The plies to a proven win or loss, under [`Goal::Fastest`](crate::Goal::Fastest).
    pub plies: Option<u32>,
    /// The final lead with best play, if the search proved it: see [`Goal::Margin`](crate::Goal::Margin).
    pub margin: Option<i32>,
    /// What the outcome leaves out, as a clause: "the fifty-move rule may make it a draw".
    pub caveat: Option<&'static str>,
    /// The best move, then as much of the best play after it as the algorithm knows.
    pub line: Vec<M>,
    /// The depth that the score rests on; `None` for a search to the end of the game.
    pub depth: Option<u32>,
    /// The limit that ended the search. Deepening and Monte Carlo have a score all the same.
    pub stop: Option<Stop>,
    /// The work done.
    pub counts: Counts,
    /// The time taken.
    pub time: Duration,
}

impl<M> Report<M> {
    /// The move to play; `None` if the game is over or a limit came first.
    pub fn best_move(&self) -> Option<&M> {
        self.line.first()
    }

    /// The same report, with the line in other terms, such as the moves' names.
    #[doc(hidden)]
    pub fn with_line<N>(&self, line: Vec<N>) -> Report<N> {
        let Self { score, outcome, plies, margin, caveat, depth, stop, counts, time, .. } = *self;
        Report {
            score,
            payoffs: self.payoffs.clone(),
            outcome,
            plies,
            margin,
            caveat,
            line,
            depth,
            stop,
            counts,
            time,
        }
    }
}

impl<M> Default for Report<M> {
    /// The report of a search that has not begun.
    fn default() -> Self {
        Self {
            score: None,
            payoffs: Vec::new(),
            outcome: None,
            plies: None,
            margin: None,
            caveat: None,
            line: Vec::new(),
            depth: None,
            stop: None,
            counts: Counts::default(),
            time: Duration::ZERO,
        }
    }
}

/// The work of a search. A position that is visited twice counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Positions visited, the root too.
    pub nodes: u64,
    /// Positions valued without looking further.
    pub leaves: u64,
    /// Nodes at which a move reached β.
    pub cutoffs: u64,
    /// Those at which it was the first move tried: the measure of move ordering.
    pub first_move_cutoffs: u64,
    /// Nodes that the transposition table answered.
    pub table_hits: u64,
    /// The most plies between the root and a leaf.
    pub deepest: u32,
}

impl Counts {
    /// The work of two searches together.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            nodes: self.nodes + other.nodes,
            leaves: self.leaves + other.leaves,
            cutoffs: self.cutoffs + other.cutoffs,
            first_move_cutoffs: self.first_move_cutoffs + other.first_move_cutoffs,
            table_hits: self.table_hits + other.table_hits,
            deepest: self.deepest.max(other.deepest),
        }
    }

    /// The share of the cutoffs that came on the first move, if there were any.
    pub fn first_move_share(&self) -> Option<f64> {
        (self.cutoffs > 0).then(|| self.first_move_cutoffs as f64 / self.cutoffs as f64)
    }

    /// The branching `b` of a uniform tree that is as deep and has as many nodes:
    /// 1 + b + b² + … + b^deepest = nodes.
    pub fn effective_branching(&self) -> Option<f64> {
        let size = |b: f64| (0..self.deepest).fold(1.0, |below, _| 1.0 + b * below);
        let (mut low, mut high) = (0.0, self.nodes as f64);
        for _ in 0..100 {
            let middle = f64::midpoint(low, high);
            *(if size(middle) < self.nodes as f64 { &mut low } else { &mut high }) = middle;
        }
        (self.deepest > 0).then_some(high)
    }
}

/// Why a search cannot be done as asked. Reaching a limit is not an error: see [`Report::stop`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The search needs a position that the evaluation cannot score.
    #[error("{0}")]
    Unscored(String),
    /// The game's rules have a slip.
    #[error("{0}")]
    NoMoves(DeadEnd),
    /// A trace would hold more nodes than anyone could read.
    #[error("the search is too large to trace: its tree has more than {0} nodes")]
    TooLargeToTrace(usize),
    /// A puzzle has given a step a cost below zero.
    #[error("a step has a negative cost, and no search for a path can be trusted with one")]
    NegativeCost,
}
