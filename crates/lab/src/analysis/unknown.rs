//! "For which x is this pruned, and what is the root worth?"
//!
//! A search only compares x with the other values. So it does the same for every x between two
//! neighbouring ones, and one search at each value and one between each two tell all.

use std::ops::Bound::{self, Excluded, Included, Unbounded};

use itertools::Itertools;
use plyworks_search::Score;
use plyworks_search::sort::InOrder;
use plyworks_search::trace::{Trace, View};
use plyworks_search::tree::Tree;

use crate::{Algorithm, AnyGame, Finding, LabError, NamedMove, Request};

/// The work grows with the square of this.
const MOST_NODES: usize = 1000;

/// What a search does for each value of a tree's unknown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cases {
    /// The unknown's name.
    pub name: String,
    /// From the lowest values up. Neighbours differ in something.
    pub cases: Vec<Case>,
    /// The work of all the searches, with the score and the move if no case has another.
    pub finding: Finding,
    /// The tree as a picture shows it before any search.
    pub blank: Trace,
}

/// A range of the unknown in which nothing changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its lower end.
    pub from: Bound<f64>,
    /// Its upper end.
    pub to: Bound<f64>,
    /// The root's value; `None` if that is the unknown itself.
    pub score: Option<f64>,
    /// The move that the search chooses.
    pub best_move: Option<NamedMove>,
    /// The numbers of the leaves that it never values.
    pub pruned_leaves: Vec<usize>,
}

impl AnyGame {
    /// The cases of a typed tree's unknown, if it has one. All the searches share the limits.
    #[doc(hidden)]
    pub fn cases(&self, request: &Request, view: View) -> Result<Option<Cases>, LabError> {
        let Some((tree, name)) = self.tree().and_then(|tree| Some(tree).zip(tree.unknown())) else {
            return Ok(None);
        };
        check(tree, request)?;
        let mut ranges = ranges(tree).into_iter().peekable();
        let Some(&(.., first)) = ranges.peek() else { return Ok(None) };
        let (mut total, trace) = self.with_unknown(name, first)?.trace(request, view)?;
        (total.report.counts, total.report.time) = Default::default();
        let mut cases: Vec<Case> = Vec::new();
        for (from, to, x) in ranges {
            let (Finding { report, .. }, trace) =
                self.with_unknown(name, x)?.trace(&request.after(&total.report), view)?;
            total.report.counts.nodes += report.counts.nodes;
            total.report.counts.leaves += report.counts.leaves;
            (total.report.time, total.report.stop) = (total.report.time + report.time, report.stop);
            if report.stop.is_some() {
                break;
            }
            let score = report.score.filter(|&score| score != x || from == to);
            let best_move = report.best_move().cloned();
            let case = Case { from, to, score, best_move, pruned_leaves: trace.pruned_leaves() };
            if !cases.last_mut().is_some_and(|last| last.absorb(&case)) {
                cases.push(case);
            }
        }
        let is_whole = total.report.stop.is_none();
        let score = cases.iter().map(|case| case.score).all_equal_value().ok().filter(|_| is_whole);
        let best_move =
            cases.iter().map(|case| &case.best_move).all_equal_value().ok().filter(|_| is_whole);
        (total.report.score, total.report.outcome) = (score.flatten(), None);
        total.report.line = Vec::from_iter(best_move.cloned().flatten());

        let mut blank = trace.blank();
        for node in blank.nodes.iter_mut().filter(|node| node.unknown.is_some()) {
            (node.unknown, node.written) = (Some(name.into()), None);
        }
        Ok(Some(Cases { name: name.into(), cases, finding: total, blank }))
    }

    /// The same position, as `--unknown x=3` sets it up.
    fn with_unknown(&self, name: &str, value: f64) -> Result<Self, LabError> {
        let mut start = self.start().clone();
        start.options.insert("unknown".into(), format!("{name}={value:e}"));
        let mut position = self.definition().open(start)?;
        self.played().iter().try_for_each(|code| position.play_code(code).map(drop))?;
        Ok(position.into())
    }
}

fn check(tree: &Tree, request: &Request) -> Result<(), LabError> {
    let refusal = match request.algorithm {
        _ if tree.values().len() > MOST_NODES => format!("a tree of at most {MOST_NODES} nodes"),
        _ if tree.has_chance() => "a tree without chance nodes".into(),
        Some(other) if !other.is_exact() || other == Algorithm::Deepening => {
            format!("an algorithm that only compares values, which {other} does not")
        }
        _ => return Ok(()),
    };
    Err(LabError::Unsupported(format!(
        "the ranges of an unknown need {refusal}; try one value, as --unknown x=3"
    )))
}

/// Each value in the tree and each gap between two, with a number that lies in it.
fn ranges(tree: &Tree) -> Vec<(Bound<f64>, Bound<f64>, f64)> {
    let (least, most) =
        tree.bounds().map_or((f64::NEG_INFINITY, f64::INFINITY), |(least, most)| {
            (least.to_f64(), most.to_f64())
        });
    // Some searches begin by comparing with 0.
    let values = tree
        .values()
        .flatten()
        .chain([least, most, 0.0])
        .filter(|value| (least..=most).contains(value));
    let ends = values.map(|value| value + 0.0).in_order_by(f64::total_cmp).dedup().collect_vec();
    let open = |end: f64| if end.is_finite() { Excluded(end) } else { Unbounded };
    let mut ranges = Vec::new();
    for (place, &low) in ends.iter().enumerate() {
        ranges.extend(low.is_finite().then_some((Included(low), Included(low), low)));
        let Some(&high) = ends.get(place + 1) else { break };
        let between = match (low.is_finite(), high.is_finite()) {
            (true, true) => f64::midpoint(low, high),
            (true, false) => low + 1.0_f64.max(low.abs() / 1e6),
            (false, _) => high - 1.0_f64.max(high.abs() / 1e6),
        };
        let is_inside = low < between && between < high && between.abs() <= 1e100;
        ranges.extend(is_inside.then_some((open(low), open(high), between)));
    }
    ranges
}

impl Case {
    /// Takes in the next range, if the search does the same there.
    fn absorb(&mut self, next: &Self) -> bool {
        // At x = 3 the root may be said to be worth 3, or to be worth x.
        let is_worth_x = |case: &Self| {
            case.score
                .is_none_or(|score| (case.from, case.to) == (Included(score), Included(score)))
        };
        let is_same = (&self.best_move, &self.pruned_leaves)
            == (&next.best_move, &next.pruned_leaves)
            && (self.score == next.score || is_worth_x(self) && is_worth_x(next));
        if is_same {
            (self.to, self.score) = (next.to, self.score.filter(|_| self.score == next.score));
        }
        is_same
    }
}
