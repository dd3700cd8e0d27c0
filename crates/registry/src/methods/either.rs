//! Several evaluations as one type, so that each search is compiled once for a game.

use plyworks_search::{Evaluation, Game, Outcome, Window};

/// One of two evaluations. A search keeps to one, so the processor always predicts the branch.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Either<A, B> {
    Left(A),
    Right(B),
}

macro_rules! on_either {
    ($either:expr, $evaluation:ident => $call:expr) => {
        match $either {
            Either::Left($evaluation) => $call,
            Either::Right($evaluation) => $call,
        }
    };
}

impl<G: Game, A: Evaluation<G>, B: Evaluation<G, Score = A::Score>> Evaluation<G> for Either<A, B> {
    type Score = A::Score;

    #[inline]
    fn estimate(&mut self, game: &G) -> A::Score {
        on_either!(self, chosen => chosen.estimate(game))
    }

    #[inline]
    fn result(&self, game: &G, outcome: Outcome) -> A::Score {
        on_either!(self, chosen => chosen.result(game, outcome))
    }

    fn bounds(&self, game: &G) -> Window<A::Score> {
        on_either!(self, chosen => chosen.bounds(game))
    }

    #[inline]
    fn refusal(&self, game: &G) -> Option<String> {
        on_either!(self, chosen => chosen.refusal(game))
    }

    #[inline]
    fn play(&mut self, game: &G, mv: G::Move) {
        on_either!(self, chosen => chosen.play(game, mv));
    }

    #[inline]
    fn pass(&mut self, game: &G) {
        on_either!(self, chosen => chosen.pass(game));
    }

    #[inline]
    fn undo(&mut self) {
        on_either!(self, chosen => chosen.undo());
    }
}
