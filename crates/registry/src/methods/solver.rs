//! The exact solver, as one of a game's methods.

use plyworks_search::solver::{Plain, Solver};
use plyworks_search::{Game, Hints, Keyed, Notation, Report};

use super::guarded::{Guarded, Inner};
use super::{Found, Job, Methods, Mode};
use crate::{Algorithm, Error, NamedMove, OUTCOME, Request};

impl<G: Notation + Keyed + 'static> Methods<G> {
    /// Adds the solver, which `make` builds for a position's board and for the bytes of a table.
    pub fn solver(self, make: fn(&G, usize) -> Solver<G>) -> Self {
        self.method(Algorithm::Solver, OUTCOME, move |job| {
            refuse_textbook_settings(job.request, &job.mode)?;
            let report = solve(job.game, job.request, |bytes| make(job.game, bytes));
            Ok((NamedMove::in_report(job.game, &report), None))
        })
    }

    /// Adds the solver for a game that gives it no more than its rules and hints.
    pub(crate) fn general_solver<H>(self, hints: H) -> Self
    where
        G: Sync + Notation<Move: Send + Sync>,
        H: Hints<G> + Clone + Send + Sync + 'static,
    {
        self.method(Algorithm::Solver, OUTCOME, move |job| solve_by_rules(job, hints.clone()))
    }
}

pub(super) fn solve_by_rules<G, H>(job: Job<'_, '_, G>, hints: H) -> Found
where
    G: Notation<Move: Send + Sync> + Keyed + Sync + 'static,
    H: Hints<G> + Send + Sync + 'static,
{
    refuse_textbook_settings(job.request, &job.mode)?;
    let game = Guarded::new(job.game.clone());
    let report = solve(&game, job.request, |bytes| Solver::new(Plain::new(Inner(hints)), bytes));
    game.check(job.game)?;
    Ok((NamedMove::in_report(job.game, &report), None))
}

pub(super) fn refuse_textbook_settings(request: &Request, mode: &Mode<'_>) -> Result<(), Error> {
    if matches!(mode, Mode::Trace(_)) {
        Err(Error::unsupported("solver cannot be traced; `mtdf` is the nearest that can"))
    } else if request.has_textbook_settings() {
        Err(Error::unsupported("solver orders and merges moves in its own way"))
    } else {
        Ok(())
    }
}

fn solve<G: Game + 'static>(
    game: &G,
    request: &Request,
    make: impl FnOnce(usize) -> Solver<G>,
) -> Report<G::Move> {
    let solve = |solver: &mut Solver<G>| {
        solver.set_threads(request.threads);
        solver.set_line_length(request.line_length.unwrap_or(usize::MAX));
        solver.solve(game, request.goal.unwrap_or_default(), &request.limits)
    };
    request.cache.clone().unwrap_or_default().lend(|| make(request.limits.memory), solve)
}
