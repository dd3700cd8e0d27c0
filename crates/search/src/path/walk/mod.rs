//! The verbs that the algorithms are written in. Limits, counts, conventions and the observer are
//! behind them, so a trace comes from the very code that is timed.

mod both_ends;
mod children;
mod waiting;

use super::frontier::Frontier;
use super::search::{Counts, Heuristic, Path, Report, Search};
use super::tree::{Link, Node, NodeOf, Side, Tree};
use super::{Conventions, Cost, Event, Fate, GoalTest, Puzzle, Repeats};
use crate::budget::Budget;
use crate::{Limits, SearchError, Stop};

pub(super) type PathOf<P> = Path<<P as Puzzle>::State, <P as Puzzle>::Cost>;
pub(super) type Found<P> = Result<Option<PathOf<P>>, Halt>;
pub(super) type Observer<'a, P> =
    &'a mut dyn FnMut(Event<'_, <P as Puzzle>::State, <P as Puzzle>::Cost>);

/// One run of an algorithm. [`Search::run`] makes it.
pub struct Walk<'a, P: Puzzle> {
    puzzle: &'a P,
    heuristic: Option<Heuristic<'a, P>>,
    is_informed: bool,
    conventions: Conventions,
    limits: &'a Limits,
    budget: Budget,
    /// By side.
    trees: [Tree<P>; 2],
    frontier_bytes: [usize; 2],
    counts: Counts,
    /// Whether the limit on depth has hidden anything.
    is_cut_short: bool,
    observer: Option<Observer<'a, P>>,
    most_generated: usize,
}

/// Why an algorithm has ended without an answer. [`Search::run`] turns it into a report or an error.
#[derive(Debug)]
pub struct Halt(Result<Stop, SearchError>);

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self(Ok(stop))
    }
}

impl<'a, P: Puzzle> Walk<'a, P> {
    pub(super) fn new(
        search: &'a Search<'a, P>,
        observer: Option<Observer<'a, P>>,
        most_generated: usize,
    ) -> Self {
        Self {
            puzzle: search.puzzle,
            heuristic: search.heuristic,
            is_informed: false,
            conventions: search.conventions,
            limits: &search.limits,
            budget: Budget::new(&search.limits),
            trees: [Tree::new(), Tree::new()],
            frontier_bytes: [0; 2],
            counts: Counts::default(),
            is_cut_short: false,
            observer,
            most_generated,
        }
    }

    pub(super) fn report(self, found: Found<P>) -> Result<Report<P::State, P::Cost>, SearchError> {
        let (path, stop) = match found {
            Ok(None) if self.is_cut_short => (None, Some(Stop::Depth)),
            Ok(path) => (path, None),
            Err(Halt(reason)) => (None, Some(reason?)),
        };
        Ok(Report { path, stop, counts: self.counts, time: self.budget.elapsed() })
    }

    /// From now on, nodes get their estimates.
    pub(super) fn informed(&mut self) -> &mut Self {
        self.is_informed = true;
        self
    }

    pub(super) fn estimate_at_start(&self) -> P::Cost {
        self.estimate(&self.puzzle.start())
    }

    /// Puts the start on the frontier.
    pub(super) fn start(&mut self, frontier: &mut Frontier<P>) {
        let root = self.root(self.puzzle.start(), Side::Forward);
        self.add(frontier, root);
    }

    /// The same, for a search that remembers only its path.
    pub(super) fn start_pass(&mut self, frontier: &mut Frontier<P>, bound: f64) {
        if self.conventions.repeats != Repeats::Tree {
            self.conventions.repeats = Repeats::Path;
        }
        self.tell(Event::Pass(bound));
        self.start(frontier);
    }

    pub(super) fn is_goal(&self, node: &NodeOf<P>) -> bool {
        self.puzzle.is_goal(&node.state)
    }

    /// Whether a new node is a goal, if the convention is to look so early.
    pub(super) fn is_goal_when_generated(&mut self, node: &NodeOf<P>) -> bool {
        let is_goal = self.conventions.goal_test == GoalTest::Generated && self.is_goal(node);
        if is_goal {
            self.generate(node, None, Fate::Goal);
        }
        is_goal
    }

    pub(super) fn path_to(&self, node: &NodeOf<P>) -> PathOf<P> {
        Path::new(self.states_to(&node.state, node.parent), node.g)
    }

    fn states_to(&self, state: &P::State, parent: Option<Link>) -> Vec<P::State> {
        let ancestors = self.tree(Side::Forward).ancestors(parent);
        let mut states: Vec<_> = std::iter::once(state).chain(ancestors).cloned().collect();
        states.reverse();
        states
    }

    fn root(&self, state: P::State, side: Side) -> NodeOf<P> {
        let (h, id) = (self.estimate(&state), self.counts.generated);
        Node { state, g: P::Cost::ZERO, h, depth: 0, id, side, parent: None }
    }

    fn estimate(&self, state: &P::State) -> P::Cost {
        self.heuristic
            .filter(|_| self.is_informed)
            .map_or(P::Cost::ZERO, |estimate| estimate(state))
    }

    fn generate(&mut self, node: &NodeOf<P>, priority: Option<P::Cost>, fate: Fate) {
        self.counts.generated += 1;
        self.tell(Event::Generate { node, priority, fate });
    }

    fn tree(&self, side: Side) -> &Tree<P> {
        &self.trees[side as usize]
    }

    fn tell(&mut self, event: Event<'_, P::State, P::Cost>) {
        if let Some(observer) = &mut self.observer {
            observer(event);
        }
    }
}
