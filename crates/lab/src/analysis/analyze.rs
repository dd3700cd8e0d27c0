//! The best move that can be found within a limit.

use plyworks_registry::{DEFAULT_TIME, Mode};
use plyworks_search::{Goal, MAX_DEPTH, Report, Stop};

use crate::{Algorithm, AnyGame, Finding, LabError, NamedMove, Request};

pub(crate) const GUESS_NODES: u64 = 20_000;

impl AnyGame {
    /// Finds the best move by evaluation, and calls `on_depth` with each depth that it finishes.
    ///
    /// By default it takes a second, uses the game's strongest algorithm and evaluation, and prefers
    /// the faster win. That algorithm also follows captures beyond the horizon.
    pub fn analyze(
        &self,
        request: &Request,
        mut on_depth: impl FnMut(&Finding),
    ) -> Result<Finding, LabError> {
        if self.info().has_paths() {
            return self.search(request);
        } else if let Some(finding) = self.analyze_by_tables(request) {
            let lines = std::iter::once(&finding.report).chain(&finding.alternatives);
            for line in lines.filter(|line| line.stop.is_none()) {
                on_depth(&Finding::new(finding.algorithm, finding.evaluation, line.clone()));
            }
            return Ok(finding);
        }
        let finding = self.analyze_once(request, &mut on_depth)?;
        let Finding { algorithm, report, .. } = &finding;
        let is_unproven = *algorithm == Algorithm::Solver && report.line.is_empty();
        if is_unproven
            && request.algorithm.is_none()
            && report.stop.is_some_and(|stop| stop != Stop::Interrupted)
        {
            // A proof is out of reach, and a short look is better than no move.
            let mut guess = request.clone();
            guess.algorithm = Some(Algorithm::Deepening);
            guess.goal.take_if(|goal| *goal == Goal::Margin);
            if guess.limits.depth.is_none() {
                guess.limits.nodes.get_or_insert(GUESS_NODES);
            }
            return self.analyze_once(&guess, &mut on_depth);
        }
        Ok(finding)
    }

    fn analyze_once(
        &self,
        request: &Request,
        on_depth: &mut dyn FnMut(&Finding),
    ) -> Result<Finding, LabError> {
        let request = self.for_analysis(request);
        let algorithm = self.algorithm_or(&request, self.info().best_for_play);
        if algorithm.is_anytime() {
            let evaluation = self.evaluation(&request, algorithm)?;
            let mut lines: Vec<Report<NamedMove>> = Vec::new();
            let mut tell = |report: Report<NamedMove>| {
                lines.retain(|line| line.depth == report.depth);
                lines.push(report.clone());
                on_depth(&Finding::new(algorithm, evaluation, report));
            };
            let (mut finding, _) = self.search_in(Mode::Deepen(&mut tell), &request)?;
            finding.alternatives = lines.into_iter().skip(1).collect();
            Ok(finding)
        } else if request.has_budget() && !self.info().has_payoffs && !algorithm.only_proves() {
            self.deepen(request, on_depth)
        } else {
            self.search(&request)
        }
    }

    /// What tells one win from another: its size where the game is scored, and else its speed.
    pub(crate) fn finest_goal(&self) -> Goal {
        if self.info().is_scored { Goal::Margin } else { Goal::Fastest }
    }

    fn for_analysis(&self, request: &Request) -> Request {
        let usual = match request.goal {
            Some(Goal::Margin) => Algorithm::Solver,
            _ => self.info().best_for_play,
        };
        let algorithm = self.algorithm_or(request, usual);
        let mut request = request.clone();
        (request.algorithm, request.within_bounds) = (Some(algorithm), true);
        if matches!(algorithm, Algorithm::Mcts | Algorithm::Greedy) {
            return request;
        } else if algorithm == Algorithm::Retrograde {
            request.goal.get_or_insert(Goal::Fastest);
            return request;
        } else if algorithm == Algorithm::Solver {
            request.goal.get_or_insert(self.finest_goal());
            request.limits.time =
                request.limits.time.or((!request.has_limit()).then_some(DEFAULT_TIME));
            return request;
        }
        let best = self.best_evaluation(&request, algorithm);
        request.evaluation.get_or_insert(best.into());
        if !self.info().has_payoffs {
            request.goal.get_or_insert(Goal::Fastest);
            request.quiescence.get_or_insert(algorithm.is_anytime());
            if !request.has_limit() && (algorithm.is_anytime() || self.info().is_vast) {
                request.limits.time = Some(DEFAULT_TIME);
            }
        }
        request
    }

    /// An algorithm that is cut short knows nothing, so it is run to depth 1, then 2, and so on, and
    /// the last search that finished counts.
    fn deepen(
        &self,
        mut request: Request,
        mut on_depth: impl FnMut(&Finding),
    ) -> Result<Finding, LabError> {
        let most = request.limits.depth.unwrap_or(MAX_DEPTH);
        request.limits.depth = Some(most.min(1));
        let mut best = self.search(&request)?;
        let mut last = best.report.clone();
        while last.stop.is_none() {
            on_depth(&best);
            let Some(depth) = last.depth.filter(|&depth| depth < most && last.outcome.is_none())
            else {
                break;
            };
            request = request.after(&last);
            request.limits.depth = Some(depth + 1);
            last = self.search(&request)?.report;

            let (mut counts, time) = (best.report.counts, best.report.time + last.time);
            counts.nodes += last.counts.nodes;
            counts.leaves += last.counts.leaves;
            if last.stop.is_none() {
                best.report = last.clone();
            }
            (best.report.counts, best.report.time, best.report.stop) = (counts, time, last.stop);
        }
        Ok(best)
    }
}
