//! Sets a search for a path up, and runs any of the algorithms on it.

use std::time::Duration;

use super::trace::{MOST_NODES, Recorder, Trace};
use super::walk::{Found, Observer, Walk};
use super::{Conventions, Event, Puzzle};
use crate::{Limits, SearchError, Stop};

/// One of this module's algorithms, such as [`a_star`](super::a_star).
pub type Algorithm<P> = fn(&mut Walk<'_, P>) -> Found<P>;

pub(super) type Heuristic<'a, P> = &'a dyn Fn(&<P as Puzzle>::State) -> <P as Puzzle>::Cost;
type Reported<P> = Report<<P as Puzzle>::State, <P as Puzzle>::Cost>;

/// A puzzle, and how to search it.
pub struct Search<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    pub(super) heuristic: Option<Heuristic<'a, P>>,
    pub(super) limits: Limits,
    pub(super) conventions: Conventions,
}

impl<'a, P: Puzzle> Search<'a, P> {
    /// A search with the usual conventions, in which every estimate is zero.
    pub fn new(puzzle: &'a P) -> Self {
        let (limits, conventions) = Default::default();
        Self { puzzle, heuristic: None, limits, conventions }
    }

    /// Gives the informed algorithms this estimate of the cost from a state to the nearest goal.
    pub fn heuristic(self, estimate: &'a dyn Fn(&P::State) -> P::Cost) -> Self {
        Self { heuristic: Some(estimate), ..self }
    }

    /// Sets all limits. `nodes` counts those taken from the frontier, and `depth` a path's steps.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Follows a course's conventions.
    pub fn conventions(self, conventions: Conventions) -> Self {
        Self { conventions, ..self }
    }

    /// Runs the algorithm.
    pub fn run(&self, algorithm: Algorithm<P>) -> Result<Reported<P>, SearchError> {
        self.walk(algorithm, None, usize::MAX)
    }

    /// Runs the algorithm, and tells the observer of each step.
    pub fn observe(
        &self,
        algorithm: Algorithm<P>,
        mut observer: impl FnMut(Event<'_, P::State, P::Cost>),
    ) -> Result<Reported<P>, SearchError> {
        self.walk(algorithm, Some(&mut observer), usize::MAX)
    }

    /// Runs the algorithm and keeps each step, with the states called by these names.
    pub fn trace(
        &self,
        algorithm: Algorithm<P>,
        name: &dyn Fn(&P::State) -> String,
    ) -> Result<(Reported<P>, Trace), SearchError> {
        let mut recorder = Recorder::default();
        let mut observer = |event: Event<'_, _, _>| recorder.note(event, name);
        let report = self.walk(algorithm, Some(&mut observer), MOST_NODES)?;
        let trace = recorder.finish(report.path.is_some());
        Ok((report, trace))
    }

    fn walk<'b>(
        &'b self,
        algorithm: Algorithm<P>,
        observer: Option<Observer<'b, P>>,
        most_generated: usize,
    ) -> Result<Reported<P>, SearchError> {
        let mut walk = Walk::new(self, observer, most_generated);
        let found = algorithm(&mut walk);
        walk.report(found)
    }
}

/// A way from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path<S, C> {
    /// The start comes first, and the goal last.
    pub states: Vec<S>,
    /// The sum of the costs of its steps.
    pub cost: C,
}

impl<S, C> Path<S, C> {
    /// The path through these states.
    pub fn new(states: Vec<S>, cost: C) -> Self {
        Self { states, cost }
    }
}

/// The result of a search. With neither a path nor a stop, it has shown that there is no path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<S, C> {
    /// The path that it found.
    pub path: Option<Path<S, C>>,
    /// The limit that ended it.
    pub stop: Option<Stop>,
    /// The work done.
    pub counts: Counts,
    /// The time taken.
    pub time: Duration,
}

impl<S, C> Default for Report<S, C> {
    /// The report of a search that has not begun.
    fn default() -> Self {
        Self { path: None, stop: None, counts: Counts::default(), time: Duration::ZERO }
    }
}

/// The work of a search. A state that is met twice counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Nodes whose successors were listed. The goal is not one of them.
    pub expanded: u64,
    /// The start and all those successors, with the repeats that were dropped.
    pub generated: u64,
}
