//! What can be asked about one position. Each question picks an algorithm and an evaluation that
//! suit it, unless the request names them.

mod analyze;
mod compare;
mod endgames;
mod exercise;
mod explore;
mod grade;
mod marking;
mod paths;
mod positions;
mod search_check;
mod solve;
mod unknown;
mod worksheet;

pub(crate) use analyze::GUESS_NODES;
pub use compare::{Comparison, Row};
pub use exercise::{Examiner, Exercise};
pub use explore::Exploration;
pub use grade::{Grade, Grader};
pub use marking::{Marks, Slip, Submission};
pub use paths::PathComparison;
use plyworks_registry::{Mode, OUTCOME};
use plyworks_search::engine::Level;
use plyworks_search::trace::{Trace, View};
pub use positions::{Prover, Solution};
pub use search_check::{Attempt, Failure, SearchCheck};
pub use unknown::{Case, Cases};
pub use worksheet::Worksheet;

use crate::{Algorithm, AnyGame, EvaluationInfo, Finding, GameInfo, LabError, Request};

impl AnyGame {
    /// Runs one search as in the books: by default alpha-beta, from an infinite window.
    pub fn search(&self, request: &Request) -> Result<Finding, LabError> {
        Ok(self.search_in(Mode::Run, request)?.0)
    }

    /// Runs the same search as [`search`](Self::search), and records each step.
    pub fn trace(&self, request: &Request, mut view: View) -> Result<(Finding, Trace), LabError> {
        view.negamax |= request.algorithm == Some(Algorithm::Negamax);
        match self.search_in(Mode::Trace(view), request)? {
            (finding, Some(trace)) => Ok((finding, trace)),
            (finding, None) => {
                Err(LabError::Unsupported(format!("{} cannot be traced", finding.algorithm)))
            }
        }
    }

    fn search_in(
        &self,
        mode: Mode<'_>,
        request: &Request,
    ) -> Result<(Finding, Option<Trace>), LabError> {
        if let Some(puzzle) = self.puzzle() {
            return Ok((paths::as_game(puzzle, request)?, None));
        }
        let algorithm = self.algorithm_or(request, Algorithm::AlphaBeta);
        let evaluation = self.evaluation(request, algorithm)?;
        let (report, trace) = self.run((algorithm, evaluation), request, mode)?;
        Ok((Finding::new(algorithm, evaluation, report), trace))
    }

    /// The algorithm asked for; else `usual`, if the game can run it.
    pub(crate) fn algorithm_or(&self, request: &Request, usual: Algorithm) -> Algorithm {
        let GameInfo { algorithms: available, evaluations, .. } = self.info();
        let is_asked = |one: &&EvaluationInfo| request.evaluation.as_deref() == Some(one.name);
        let is_added = evaluations.iter().find(is_asked).is_some_and(|one| one.is_added);
        let is_tuned = matches!(usual, Algorithm::Engine | Algorithm::Solver);
        let usual = if is_added && is_tuned { Algorithm::Deepening } else { usual };
        request.algorithm.unwrap_or(if available.contains(&usual) { usual } else { available[0] })
    }

    /// The evaluation asked for. Otherwise, estimates are used only where there is no other way.
    fn evaluation(
        &self,
        request: &Request,
        algorithm: Algorithm,
    ) -> Result<&'static str, LabError> {
        let info = self.info();
        let names = || info.evaluations.iter().map(|evaluation| evaluation.name);
        let plays_to_the_end = algorithm == Algorithm::Mcts && request.limits.depth.is_none();
        match (&request.evaluation, algorithm) {
            (Some(wanted), _) => names().find(|name| name == wanted).ok_or_else(|| {
                LabError::unknown(&format!("{} evaluation", info.name), wanted, names())
            }),
            (None, Algorithm::Greedy) => {
                Ok(info.greedy_evaluation.unwrap_or(self.best_evaluation(request, algorithm)))
            }
            (None, _) if algorithm.only_proves() => Ok(self.exact_evaluation()),
            (None, Algorithm::Engine) => Ok(self.best_evaluation(request, algorithm)),
            (None, _) if info.is_vast && !plays_to_the_end => {
                Ok(self.best_evaluation(request, algorithm))
            }
            (None, _) => Ok(self.exact_evaluation()),
        }
    }

    /// The evaluation that plays best, of those that this algorithm can use.
    fn best_evaluation(&self, request: &Request, algorithm: Algorithm) -> &'static str {
        if let Some(own) = self.info().engine_evaluation
            && (algorithm, request.engine.level) == (Algorithm::Engine, Level::FULL)
        {
            return own;
        }
        let suits = |one: &&EvaluationInfo| !(one.is_added && algorithm == Algorithm::Engine);
        self.info().evaluations.iter().find(suits).map_or(OUTCOME, |one| one.name)
    }

    /// The evaluation that proves results.
    fn exact_evaluation(&self) -> &'static str {
        if self.info().has_payoffs { self.info().evaluations[0].name } else { OUTCOME }
    }
}
