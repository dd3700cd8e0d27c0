//! Evaluations that come after a game was compiled, such as a function in Python.
//!
//! They run on the [`Erased`] game with scores in floating point, so no search is compiled for them.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use plyworks_search::{Evaluation, Game, Hints, Keyed, Notation, Real, Score, textbook};

use super::textbook::{UNTRACED, algorithms, run_observed};
use super::{Found, Methods, Mode};
use crate::erased::{Erased, Own};
use crate::{Algorithm, Error, NamedMove, Position, Request};

/// The name under which the methods for all such evaluations are kept.
pub(super) const ADDED: &str = "";

/// Gives a position's worth to the player to move. It must stay well inside ±`WIN`.
pub type AddedEvaluation = Arc<dyn Fn(Leaf<'_>) -> f64 + Send + Sync>;

/// A position at which a search stops.
pub struct Leaf<'a> {
    game: &'a dyn Any,
    position: &'a dyn Fn() -> Position,
}

impl Leaf<'_> {
    /// The position in the game's own type, if that is `G`.
    pub fn game<G: Any>(&self) -> Option<&G> {
        self.game.downcast_ref()
    }

    /// The position with the moves that led to it, which takes longer.
    pub fn position(&self) -> Position {
        (self.position)()
    }
}

/// An [`AddedEvaluation`] during one search.
#[derive(Clone)]
pub(crate) struct Added<G: Game> {
    pub evaluation: AddedEvaluation,
    /// The moves from the root.
    pub path: Vec<G::Move>,
    pub position_after: Rc<PositionAfter<G>>,
}

type PositionAfter<G> = dyn Fn(&[<G as Game>::Move]) -> Position;

impl<G: Game + 'static> Evaluation<G> for Added<G> {
    type Score = Real;

    fn estimate(&mut self, game: &G) -> Real {
        let position = &|| (self.position_after)(&self.path);
        Real::from_f64((self.evaluation)(Leaf { game, position }))
    }

    fn play(&mut self, _: &G, mv: G::Move) {
        self.path.push(mv);
    }

    fn undo(&mut self) {
        self.path.pop();
    }
}

impl<G: Notation + Keyed + 'static> Methods<G> {
    /// Adds every textbook algorithm, for whichever evaluation is added later.
    pub(crate) fn for_added<H: Hints<G> + Clone + Send + Sync + 'static>(self, hints: H) -> Self {
        algorithms().fold(self, |methods, algorithm| {
            let hints = hints.clone();
            methods.method(algorithm, ADDED, move |job| {
                let evaluation = job.added.expect("only such a job comes here");
                let game = Erased::new(job.game, evaluation, hints.clone(), job.canonical_key);
                run(game, algorithm, job.request, job.mode)
            })
        })
    }
}

fn run(game: Erased<Real>, algorithm: Algorithm, request: &Request, mode: Mode<'_>) -> Found {
    match (algorithm, mode) {
        (Algorithm::Greedy, Mode::Trace(_)) => Err(Error::unsupported(UNTRACED)),
        (Algorithm::Greedy, _) => {
            Ok((NamedMove::in_report(&game, &textbook::greedy(&game, &Own)?), None))
        }
        (_, mode) => run_observed(game, algorithm, request, mode),
    }
}
