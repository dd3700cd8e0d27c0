//! The searches that are compiled for one game. A method is an algorithm with an evaluation.

mod added;
mod cache;
mod either;
mod engine;
mod guarded;
mod hand_over;
mod margin;
pub(crate) mod retrograde;
mod solver;
pub(crate) mod textbook;

pub(crate) use added::Added;
pub use added::{AddedEvaluation, Leaf};
pub use cache::SearchCache;
pub use either::Either;
use hand_over::HandOver;
pub(crate) use margin::AnyHints;
use plyworks_search::engine::Probe;
use plyworks_search::trace::{Trace, View};
use plyworks_search::{Goal, Keyed, Notation, Report, SearchError};
pub use retrograde::Endgames;

use crate::{Algorithm, Error, GameInfo, NamedMove, Request};

/// The solver and the engine for the game `G`, with what it can tell them.
///
/// They are compiled in the crate that adds them, so that the game's code is inlined into them.
#[must_use = "`Builder::build_with` takes them"]
pub struct Methods<G: Keyed> {
    /// Each with the name of its evaluation. Types are erased once a search, and not once a node.
    methods: Vec<(Algorithm, &'static str, Box<Method<G>>)>,
    /// The solver under [`Goal::Margin`], if the game is scored.
    margin: Option<Box<Method<G>>>,
    hand_over: Option<HandOver<G>>,
    endgames: Option<Box<dyn Endgames<G>>>,
    prepare: Option<Prepare<G>>,
}

type Method<G> = dyn Fn(Job<'_, '_, G>) -> Found + Send + Sync;
type Prepare<G> = fn(&G, &mut Request) -> Result<G, Error>;

/// What to do with a search besides running it.
pub enum Mode<'a> {
    /// Nothing.
    Run,
    /// Report each depth as it is finished; of several lines, each in turn, the best first.
    Deepen(&'a mut dyn FnMut(Report<NamedMove>)),
    /// Record each step.
    Trace(View),
}

/// The result of a search, with its trace if one was asked for.
pub type Found = Result<(Report<NamedMove>, Option<Trace>), Error>;

/// One search to be done.
#[allow(missing_docs)]
pub struct Job<'a, 'm, G: Keyed> {
    pub game: &'a G,
    pub info: &'a GameInfo,
    pub algorithm: Algorithm,
    pub request: &'a Request,
    pub mode: Mode<'m>,
    pub(crate) canonical_key: Option<fn(&G) -> G::Key>,
    pub(crate) added: Option<Added<G>>,
    pub(crate) probe: Option<&'a Probe<G>>,
}

impl<G: Keyed> Default for Methods<G> {
    fn default() -> Self {
        Self { methods: Vec::new(), margin: None, hand_over: None, endgames: None, prepare: None }
    }
}

impl<G: Notation + Keyed> Methods<G> {
    /// No solver and no engine.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one algorithm, for one of the evaluations.
    #[doc(hidden)]
    pub fn method(
        mut self,
        algorithm: Algorithm,
        evaluation: &'static str,
        method: impl Fn(Job<'_, '_, G>) -> Found + Send + Sync + 'static,
    ) -> Self {
        self.methods.push((algorithm, evaluation, Box::new(method)));
        self
    }

    /// Before each search, `prepare` gives the position to search, and may change the request.
    #[doc(hidden)]
    pub fn prepare(self, prepare: Prepare<G>) -> Self {
        Self { prepare: Some(prepare), ..self }
    }

    pub(crate) fn without(mut self, algorithms: &[Algorithm]) -> Self {
        self.methods.retain(|method| !algorithms.contains(&method.0));
        self
    }

    pub(crate) fn algorithms(&self) -> Vec<Algorithm> {
        let has = |algorithm: &Algorithm| self.methods.iter().any(|method| method.0 == *algorithm);
        Algorithm::all().filter(has).collect()
    }

    pub(crate) fn has_margins(&self) -> bool {
        self.margin.is_some()
    }

    /// Runs a method, or says why the game has none such.
    pub(crate) fn run(&self, evaluation: &str, job: Job<'_, '_, G>) -> Found {
        let wanted = (job.algorithm, if job.added.is_some() { added::ADDED } else { evaluation });
        let Some((.., method)) = self.methods.iter().find(|method| (method.0, method.1) == wanted)
        else {
            return Err(no_such_method(job.info, (job.algorithm, evaluation)));
        };
        if job.algorithm == Algorithm::Retrograde {
            retrograde::check(job.request, &job.mode)?;
            if let Some(report) = self.look_up(job.game, job.request) {
                return retrograde::found(report, job.request);
            }
        }
        let endgames = self.endgames.as_ref().filter(|_| job.algorithm == Algorithm::Engine);
        let probe = endgames.and_then(|endgames| endgames.probe(&job.request.tables));
        let mut request = job.request.clone();
        let prepared = self.prepare.map(|prepare| prepare(job.game, &mut request)).transpose()?;
        let game = prepared.as_ref().unwrap_or(job.game);
        let job = Job { game, request: &request, probe: probe.as_deref(), ..job };
        let hand_over = self.hand_over.as_ref();
        let hand_over = hand_over.filter(|it| wanted == (Algorithm::Engine, it.evaluation));
        let found = match (&self.margin, hand_over) {
            (Some(solver), _) if request.goal == Some(Goal::Margin) => solver(job),
            (Some(solver), Some(hand_over)) => hand_over.run(solver, method, job),
            _ => method(job),
        };
        found.map_err(|error| match error {
            Error::Search(SearchError::NoMoves(dead_end)) => {
                SearchError::NoMoves(dead_end.named(game)).into()
            }
            other => other,
        })
    }
}

pub(crate) fn no_such_method(info: &GameInfo, (algorithm, evaluation): (Algorithm, &str)) -> Error {
    Error::Unsupported(match info.algorithms.contains(&algorithm) {
        true => format!("{algorithm} does not run with the evaluation `{evaluation}`"),
        false => format!("{algorithm} does not run on {}: {}", info.name, algorithm.needs()),
    })
}
