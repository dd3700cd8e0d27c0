//! Exercises in searching a tree by hand, made from a seed.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;
use plyworks_registry::{Registry, Start};
use plyworks_search::Watch;
use plyworks_search::trace::{BoundSource, Step, StepKind, Trace, View};
use plyworks_search::tree::Tree;

use crate::{AnyGame, LabError, Request};

/// Small enough to compare at a glance.
const VALUES: &str = "1..20";
/// More than fit on a sheet.
const MOST_LEAVES: usize = 256;
const MOST_STUDENTS: usize = 1000;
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
        Examiner::new(branching)?.exercise(seed)
    }
}

/// Sets exercises of one shape, which are to be worked by one set of conventions.
pub struct Examiner {
    games: Registry,
    branching: String,
    /// The tree's options `layers` and `bounds`, if any.
    pub start: Start,
    /// The conventions.
    pub request: Request,
    /// Whose values are asked for.
    pub view: View,
}

impl Examiner {
    /// For trees with that many children at each level.
    pub fn new(branching: &[usize]) -> Result<Self, LabError> {
        if branching.iter().copied().fold(1, usize::saturating_mul) > MOST_LEAVES {
            let limit = format!("an exercise has at most {MOST_LEAVES} leaves");
            return Err(LabError::BadInput(limit));
        }
        Ok(Self {
            // It is a typed tree even in a program that lists only games of its own.
            games: crate::games(),
            branching: branching.iter().join(","),
            start: Start::default(),
            request: Request::default(),
            view: View::default(),
        })
    }

    /// Of the trees that the seed gives, the first that shows the most.
    pub fn exercise(&self, seed: u64) -> Result<Exercise, LabError> {
        let flaws = |trace: &Trace| {
            lacking_cutoffs(trace) + usize::from(best_move(trace) == first_tried(trace))
        };
        Ok(self.choose(&mut Rng::with_seed(seed), |_, trace| flaws(trace))?.0)
    }

    /// A different exercise for each student. A larger class only adds to them.
    ///
    /// The most instructive trees of a small shape all prune the same leaves. So it counts for more
    /// that a tree's best move and pruned leaves are those of few others in the class.
    ///
    /// If `watch` is stopped, there are fewer.
    pub fn class(
        &self,
        seed: u64,
        students: usize,
        watch: &Watch,
    ) -> Result<Vec<Exercise>, LabError> {
        if !(1..=MOST_STUDENTS).contains(&students) {
            return Err(LabError::BadInput(format!("a class has 1 to {MOST_STUDENTS} students")));
        }
        let answer = |trace: &Trace| (best_move(trace), trace.pruned_leaves());
        let (mut rng, mut trees, mut answers) = (Rng::with_seed(seed), HashSet::new(), Vec::new());
        let next = |sheets: usize| {
            let (exercise, trace) = self.choose(&mut rng, |tree, trace| {
                let is_repeat = trees.contains(&tree.to_string());
                let own = answer(trace);
                let alike = answers.iter().filter(|&other| *other == own).count();
                (is_repeat, trace.pruned().is_empty(), alike, lacking_cutoffs(trace))
            })?;
            answers.push(answer(&trace));
            trees.insert(exercise.tree.to_string()).then_some(exercise).ok_or_else(|| {
                let advice = "give a larger --branching";
                LabError::BadInput(format!("only {sheets} different trees were found: {advice}"))
            })
        };
        (0..students).take_while(|_| !watch.is_stopped()).map(next).collect()
    }

    /// The tree as a game, with the layers and the bounds.
    pub fn open(&self, tree: &Tree) -> Result<AnyGame, LabError> {
        let mut start = self.start.clone();
        start.position = Some(tree.to_string());
        Ok(self.games.open("tree", &start)?.into())
    }

    /// The first of the candidates with the fewest flaws, and its search.
    fn choose<F: Ord + Default>(
        &self,
        rng: &mut Rng,
        flaws: impl Fn(&Tree, &Trace) -> F,
    ) -> Result<(Exercise, Trace), LabError> {
        let mut draw = || -> Result<_, LabError> {
            let (tree, trace) = self.candidate(rng.u64(..))?;
            Ok((flaws(&tree, &trace), tree, trace))
        };
        let mut best = draw()?;
        for _ in 1..CANDIDATES {
            if best.0 == F::default() {
                break;
            }
            best = std::cmp::min_by(best, draw()?, |a, b| a.0.cmp(&b.0));
        }
        let (_, tree, trace) = best;
        Ok((Exercise { tree, blank: trace.blank() }, trace))
    }

    fn candidate(&self, seed: u64) -> Result<(Tree, Trace), LabError> {
        let tree_of = |game: &AnyGame| game.tree().expect("the game is a tree").clone();
        let mut random = self.start.clone();
        random.seed = seed;
        random.options.insert("branching".into(), self.branching.clone());
        random.options.entry("bounds".into()).or_insert(VALUES.into());
        let game = self.open(&tree_of(&self.games.open("tree", &random)?.into()))?;
        Ok((tree_of(&game), game.trace(&self.request, self.view)?.1))
    }
}

/// How many of these the search lacks: a cutoff, a second one, a deep one.
fn lacking_cutoffs(trace: &Trace) -> usize {
    let cutoffs = || trace.steps.iter().filter(|step| !step.pruned.is_empty());
    let is_deep = |step: &Step| matches!(step.kind, StepKind::Cutoff(BoundSource::Ancestor(_)));
    2_usize.saturating_sub(cutoffs().count()) + usize::from(!cutoffs().any(is_deep))
}

fn best_move(trace: &Trace) -> Option<usize> {
    trace.nodes[0].children.iter().copied().find(|&child| trace.nodes[child].on_best_line)
}

fn first_tried(trace: &Trace) -> Option<usize> {
    trace.steps.iter().map(|step| step.node).find(|&node| node != 0)
}
