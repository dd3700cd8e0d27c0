//! A game's entry in the catalogue: the searches that were compiled for it.

use std::sync::Arc;

use plyworks_search::count::{self, Census};
use plyworks_search::textbook::{
    self, AlphaBeta, Deepening, FailHard, Mcts, Minimax, Mtdf, Negamax,
};
use plyworks_search::textbook::{Ordered, ProofNumber, Pvs, Sss, Table};
use plyworks_search::trace::{Trace, View};
use plyworks_search::{
    Evaluation, Event, Hints, Keyed, Limits, Notation, Report, Search, Stop, Symmetric,
};

use crate::{Algorithm, LabError, Request};

/// The name of the evaluation that knows only wins, draws and losses.
pub const OUTCOME: &str = "outcome";

/// What the catalogue says about a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name, without a size.
    pub name: &'static str,
    /// What it is, and how to give a position, in a line.
    pub about: &'static str,
    /// The names of the sides, the first player first. A puzzle has one.
    pub players: &'static [&'static str],
    /// The best one for play comes first.
    pub evaluations: Vec<EvaluationInfo>,
    /// The algorithms that can run on it, with any of the evaluations.
    pub algorithms: Vec<Algorithm>,
    /// Whether mirror images can be merged.
    pub is_symmetric: bool,
    /// Whether a search from the start to the end of the game is out of the question.
    pub is_vast: bool,
    pub(crate) has_solver: bool,
    /// The quickest algorithm for a proof, apart from the solver.
    pub(crate) prover: Algorithm,
    /// The strongest algorithm within a limit.
    pub(crate) analyst: Algorithm,
    /// How many random plies vary the games of a match without deciding them.
    pub(crate) opening_plies: u32,
}

/// One of a game's evaluations.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct EvaluationInfo {
    /// Its name.
    pub name: &'static str,
    /// What it counts, in a line.
    pub about: &'static str,
}

impl GameInfo {
    pub(crate) fn new(
        name: &'static str,
        about: &'static str,
        players: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            about,
            players,
            evaluations: Vec::new(),
            algorithms: Vec::new(),
            is_symmetric: false,
            is_vast: false,
            has_solver: false,
            prover: Algorithm::Table,
            analyst: Algorithm::Deepening,
            opening_plies: 0,
        }
    }
}

/// What to do with a search besides running it. `M` is the type of the moves reported.
pub enum Mode<'a, M> {
    Run,
    /// Report each depth as it is finished; of several lines, each in turn, the best first.
    Deepen(&'a mut dyn FnMut(Report<M>)),
    Trace(View),
}

pub type Found<M> = Result<(Report<M>, Option<Trace>), LabError>;

/// One search to be done.
pub struct Job<'a, 'm, G: Notation> {
    pub game: &'a G,
    /// A textbook search of the game, set up as the request says.
    pub search: Search<G>,
    pub request: &'a Request,
    pub mode: Mode<'m, G::Move>,
}

/// An algorithm with an evaluation. Types are erased here, once a search and not once a node.
type Method<G> =
    Box<dyn Fn(Job<'_, '_, G>) -> Found<<G as plyworks_search::Game>::Move> + Send + Sync>;

/// Takes the plies and a seed.
type Opener<G> = fn(&G, u32, u64) -> Vec<<G as plyworks_search::Game>::Move>;

pub struct Entry<G: Notation> {
    pub info: GameInfo,
    methods: Vec<(Algorithm, &'static str, Method<G>)>,
    merge_mirrors: Option<fn(Search<G>) -> Search<G>>,
    /// Some random moves that leave the game even, where most would not.
    pub fair_opening: Option<Opener<G>>,
    pub census: fn(&G, &Limits) -> Result<Census, Stop>,
}

impl<G: Notation + Keyed + 'static> Entry<G> {
    pub fn new(info: GameInfo) -> Self {
        Self {
            info,
            methods: Vec::new(),
            merge_mirrors: None,
            fair_opening: None,
            census: count::census,
        }
    }

    /// Adds an evaluation, and compiles `greedy` and every textbook algorithm for it.
    pub fn evaluation<E, H>(mut self, info: EvaluationInfo, evaluation: E, hints: H) -> Self
    where
        E: Evaluation<G> + Send + Sync + 'static,
        H: Hints<G> + Clone + Send + Sync + 'static,
    {
        self.info.evaluations.push(info);
        let estimator = evaluation.clone();
        self = self.method(Algorithm::Greedy, info.name, move |job| match job.mode {
            Mode::Trace(_) => {
                Err(LabError::unsupported("greedy cannot be traced; minimax at depth 1 can"))
            }
            _ => Ok((textbook::greedy(job.game, &estimator)?, None)),
        });
        let knowledge = Arc::new((evaluation, hints));
        let textbook = Algorithm::all().filter(|&algorithm| is_textbook(algorithm));
        textbook.fold(self, |entry, algorithm| {
            let knowledge = Arc::clone(&knowledge);
            entry.method(algorithm, info.name, move |job| {
                let (evaluation, hints) = <(E, H)>::clone(&knowledge);
                run_textbook(
                    algorithm,
                    &job.search.evaluation(evaluation).hints(hints),
                    job.request,
                    job.mode,
                )
            })
        })
    }

