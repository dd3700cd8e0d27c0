//! Finds the first place where two searches of one position differ.

use std::fmt;

use itertools::Itertools;

use crate::Report;
use crate::trace::{StepKind, Trace, cutoff_reason, number};

/// The first thing that your search does differently. It is displayed as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    sentence: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// Compares two traced searches of one position: the nodes in the order of their visits, then the
/// score, then the best move if yours gives one. `None` means that they agree.
///
/// The reference may come from [`trace`](super::trace) or from
/// [`Search::trace`](crate::Search::trace). The latter can follow any conventions, and knows the
/// reason for each cutoff.
pub fn first_difference<M: PartialEq>(
    yours: &(Report<M>, Trace),
    reference: &(Report<M>, Trace),
) -> Option<Difference> {
    let sentence = in_visits(&yours.1, &reference.1).or_else(|| in_answers(yours, reference))?;
    Some(Difference { sentence })
}

fn in_visits(yours: &Trace, reference: &Trace) -> Option<String> {
    let pairs = visits(yours).zip_longest(visits(reference)).map(|pair| pair.left_and_right());
    let (your_visit, their_visit) = pairs.into_iter().find(|&(your, their)| {
        your.map(|visit| route(yours, visit.node))
            != their.map(|visit| route(reference, visit.node))
    })?;
    let cutoff = your_visit.and_then(|visit| {
        let node = find(reference, &route(yours, visit.node))?;
        let so_far = their_visit.map_or(reference.steps.len(), |visit| visit.step);
        reference.steps[..so_far].iter().rfind(|step| step.pruned.contains(&node))
    });
    let is_skipped = |visit: Visit| {
        find(yours, &route(reference, visit.node)).is_none_or(|node| !yours.nodes[node].visited)
    };
    let your = your_visit.map(|visit| describe(yours, visit.node));
    let their = their_visit.map(|visit| describe(reference, visit.node));

    Some(match (your, their, cutoff) {
        (Some(your), _, Some(cutoff)) => {
            let at = describe(reference, cutoff.node);
            let why = cutoff_reason(&cutoff.text).map(|reason| format!(" because {reason}"));
            let why = why.unwrap_or_default();
            format!("your search visits {your}, which the reference prunes at {at}{why}")
        }
        (_, Some(their), _) if their_visit.is_some_and(is_skipped) => {
            format!("your search skips {their}, which the reference visits")
        }
        (Some(your), Some(their), _) => {
            format!("your search visits {your} when the reference visits {their}")
        }
        (Some(your), None, _) => format!("your search visits {your} when the reference is done"),
        (None, their, _) => format!("your search is done when the reference visits {}", their?),
    })
}

fn in_answers<M: PartialEq>(
    (yours, your_trace): &(Report<M>, Trace),
    (reference, their_trace): &(Report<M>, Trace),
) -> Option<String> {
    if yours.score != reference.score {
        let [your, their] =
            [yours, reference].map(|report| report.score.map_or("none".into(), number));
        return Some(format!(
            "your search visits the right nodes, but its value for the player to move is {your}, \
             where the reference's is {their}"
        ));
    }
    (yours.best_move()? != reference.best_move()?).then(|| {
        let [your, their] = [your_trace, their_trace].map(chosen_move);
        format!("your search has the right value, but chooses {your} and the reference {their}")
    })
}

/// A search's arrival at a node.
#[derive(Clone, Copy)]
struct Visit {
    step: usize,
    node: usize,
}

fn visits(trace: &Trace) -> impl Iterator<Item = Visit> {
    let arrives = |kind| matches!(kind, StepKind::Enter | StepKind::Leaf | StepKind::TableHit);
    let steps = trace.steps.iter().enumerate().filter(move |(_, step)| arrives(step.kind));
    steps.map(|(place, step)| Visit { step: place, node: step.node })
}

/// The moves that lead to a node. Unlike its number, they are the same in both traces.
fn route(trace: &Trace, node: usize) -> Vec<&str> {
    trace.path(node).into_iter().map(|node| node.last_move_code.as_str()).collect()
}

fn find(trace: &Trace, route: &[&str]) -> Option<usize> {
    route.iter().try_fold(0, |node: usize, &code| {
        let mut children = trace.nodes[node].children.iter().copied();
        children.find(|&child| trace.nodes[child].last_move_code == code)
    })
}

fn describe(trace: &Trace, node: usize) -> String {
    let is_typed = trace.nodes.iter().any(|node| node.leaf_number.is_some());
    let node = &trace.nodes[node];
    match node.leaf_number {
        _ if node.parent.is_none() => "the root".into(),
        Some(_) => format!("leaf {}", node.name),
        None if is_typed => format!("node {}", node.name),
        None => format!("the position after {}", node.name),
    }
}

fn chosen_move(trace: &Trace) -> String {
    let mut children = trace.nodes[0].children.iter().map(|&child| &trace.nodes[child]);
    match children.find(|child| child.on_best_line) {
        Some(child) => format!("move {}", child.last_move),
        None => "a move that is not legal".into(),
    }
}
