//! What a position is worth where the search stops looking.

use crate::{Game, Outcome, Score, WIN, Window};

/// A way to score positions of `G`, always for the player to move.
///
/// It is a value of its own, apart from the rules, so that a game can have several and they can
/// play each other. Each search works on a clone.
pub trait Evaluation<G: Game>: Clone {
    /// Usually `i32`.
    type Score: Score;

    /// A guess at a position whose game is not over. It must stay well inside ±[`WIN`].
    #[doc(alias("evaluate", "static_evaluation", "heuristic"))]
    fn estimate(&mut self, game: &G) -> Self::Score;

    /// The score of a finished game.
    #[inline]
    #[doc(alias = "utility")]
    fn result(&self, _game: &G, outcome: Outcome) -> Self::Score {
        (WIN * outcome as i32).into()
    }

    /// The least and the most that any score can be, for the player to move in `game`.
    fn bounds(&self, _game: &G) -> Window<Self::Score> {
        Window { alpha: (-WIN).into(), beta: WIN.into() }
    }

    /// Why this position cannot be scored, if so. The search then ends with that as its error.
    #[inline]
    fn refusal(&self, _game: &G) -> Option<String> {
        None
    }

    /// Told before `mv` is played in `game`, for evaluations that keep a running total.
    #[inline]
    fn play(&mut self, _game: &G, _mv: G::Move) {}

    /// Told when the player to move in `game` is about to pass, as only selective searches do.
    #[inline]
    fn pass(&mut self, _game: &G) {}

    /// Told when the last move or pass has been taken back.
    #[inline]
    fn undo(&mut self) {}
}

/// Whether it matters how long a win takes, or how large it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// All wins are alike.
    #[default]
    Outcome,
    /// The winner hurries and the loser delays: a win after `n` plies scores [`WIN`] − `n`.
    Fastest,
    /// Each side plays for the largest final lead, in a game that is [`Scored`](crate::Scored).
    /// Only [its solver](crate::solver::margin) does so; to other searches, all wins are alike.
    Margin,
}

/// The evaluation that fits every game: +1 for a win, −1 for a loss, and otherwise 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcomes;

impl<G: Game> Evaluation<G> for Outcomes {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, _: &G) -> i32 {
        0
    }

    #[inline]
    fn result(&self, _: &G, outcome: Outcome) -> i32 {
        outcome as i32
    }

    fn bounds(&self, _: &G) -> Window<i32> {
        Window { alpha: -1, beta: 1 }
    }
}