    /// Adds one algorithm, for one of the evaluations.
    pub fn method(
        mut self,
        algorithm: Algorithm,
        evaluation: &'static str,
        method: impl Fn(Job<'_, '_, G>) -> Found<G::Move> + Send + Sync + 'static,
    ) -> Self {
        self.methods.push((algorithm, evaluation, Box::new(method)));
        if let Err(place) = self.info.algorithms.binary_search(&algorithm) {
            self.info.algorithms.insert(place, algorithm);
        }
        self
    }

    pub fn symmetric(mut self) -> Self
    where
        G: Symmetric,
    {
        self.info.is_symmetric = true;
        Self {
            merge_mirrors: Some(Search::merge_mirrors),
            census: count::census_with_symmetry,
            ..self
        }
    }

    /// Runs a method, or says why the game has none such.
    pub fn run(
        &self,
        game: &G,
        (algorithm, evaluation): (Algorithm, &str),
        request: &Request,
        mode: Mode<'_, G::Move>,
    ) -> Found<G::Move> {
        let name = self.info.name;
        let Some((.., method)) =
            self.methods.iter().find(|method| (method.0, method.1) == (algorithm, evaluation))
        else {
            return Err(LabError::Unsupported(match self.info.algorithms.contains(&algorithm) {
                true => format!("{algorithm} does not run with the evaluation `{evaluation}`"),
                false => format!("{algorithm} does not run on {name}: {}", algorithm.needs()),
            }));
        };
        let search = Search::new(game.clone())
            .limits(request.limits.clone())
            .conventions(request.conventions)
            .goal(request.goal.unwrap_or_default())
            .quiescence(request.quiescence.unwrap_or(false))
            .within_bounds(request.within_bounds);
        let search = match (request.symmetry, self.merge_mirrors) {
            (false, _) => search,
            (true, Some(merge_mirrors)) => merge_mirrors(search),
            (true, None) => {
                return Err(LabError::Unsupported(format!(
                    "{name} has no symmetry to merge moves by"
                )));
            }
        };
        method(Job { game, search, request, mode })
    }
}

fn is_textbook(algorithm: Algorithm) -> bool {
    use Algorithm::{Engine, Expectiminimax, Greedy, Solver};
    !matches!(algorithm, Expectiminimax | Greedy | Solver | Engine)
}

fn run_textbook<G: Notation + Keyed, E: Evaluation<G>, H: Hints<G> + Clone>(
    algorithm: Algorithm,
    search: &Search<G, E, H>,
    request: &Request,
    mode: Mode<'_, G::Move>,
) -> Found<G::Move> {
    match algorithm {
        Algorithm::Minimax => run_in(mode, search, &Minimax),
        Algorithm::Negamax => run_in(mode, search, &Negamax),
        Algorithm::AlphaBeta if request.fail_hard => run_in(mode, search, &FailHard),
        Algorithm::AlphaBeta => run_in(mode, search, &AlphaBeta),
        Algorithm::Ordered => run_in(mode, search, &Ordered),
        Algorithm::Table => run_in(mode, search, &Table),
        Algorithm::Deepening => run_in(mode, search, &Deepening),
        Algorithm::Pvs => run_in(mode, search, &Pvs),
        Algorithm::Mtdf => run_in(mode, search, &Mtdf),
        Algorithm::Sss => run_in(mode, search, &Sss),
        Algorithm::Mcts => run_in(mode, search, &Mcts::new(request.playouts(), request.seed)),
        Algorithm::ProofNumber => run_in(mode, search, &ProofNumber),
        other => Err(LabError::Unsupported(format!("{other} is not a textbook search"))),
    }
}

fn run_in<G: Notation, E: Evaluation<G>, H: Hints<G> + Clone>(
    mode: Mode<'_, G::Move>,
    search: &Search<G, E, H>,
    algorithm: &impl textbook::Algorithm<G>,
) -> Found<G::Move> {
    Ok(match mode {
        Mode::Run => (search.run(algorithm)?, None),
        Mode::Trace(view) => {
            search.trace(algorithm, view).map(|(report, trace)| (report, Some(trace)))?
        }
        Mode::Deepen(on_depth) => {
            let mut observer = |event: Event<'_, G::Move>| {
                if let Event::Deepened(report) = event {
                    on_depth(report.clone());
                }
            };
            (search.observe(algorithm, &mut observer)?, None)
        }
    })
}
