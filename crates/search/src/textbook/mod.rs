//! The classic algorithms, one a file, with limits, counts and traces.
//!
//! They are for comparing and tracing, and the faster searches are tested against them. All but
//! [`Mcts`] are exact: to the same depth they give the same value. For the basic ones with nothing
//! added, see [`reference`](mod@crate::reference).

mod alphabeta;
mod deepening;
mod fail_hard;
mod greedy;
mod mcts;
mod minimax;
mod move_order;
mod mtdf;
mod negamax;
mod open_list;
mod ordered;
mod proof_number;
mod pvs;
mod quiescence;
mod resumed;
mod sss;
mod table;
mod transpositions;

pub use alphabeta::AlphaBeta;
pub(crate) use alphabeta::alphabeta;
pub use deepening::Deepening;
pub use fail_hard::FailHard;
pub use greedy::greedy;
pub use mcts::Mcts;
pub use minimax::Minimax;
pub use mtdf::Mtdf;
pub use negamax::Negamax;
pub use ordered::Ordered;
pub use proof_number::ProofNumber;
pub use pvs::Pvs;
pub(crate) use quiescence::quiescence;
#[doc(hidden)]
pub use resumed::Resumed;
pub(crate) use sealed::{Answer, Answered, Certainty};
pub use sss::Sss;
pub use table::AlphaBetaWithMemory;
/// The name that [`AlphaBetaWithMemory`] was released under.
pub use table::AlphaBetaWithMemory as Table;

use crate::walk::{Depth, Walk};
use crate::{Game, Window};

/// An algorithm that can search the game `G`; see [`Search::run`](crate::Search::run).
///
/// One that needs more than the rules says so in its bounds: [`AlphaBetaWithMemory`] exists only
/// for a [`Keyed`](crate::Keyed) game. The trait cannot be implemented outside this crate.
pub trait Algorithm<G: Game> {
    #[doc(hidden)]
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>;
}

mod sealed {
    use crate::Score;
    use crate::walk::{Best, Halted, Walk};

    pub type Answered<W> = Result<Answer<<W as Walk>::Move>, Halted>;

    /// What an algorithm says about the root.
    #[derive(Clone)]
    pub struct Answer<M> {
        pub value: f64,
        pub line: Vec<M>,
        /// The depth reached, if the algorithm chose it.
        pub depth: Option<u32>,
        pub certainty: Certainty,
    }

    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Certainty {
        /// The minimax value.
        Exact,
        /// A mean over samples or over chance, which proves no outcome.
        Average,
    }

    impl<M, S: Score> From<Best<M, S>> for Answer<M> {
        fn from(best: Best<M, S>) -> Self {
            let line = best.mv.into_iter().collect();
            Self { value: best.value.to_f64(), line, depth: None, certainty: Certainty::Exact }
        }
    }
}
