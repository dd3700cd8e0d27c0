//! Marks a student's search, by the values that it finds and the leaves that it looks at.

mod sample;

use fastrand::Rng;
use itertools::Itertools;
use plyworks_registry::{Position, Start};
use plyworks_search::sort::InOrder;
use plyworks_search::trace::{StepKind, Trace, View, cutoff_reason, number};
use sample::Sample;

use crate::{Algorithm, AnyGame, Finding, LabError, Request};

/// A deep cutoff needs four plies.
const DEEPEST: u32 = 5;

/// The search to be matched, and the trees to try.
pub struct SearchCheck {
    /// The algorithm and its conventions.
    pub request: Request,
    /// With `negamax`, the value is that of the player to move.
    pub view: View,
    /// The options of the trees, such as who begins, and the seed.
    pub start: Start,
    /// How many trees.
    pub trees: u32,
}

/// What the student's search did with one tree.
pub struct Attempt {
    /// The root's value.
    pub value: f64,
    /// The moves to each leaf whose value it read, in order.
    pub leaves: Vec<Vec<String>>,
}

/// A small tree on which the two searches differ.
pub struct Failure {
    /// As it is typed.
    pub tree: String,
    /// The first thing that differs.
    pub difference: String,
    /// The right search of it.
    pub trace: Trace,
}

type Student<'a> = &'a mut dyn FnMut(&Position) -> Attempt;

impl SearchCheck {
    /// `None` if the student's search agrees on every tree.
    pub fn run(&self, student: Student<'_>) -> Result<Option<Failure>, LabError> {
        let mut rng = Rng::with_seed(self.start.seed);
        for index in (0..self.trees).take_while(|_| !self.request.limits.watch.is_stopped()) {
            // Values that lie close together give ties, and others give cutoffs of every kind.
            let spread = if rng.bool() { 2 } else { 20 };
            let tree = Sample::random(1 + index % DEEPEST, spread, &mut rng);
            if let Some(failure) = self.try_on(&tree, student)? {
                return self.shrink(tree, failure, student).map(Some);
            }
        }
        Ok(None)
    }

    /// Takes any simpler tree that fails too, until there is none.
    fn shrink(
        &self,
        tree: Sample,
        failure: Failure,
        student: Student<'_>,
    ) -> Result<Failure, LabError> {
        let values = tree.values().into_iter().in_order().dedup().collect_vec();
        let ranked = tree.mapped(&|value| values.partition_point(|&other| other < value) as i32);
        let is_new = |other: &Sample| matches!(other, Sample::Node(_)) && *other != tree;
        for simpler in [ranked].into_iter().chain(tree.simpler()).filter(is_new) {
            if let Some(failure) = self.try_on(&simpler, student)? {
                return self.shrink(simpler, failure, student);
            }
        }
        Ok(failure)
    }

    fn try_on(&self, tree: &Sample, student: Student<'_>) -> Result<Option<Failure>, LabError> {
        let (tree, mut start) = (tree.to_string(), self.start.clone());
        start.position = Some(tree.clone());
        let game = AnyGame::from(plyworks_tree::definition().open(start)?);
        let (finding, trace) = game.trace(&self.request, self.view)?;
        let (attempt, name) = (student(&game), name(&finding));
        let mut value = finding.report.score.unwrap_or_default();
        if (self.view.negamax || finding.algorithm == Algorithm::Negamax)
            && game.to_move() != game.scored_for()
        {
            value = 0.0 - value;
        }
        let in_value = (attempt.value != value).then(|| {
            let [yours, right] = [attempt.value, value].map(number);
            format!("your search gave the root the value {yours}, and {name} gives it {right}")
        });
        let difference =
            [in_leaves(&attempt, &trace, name), in_value].into_iter().flatten().join("; ");
        Ok((!difference.is_empty()).then_some(Failure { tree, difference, trace }))
    }
}

fn name(finding: &Finding) -> &'static str {
    match finding.algorithm {
        Algorithm::AlphaBeta => "alpha-beta",
        other => other.name(),
    }
}

/// To read a leaf again is no fault.
fn in_leaves(attempt: &Attempt, trace: &Trace, name: &str) -> Option<String> {
    let child = |node: usize, code: &String| {
        trace.nodes[node]
            .children
            .iter()
            .copied()
            .find(|&at| trace.nodes[at].last_move_code == *code)
    };
    let yours = attempt.leaves.iter().filter_map(|moves| moves.iter().try_fold(0, child));
    let yours = yours.unique().collect_vec();
    let steps = trace.steps.iter().filter(|step| step.kind == StepKind::Leaf);
    let right = steps.map(|step| step.node).unique().collect_vec();
    let leaf = |node: usize| format!("leaf {}", trace.nodes[node].leaf_number.unwrap_or_default());

    let pairs = yours.iter().zip_longest(&right).map(|pair| pair.left_and_right());
    Some(match pairs.into_iter().find(|(your, their)| your != their)? {
        (Some(&your), _) if !right.contains(&your) && yours[0] == right[0] => {
            let holds = |&top: &usize| trace.subtree(top).contains(&your);
            let cutoff = trace.steps.iter().find(|step| step.pruned.iter().any(holds));
            let reason = cutoff.and_then(|step| cutoff_reason(&step.text));
            let why = reason.map(|reason| format!(", because {reason}")).unwrap_or_default();
            format!("your search looked at {}, which {name} prunes{why}", leaf(your))
        }
        (Some(&your), Some(&their)) if yours.contains(&their) || yours[0] != right[0] => {
            format!("your search looked at {} when {name} looks at {}", leaf(your), leaf(their))
        }
        (_, their) => format!("your search never looked at {}, which {name} needs", leaf(*their?)),
    })
}
