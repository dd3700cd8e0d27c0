//! The textbook algorithms, as a game's methods.
//!
//! The plain runs, which `compare` times, are compiled for each game. Traces and conventions are
//! compiled once, for the [`Erased`] game.

use std::sync::Arc;

use plyworks_search::textbook::{self, AlphaBeta, Deepening, FailHard, Mcts, Minimax, Mtdf};
use plyworks_search::textbook::{Negamax, Ordered, ProofNumber, Pvs, Resumed, Sss, Table};
use plyworks_search::{Evaluation, Event, Game, Hints, Keyed, Notation, Score, Search};

use super::{Found, Job, Methods, Mode};
use crate::erased::{Erased, ErasedScore, MoveId, Own};
use crate::{Algorithm, Error, NamedMove, Request};

pub(super) const UNTRACED: &str = "greedy cannot be traced; minimax at depth 1 can";

pub(super) fn algorithms() -> impl Iterator<Item = Algorithm> {
    use Algorithm::{Engine, Expectiminimax, Maxn, Retrograde, Solver};
    Algorithm::all().filter(|one| {
        !matches!(one, Expectiminimax | Maxn | Solver | Engine | Retrograde) && !one.finds_paths()
    })
}

impl<G: Notation + Keyed + 'static> Methods<G> {
    /// Adds every textbook algorithm, for one evaluation.
    pub(crate) fn textbook<E, H>(self, name: &'static str, evaluation: E, hints: H) -> Self
    where
        E: Evaluation<G, Score: ErasedScore> + Send + Sync + 'static,
        H: Hints<G> + Clone + Send + Sync + 'static,
    {
        let knowledge = Arc::new((evaluation, hints));
        algorithms().fold(self, |methods, algorithm| {
            let knowledge = Arc::clone(&knowledge);
            methods.method(algorithm, name, move |job| {
                let (evaluation, hints) = <(E, H)>::clone(&knowledge);
                run(job, evaluation, hints)
            })
        })
    }
}

/// Evaluates `$run` with `$chosen` as the value of the algorithm. Each has a type of its own.
macro_rules! with_algorithm {
    ($algorithm:expr, $request:expr, |$chosen:ident| $run:expr $(, $more:pat if $guard:expr => $value:expr)*) => {
        with_algorithm!(@match $algorithm, $chosen, $run,
            $($more if $guard => $value,)*
            Algorithm::Minimax => Minimax,
            Algorithm::Negamax => Negamax,
            Algorithm::AlphaBeta if $request.fail_hard => FailHard,
            Algorithm::AlphaBeta => AlphaBeta,
            Algorithm::Ordered => Ordered,
            Algorithm::Table => Table,
            Algorithm::Deepening => Deepening,
            Algorithm::Pvs => Pvs,
            Algorithm::Mtdf => Mtdf,
            Algorithm::Sss => Sss,
            Algorithm::Mcts => mcts($request),
            Algorithm::ProofNumber => ProofNumber,
        )
    };
    (@match $algorithm:expr, $chosen:ident, $run:expr, $($name:pat $(if $guard:expr)? => $value:expr,)*) => {
        match $algorithm {
            $($name $(if $guard)? => { let $chosen = &$value; $run })*
            other => unreachable!("{other} is not a textbook search"),
        }
    };
}

fn run<G, E, H>(job: Job<'_, '_, G>, evaluation: E, hints: H) -> Found
where
    G: Notation + Keyed + 'static,
    E: Evaluation<G, Score: ErasedScore> + 'static,
    H: Hints<G> + 'static,
{
    let Job { game, algorithm, request, mut mode, canonical_key, .. } = job;
    let is_traced = matches!(mode, Mode::Trace(_));
    let report = if algorithm == Algorithm::Greedy {
        if is_traced {
            return Err(Error::unsupported(UNTRACED));
        }
        textbook::greedy(game, &evaluation)?
    } else if cfg!(feature = "site") || is_traced || request.has_textbook_settings() {
        let erased = Erased::new(game, evaluation, hints, canonical_key);
        return E::Score::search(erased, algorithm, request, mode);
    } else {
        let search = search(game.clone(), request).evaluation(evaluation).hints(hints);
        let mut on_depth = |report: &_| {
            if let Mode::Deepen(on_depth) = &mut mode {
                on_depth(NamedMove::in_report(game, report));
            }
        };
        with_algorithm!(algorithm, request, |chosen| search.run_plain(chosen, &mut on_depth))?
    };
    Ok((NamedMove::in_report(game, &report), None))
}

/// Runs a search with its conventions, and traces it if the mode says so.
pub fn run_observed<S: Score>(
    game: Erased<S>,
    algorithm: Algorithm,
    request: &Request,
    mut mode: Mode<'_>,
) -> Found {
    let search = search(game.clone(), request).evaluation(Own).hints(Own);
    let search = if request.symmetry { search.merge_mirrors() } else { search };
    let (report, trace) = if let Mode::Trace(view) = mode {
        let (report, trace) = with_algorithm!(algorithm, request, |chosen| search.trace(chosen, view),
                Algorithm::Mcts if request.resumes => Resumed(mcts(request)))?;
        (report, Some(trace))
    } else {
        let mut observer = |event: Event<'_, MoveId>| {
            if let (Event::Deepened(report), Mode::Deepen(on_depth)) = (event, &mut mode) {
                on_depth(NamedMove::in_report(&game, report));
            }
        };
        let report = with_algorithm!(algorithm, request, |chosen| search.observe(chosen, &mut observer),
            Algorithm::Mcts if request.resumes => Resumed(mcts(request)))?;
        (report, None)
    };
    Ok((NamedMove::in_report(&game, &report), trace))
}

fn mcts(request: &Request) -> Mcts {
    Mcts::new(request.playouts(), request.seed).exploration(request.exploration)
}

fn search<G: Game>(game: G, request: &Request) -> Search<G> {
    Search::new(game)
        .limits(request.limits.clone())
        .conventions(request.conventions)
        .goal(request.goal.unwrap_or_default())
        .quiescence(request.quiescence.unwrap_or(false))
        .within_bounds(request.within_bounds)
}
