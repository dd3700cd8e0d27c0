//! Algorithms side by side.

use std::ops::RangeInclusive;

use itertools::Itertools;
use plyworks_search::{Aspiration, Stop};

use crate::{Algorithm, AnyGame, Finding, LabError, Request};

/// The results of several algorithms at one or more depths.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// By depth, and within a depth in the order in which the algorithms were named.
    pub rows: Vec<Row>,
}

/// One algorithm at one depth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The depth asked for; `None` is the end of the game.
    pub depth: Option<u32>,
    /// What the algorithm found. If a limit stopped it, it has no score.
    pub finding: Finding,
    /// For a uniform tree, the fewest leaves that any search can look at.
    pub minimum_leaves: Option<u64>,
}

impl AnyGame {
    /// Runs each algorithm at each depth, one after another so that the times mean something. Each
    /// search has the request's limits to itself. With no algorithm named, all that suit are run.
    pub fn compare(
        &self,
        algorithms: &[Algorithm],
        depths: Option<RangeInclusive<u32>>,
        request: &Request,
    ) -> Result<Comparison, LabError> {
        let algorithms = if algorithms.is_empty() {
            self.usual_rivals(depths.is_some())
        } else {
            algorithms.to_vec()
        };
        let depths = depths.map_or(vec![None], |depths| depths.map(Some).collect());
        let mut rows = Vec::new();
        for (depth, algorithm) in depths.into_iter().cartesian_product(algorithms.clone()) {
            let mut request = request.clone();
            (request.algorithm, request.limits.depth) = (Some(algorithm), depth);
            // What belongs to one of the algorithms is not held against the others.
            if algorithm != Algorithm::Mcts && algorithms.contains(&Algorithm::Mcts) {
                request.exploration = None;
            }
            if algorithm != Algorithm::Deepening && algorithms.contains(&Algorithm::Deepening) {
                request.conventions.aspiration = Aspiration::On;
            }
            let mut finding = self.search(&request)?;
            let stop = finding.report.stop;
            if stop.is_some() && algorithm.is_exact() {
                // What deepening has then is the score of another depth.
                (finding.report.score, finding.report.line) = (None, Vec::new());
            }
            let minimum_leaves = self.tree().and_then(|tree| tree.knuth_moore_minimum(depth));
            rows.push(Row { depth, finding, minimum_leaves });
            if stop == Some(Stop::Interrupted) {
                break;
            }
        }
        Ok(Comparison { rows })
    }

    fn usual_rivals(&self, has_depth: bool) -> Vec<Algorithm> {
        let available = &self.info().algorithms;
        let suits = |algorithm: &Algorithm| match algorithm {
            // Without chance or tuples these only repeat minimax.
            Algorithm::Expectiminimax | Algorithm::Maxn => available.len() == 1,
            // These two are made for playing to the end, and for wins and losses.
            Algorithm::Mcts | Algorithm::ProofNumber => !has_depth && !self.info().has_payoffs,
            // It has knowledge that the others lack, and no evaluation.
            Algorithm::Solver => false,
            // It searches no tree, and takes no depth.
            Algorithm::Retrograde => false,
            _ => algorithm.is_exact(),
        };
        available.iter().copied().filter(suits).collect()
    }
}

impl Row {
    /// The effective branching factor, which means something only for a full search that finished.
    pub fn effective_branching(&self) -> Option<f64> {
        let Finding { algorithm, report, .. } = &self.finding;
        report
            .counts
            .effective_branching()
            .filter(|_| algorithm.is_exact() && report.stop.is_none())
    }
}

impl Comparison {
    /// Two exact algorithms that found different values at the same depth, which means a bug.
    pub fn disagreement(&self) -> Option<(&Row, &Row)> {
        let value =
            |row: &Row| row.finding.report.score.map(|score| (score, row.finding.report.plies));
        let finished =
            self.rows.iter().filter(|row| row.finding.algorithm.is_exact() && value(row).is_some());
        finished.tuple_windows().find(|(a, b)| a.depth == b.depth && value(a) != value(b))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    #[test]
    fn only_a_differing_exact_score_at_the_same_depth_is_a_disagreement() {
        let game = AnyGame::open("tictactoe", &Setup::default()).unwrap();
        let mut request = Request::default();
        (request.evaluation, request.playouts) = (Some("open-lines".into()), Some(10));
        let algorithms = [Algorithm::Minimax, Algorithm::Mcts, Algorithm::Pvs];
        let mut comparison = game.compare(&algorithms, Some(1..=2), &request).unwrap();
        assert!(comparison.disagreement().is_none());

        comparison.rows[5].finding.report.score = Some(7.0);
        let (a, b) = comparison.disagreement().unwrap();
        assert_eq!(
            (a.finding.algorithm, b.finding.algorithm, b.depth),
            (Algorithm::Minimax, Algorithm::Pvs, Some(2))
        );
    }
}
