//! The exact solver, as one of a game's methods.

use plyworks_search::solver::Solver;
use plyworks_search::{Keyed, Notation};

use crate::entry::{Entry, Mode, OUTCOME};
use crate::{Algorithm, LabError};

impl<G: Notation + Keyed + 'static> Entry<G> {
    /// Adds the solver, which `make` builds for a position's board and for the bytes of a table.
    pub fn solver(mut self, make: fn(&G, usize) -> Solver<G>) -> Self {
        self.info.has_solver = true;
        self.method(Algorithm::Solver, OUTCOME, move |job| {
            let (game, request) = (job.game, job.request);
            if matches!(job.mode, Mode::Trace(_)) {
                return Err(LabError::unsupported(
                    "solver cannot be traced; `mtdf` is the nearest that can",
                ));
            } else if request.has_textbook_settings() {
                return Err(LabError::unsupported("solver orders and merges moves in its own way"));
            }
            let solve = |solver: &mut Solver<G>| {
                solver.set_threads(request.threads);
                solver.set_line_length(request.line_length.unwrap_or(usize::MAX));
                solver.solve(game, request.goal.unwrap_or_default(), &request.limits)
            };
            let seat = request.seat.clone().unwrap_or_default();
            Ok((seat.lend(|| make(game, request.limits.memory), solve), None))
        })
    }
}
