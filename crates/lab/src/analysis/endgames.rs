//! Answers from a game's endgame tables, which come before any search.

use std::cmp::Reverse;

use plyworks_registry::{EngineSettings, OUTCOME};
use plyworks_search::sort;
use plyworks_search::{Report, WIN};

use super::positions::seen_from_before;
use crate::{Algorithm, AnyGame, Finding, NamedMove, Request};

impl AnyGame {
    /// What the tables say, unless the request asks for a search: by naming an algorithm or an
    /// evaluation that estimates, by a depth or a number of nodes, or by one of its settings.
    pub(crate) fn solve_by_tables(&self, request: &Request) -> Option<Finding> {
        let estimates = request.evaluation.as_ref().is_some_and(|name| name != OUTCOME);
        if request.algorithm.is_some() || estimates || request.limits.nodes.is_some() {
            return None;
        }
        Some(Finding::new(Algorithm::Retrograde, OUTCOME, self.look_up(request)?))
    }

    /// The same, scored as the engine would, and with as many lines as are asked for.
    pub(crate) fn analyze_by_tables(&self, request: &Request) -> Option<Finding> {
        let (lines, mut request) = (request.engine.lines, request.clone());
        request.engine.lines = EngineSettings::default().lines;
        let mut finding = self.solve_by_tables(&request)?;
        let best = finding.report.best_move().cloned();
        for mv in self.moves().into_iter().filter(|mv| lines > 1 && best.as_ref() != Some(mv)) {
            let next = self.after(&mv).ok()?;
            let report = next.look_up(&request).or_else(|| next.result())?;
            if report.stop.is_some() {
                break;
            }
            finding.alternatives.push(seen_from_before(self, &next, mv, report));
        }
        std::iter::once(&mut finding.report).chain(&mut finding.alternatives).for_each(score);
        sort::by_key(&mut finding.alternatives, |report| {
            Reverse(report.score.map(|score| score as i32))
        });
        finding.alternatives.truncate(lines.saturating_sub(1));
        Some(finding)
    }

    /// The report on a game that is over.
    fn result(&self) -> Option<Report<NamedMove>> {
        let (outcome, mut report) = (self.outcome()?, Report::default());
        (report.outcome, report.plies) = (Some(outcome), (outcome as i32 != 0).then_some(0));
        Some(report)
    }
}

fn score(report: &mut Report<NamedMove>) {
    let worth = WIN - report.plies.unwrap_or(0) as i32;
    report.score = report.outcome.map(|outcome| f64::from(outcome as i32 * worth));
}
