//! Searches for a path side by side, and one of them as the finding of a game.

use plyworks_registry::{AnyPuzzle, NO_HEURISTIC, PathFinding};
use plyworks_search::{Outcome, Report, Stop};

use crate::{Algorithm, Finding, GameInfo, LabError, NamedMove, Request};

/// Without a limit of the user's, one hopeless row would hold up all the others.
const ROW_NODES: u64 = 2_000_000;

/// The same puzzle under several algorithms and heuristics.
#[allow(missing_docs)]
pub struct PathComparison {
    pub rows: Vec<PathFinding>,
    /// The limit that each row had, if the request had none.
    pub node_limit: Option<u64>,
}

impl PathComparison {
    /// A row for each algorithm, and for an informed one, with each heuristic. An empty list stands
    /// for all that suit.
    pub fn new(
        (puzzle, info): (AnyPuzzle, &GameInfo),
        algorithms: &[Algorithm],
        heuristics: &[String],
        request: &Request,
    ) -> Result<Self, LabError> {
        let usual =
            puzzle.compared().iter().copied().filter(|&one| {
                request.path.suit(one) && (one.is_informed() || heuristics.is_empty())
            });
        let algorithms: Vec<_> =
            if algorithms.is_empty() { usual.collect() } else { algorithms.to_vec() };
        if !heuristics.is_empty() && !algorithms.iter().any(|one| one.is_informed()) {
            return Err(LabError::unsupported("none of these algorithms uses a heuristic"));
        }
        let weakest_first = info.evaluations.iter().rev().map(|heuristic| heuristic.name);
        let heuristics: Vec<&str> = match heuristics {
            [] if puzzle.has_heuristics() => {
                weakest_first.filter(|&name| name != NO_HEURISTIC).collect()
            }
            [] => vec![NO_HEURISTIC],
            asked => asked.iter().map(String::as_str).collect(),
        };
        let mut request = request.clone();
        let node_limit = (!request.has_budget()).then_some(ROW_NODES);
        // On one thread, the counts are the same each time.
        (request.limits.nodes, request.threads) = (request.limits.nodes.or(node_limit), 1);
        let mut rows: Vec<PathFinding> = Vec::new();
        for algorithm in algorithms {
            for &heuristic in
                if algorithm.is_informed() { &heuristics[..] } else { &[NO_HEURISTIC] }
            {
                if rows.last().is_some_and(|row| row.report.stop == Some(Stop::Interrupted)) {
                    break;
                }
                (request.algorithm, request.path.heuristic) =
                    (Some(algorithm), Some(heuristic.into()));
                rows.push(puzzle.solve(&request)?);
            }
        }
        Ok(Self { rows, node_limit })
    }

    /// The cost of the cheapest path that any row has found.
    fn least_cost(&self) -> Option<f64> {
        self.rows.iter().filter_map(PathFinding::cost).reduce(f64::min)
    }

    /// A row that should have found the cheapest path, and has not. Its heuristic overestimates, or
    /// the puzzle's predecessors are not the reverse of its successors.
    pub fn disagreement(&self) -> Option<&PathFinding> {
        // Sums of fractions differ in their last digits with the order of adding.
        let least = self.least_cost()? * (1.0 + 1e-9);
        let is_wrong = |row: &&PathFinding| match row.cost() {
            Some(cost) => row.is_cheapest && cost > least,
            None => row.reason.is_some(),
        };
        self.rows.iter().find(is_wrong)
    }
}

/// A path is a win, and the cheaper it is the better. So a puzzle can be played and explored.
pub(super) fn as_game(puzzle: AnyPuzzle, request: &Request) -> Result<Finding, LabError> {
    let found = puzzle.solve(request)?;
    let mut report = Report::default();
    (report.stop, report.time) = (found.report.stop, found.report.time);
    report.counts.nodes = found.report.counts.expanded;
    if let Some(cost) = found.cost() {
        (report.outcome, report.score) = (Some(Outcome::Win), Some(0.0 - cost));
        report.plies = found.line.len().try_into().ok();
    } else if found.reason.is_some() {
        (report.outcome, report.score) = (Some(Outcome::Loss), Some(f64::NEG_INFINITY));
    }
    report.line = found.line.iter().cloned().map(NamedMove::plain).collect();
    let mut finding = Finding::new(found.algorithm, found.heuristic, report);
    finding.path = Some(found);
    Ok(finding)
}
