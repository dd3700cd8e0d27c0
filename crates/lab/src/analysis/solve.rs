//! Proving how a game ends.

use plyworks_registry::OUTCOME;
use plyworks_search::{Goal, Stop};

use crate::{Algorithm, AnyGame, Finding, LabError, Request};

impl AnyGame {
    /// Proves the result, by default with the game's quickest algorithm, and gives a line of best
    /// play to the end. If a limit comes first, the report says which.
    pub fn solve(&self, request: &Request) -> Result<Finding, LabError> {
        if self.info().has_paths() {
            return self.search(request);
        } else if let Some(finding) = self.solve_by_tables(request) {
            return Ok(finding);
        }
        let estimates = request.evaluation.as_ref().is_some_and(|name| name != OUTCOME);
        let has_solver = self.info().algorithms.contains(&Algorithm::Solver);
        let needs_solver = request.goal == Some(Goal::Margin);
        let suits_solver =
            has_solver && (needs_solver || !estimates && !request.has_textbook_settings());
        let usual = if suits_solver { Algorithm::Solver } else { self.info().best_for_proofs };
        let algorithm = self.algorithm_or(request, usual);
        if !algorithm.is_exact() {
            return Err(LabError::Unsupported(format!(
                "{algorithm} proves nothing, but it can analyze"
            )));
        }
        let mut request = request.clone();
        (request.algorithm, request.within_bounds) = (Some(algorithm), true);
        request.evaluation.get_or_insert(self.exact_evaluation().into());
        let mut finding = self.search(&request)?;
        let report = &mut finding.report;
        if algorithm.only_proves() {
            return Ok(finding);
        } else if report.outcome.is_some() {
            self.complete_line(&mut finding, &request)?;
        } else if !matches!(algorithm, Algorithm::Expectiminimax | Algorithm::Maxn)
            || report.stop.is_some()
        {
            // A score that rests on the horizon is a guess, and none was asked for.
            report.stop = report.stop.or(Some(Stop::Depth));
            (report.score, report.line) = (None, Vec::new());
        }
        Ok(finding)
    }

    /// Follows best play by solving each next position. That works for every algorithm, and each
    /// search is a small part of the one before. They obey what is left of the limits, but do not add
    /// to the counts.
    fn complete_line(&self, finding: &mut Finding, request: &Request) -> Result<(), LabError> {
        let length = request.line_length.unwrap_or(usize::MAX);
        finding.report.line.truncate(length.min(1));
        let (mut game, mut request) = (self.clone(), request.after(&finding.report));
        // A win that was found at some depth lies within it, which keeps the line from wandering.
        request.limits.depth = finding.report.depth.filter(|_| !self.info().has_payoffs);
        while let Some(last) =
            finding.report.line.last().filter(|_| finding.report.line.len() < length)
        {
            game.play_code(&last.code)?;
            request.limits.depth = request.limits.depth.map(|depth| depth.saturating_sub(1));
            let Ok(Finding { report, .. }) = game.search(&request) else { break };
            let Some(next) = report.best_move().filter(|_| report.outcome.is_some()) else { break };
            finding.report.line.push(next.clone());
            request = request.after(&report);
        }
        Ok(())
    }
}
