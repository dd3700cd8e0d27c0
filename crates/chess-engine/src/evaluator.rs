//! The three evaluations as one type, so that the engine is compiled once for them all.

use plyworks_chess::{Chess, Move};
use plyworks_search::Evaluation;
use plyworks_search::engine::{Engine, Request};

use crate::{Handcrafted, Material, Neural, Tactics};

/// Any of the evaluations of chess.
#[derive(Clone)]
pub(crate) enum Evaluator {
    Neural(Neural),
    Full(Handcrafted),
    Material,
}

/// The engine as the program plays with it.
pub(crate) type DefaultEngine = Engine<Evaluator, Tactics>;

pub(crate) fn default_engine(table_bytes: usize) -> DefaultEngine {
    Engine::new(Evaluator::neural(), Tactics, table_bytes)
}

/// The move of a fresh engine with the handcrafted evaluation, within so many nodes. A caller
/// need not compile the engine again.
pub fn best_move(game: &Chess, nodes: u64, table_bytes: usize) -> Option<Move> {
    let mut request = Request::default();
    request.limits.nodes = Some(nodes);
    DefaultEngine::new(Evaluator::full(), Tactics, table_bytes)
        .search(game, &request, |_| {})
        .best_move()
}

impl Evaluator {
    pub fn neural() -> Self {
        Self::Neural(Neural::default())
    }

    pub fn full() -> Self {
        Self::Full(Handcrafted::default())
    }
}

impl Evaluation<Chess> for Evaluator {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Chess) -> i32 {
        match self {
            Self::Neural(neural) => neural.estimate(game),
            Self::Full(full) => full.estimate(game),
            Self::Material => Material.estimate(game),
        }
    }

    #[inline]
    fn play(&mut self, game: &Chess, mv: Move) {
        if let Self::Neural(neural) = self {
            neural.play(game, mv);
        }
    }

    #[inline]
    fn pass(&mut self, game: &Chess) {
        if let Self::Neural(neural) = self {
            neural.pass(game);
        }
    }

    #[inline]
    fn undo(&mut self) {
        if let Self::Neural(neural) = self {
            neural.undo();
        }
    }
}
