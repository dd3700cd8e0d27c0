//! The solver for margins, as one of a scored game's methods.

use std::sync::Arc;

use plyworks_search::solver::margin::{Plain, Solver};
use plyworks_search::{Game, Goal, Hints, Keyed, Notation, Report, Scored};

use super::guarded::{Guarded, Inner};
use super::solver::{refuse_textbook_settings, solve_by_rules};
use super::{Found, Job, Methods};
use crate::{Algorithm, NamedMove, OUTCOME, Request};

/// A game's hints with their type erased, since a builder may get them after it has the game's score.
pub type AnyHints<G> = Arc<dyn Hints<G> + Send + Sync>;

impl<G: Notation<Move: Send + Sync> + Keyed + Scored + Send + Sync + 'static> Methods<G> {
    /// Adds the solver of a scored game, which `make` builds for a position's board and for the
    /// bytes of a table. It proves outcomes as well as margins. Distances go by the rules alone.
    pub fn margin_solver(mut self, make: fn(&G, usize) -> Solver<G>) -> Self {
        let method = move |job: Job<'_, '_, G>| {
            refuse_textbook_settings(job.request, &job.mode)?;
            let report = solve(job.game, job.request, |bytes| make(job.game, bytes));
            Ok((NamedMove::in_report(job.game, &report), None))
        };
        self.margin = Some(Box::new(method));
        self.method(Algorithm::Solver, OUTCOME, move |job| {
            let Request { goal, limits, .. } = job.request;
            let counts_plies = *goal == Some(Goal::Fastest) || limits.depth.is_some();
            if counts_plies { solve_by_rules(job, ()) } else { method(job) }
        })
    }

    /// Adds margins for a game that gives the solver no more than its rules and hints.
    pub(crate) fn general_margins(mut self, hints: AnyHints<G>) -> Self {
        let method = move |job: Job<'_, '_, G>| -> Found {
            refuse_textbook_settings(job.request, &job.mode)?;
            let game = Guarded::new(job.game.clone());
            let make = |bytes| Solver::new(Plain::new(Inner(Order(Arc::clone(&hints)))), bytes);
            let report = solve(&game, job.request, make);
            game.check(job.game)?;
            Ok((NamedMove::in_report(job.game, &report), None))
        };
        self.margin.get_or_insert(Box::new(method));
        self
    }
}

/// The order of moves, which is all that the solver takes from the hints.
struct Order<G>(AnyHints<G>);

impl<G: Game> Hints<G> for Order<G> {
    fn promise(&self, game: &G, mv: G::Move) -> i32 {
        self.0.promise(game, mv)
    }
}

fn solve<G: Scored + 'static>(
    game: &G,
    request: &Request,
    make: impl FnOnce(usize) -> Solver<G>,
) -> Report<G::Move> {
    let solve = |solver: &mut Solver<G>| {
        solver.set_threads(request.threads);
        solver.set_line_length(request.line_length.unwrap_or(usize::MAX));
        match request.goal {
            Some(Goal::Margin) => solver.solve(game, &request.limits),
            _ => solver.solve_outcome(game, &request.limits),
        }
    };
    request.cache.clone().unwrap_or_default().lend(|| make(request.limits.memory), solve)
}
