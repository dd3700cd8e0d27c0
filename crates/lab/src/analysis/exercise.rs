//! Exercises in alpha-beta pruning, made from a seed.

use std::ops::RangeInclusive;

use fastrand::Rng;
use plyworks_search::Search;
use plyworks_search::textbook::AlphaBeta;
use plyworks_search::trace::{BoundSource, StepKind, Trace, View};
use plyworks_search::tree::{Tree, Values};

use crate::LabError;

/// Small enough to compare at a glance.
const VALUES: RangeInclusive<i32> = 1..=20;
/// More than fit on a sheet.
const MOST_LEAVES: usize = 256;
/// Trees drawn, of which the most instructive is taken.
const CANDIDATES: usize = 50;

/// A tree on which to work alpha-beta by hand, from the left, with MAX at the root.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The question.
    pub tree: Tree,
    /// The tree as a picture shows it before the search.
    pub blank: Trace,
}

impl Exercise {
    /// A tree with that many children at each level. Where its shape allows, it has something to
    /// prune, a deep cutoff, and a best move that is not the first. A seed always gives the same one.
    pub fn new(branching: &[usize], seed: u64) -> Result<Self, LabError> {
        if branching.iter().fold(1_usize, |leaves, &width| leaves.saturating_mul(width))
            > MOST_LEAVES
        {
            return Err(LabError::BadInput(format!(
                "an exercise has at most {MOST_LEAVES} leaves"
            )));
        }
        let mut rng = Rng::with_seed(seed);
        let mut draw = || -> Result<(usize, Self), LabError> {
            let tree = Tree::random(branching, VALUES, rng.u64(..), &[])?;
            let search = Search::new(tree.game()?).evaluation(Values);
            let (_, trace) = search.trace(&AlphaBeta, View::default())?;
            Ok((lessons(&trace), Self { tree, blank: trace.blank() }))
        };
        let mut best = draw()?;
        for _ in 1..CANDIDATES {
            let candidate = draw()?;
            if candidate.0 > best.0 {
                best = candidate;
            }
        }
        Ok(best.1)
    }
}

/// How many of the things worth practising the search shows.
fn lessons(trace: &Trace) -> usize {
    let cutoffs = || trace.steps.iter().filter(|step| !step.pruned.is_empty());
    let first_child = trace.nodes[0].children.first().map(|&child| &trace.nodes[child]);
    let shown = [
        cutoffs().count() >= 1,
        cutoffs().count() >= 2,
        cutoffs().any(|step| matches!(step.kind, StepKind::Cutoff(BoundSource::Ancestor(_)))),
        first_child.is_some_and(|child| !child.on_best_line),
    ];
    shown.into_iter().filter(|&is_shown| is_shown).count()
}
