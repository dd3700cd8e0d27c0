//! A puzzle's states and steps written out, to draw them and to judge a heuristic on them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Cost, Puzzle};
use crate::budget::{Budget, map_entry_bytes};
use crate::{Limits, Stop};

/// The state space as a graph.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Space<S, C> {
    /// The start comes first.
    pub states: Vec<S>,
    /// The places of the goals among the states.
    pub goals: Vec<usize>,
    /// The steps.
    pub edges: Vec<Edge<C>>,
}

/// A step between two states, which are named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge<C> {
    /// The state that it leaves.
    pub from: usize,
    /// The state that it reaches.
    pub to: usize,
    /// What it costs.
    pub cost: C,
}

/// Where a heuristic fails to be admissible or consistent. A consistent one is admissible too.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flaws {
    /// A state whose estimate exceeds the cost of its cheapest path to a goal.
    pub overestimate: Option<Overestimate>,
    /// A step along which the estimate drops by more than the step costs.
    pub inconsistency: Option<Inconsistency>,
}

/// The witness that a heuristic is not admissible.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overestimate {
    /// The state's name.
    pub state: String,
    /// Its estimate.
    pub h: f64,
    /// The cost of its cheapest path to a goal.
    pub cost: f64,
}

/// The witness that a heuristic is not consistent: `h_from > cost + h_to`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Inconsistency {
    pub from: String,
    pub to: String,
    pub cost: f64,
    pub h_from: f64,
    pub h_to: f64,
}

impl Flaws {
    /// Whether no estimate is too high.
    pub fn is_admissible(&self) -> bool {
        self.overestimate.is_none()
    }

    /// Whether no step lowers the estimate by more than its cost, and each goal's estimate is zero.
    pub fn is_consistent(&self) -> bool {
        self.inconsistency.is_none() && self.is_admissible()
    }
}

impl<S: Clone + Eq + std::hash::Hash, C: Cost> Space<S, C> {
    /// All that can be reached from the start or from the `others`.
    pub fn of<P: Puzzle<State = S, Cost = C>>(
        puzzle: &P,
        others: Vec<S>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let state_bytes =
            map_entry_bytes::<(S, usize)>() + 2 * (size_of::<S>() + puzzle.heap_bytes());
        let (mut budget, mut places) = (Budget::new(limits), FxHashMap::default());
        let mut place = |state: S, states: &mut Vec<S>| {
            *places.entry(state).or_insert_with_key(|state| {
                states.push(state.clone());
                states.len() - 1
            })
        };
        let (mut states, mut edges, mut from) = (Vec::new(), Vec::new(), 0);
        for state in std::iter::once(puzzle.start()).chain(others) {
            place(state, &mut states);
        }
        while let Some(state) = states.get(from).cloned() {
            budget.spend_node()?;
            budget.claim(state_bytes)?;
            for (next, cost) in puzzle.successors(&state) {
                budget.claim(2 * size_of::<Edge<C>>())?;
                edges.push(Edge { from, to: place(next, &mut states), cost });
            }
            from += 1;
        }
        let goals = (0..states.len()).filter(|&place| puzzle.is_goal(&states[place])).collect();
        Ok(Self { states, goals, edges })
    }

    /// The cost of the cheapest path from each state to a goal: Dijkstra's algorithm, backwards.
    pub fn costs_to_goal(&self) -> Vec<Option<C>> {
        let mut incoming = Vec::from_iter(&self.edges);
        incoming.sort_unstable_by_key(|edge| edge.to);
        let mut costs = vec![None; self.states.len()];
        let mut frontier =
            BinaryHeap::from_iter(self.goals.iter().map(|&at| Reverse((C::ZERO, at))));
        while let Some(Reverse((cost, at))) = frontier.pop() {
            if costs[at].is_none() {
                costs[at] = Some(cost);
                let first = incoming.partition_point(|edge| edge.to < at);
                let edges = incoming[first..].iter().take_while(|edge| edge.to == at);
                frontier.extend(edges.map(|edge| Reverse((cost + edge.cost, edge.from))));
            }
        }
        costs
    }

    /// Judges a heuristic at every state and every step.
    pub fn flaws(&self, heuristic: &dyn Fn(&S) -> C, name: &dyn Fn(&S) -> String) -> Flaws {
        let h = Vec::from_iter(self.states.iter().map(heuristic));
        let name = |place: usize| name(&self.states[place]);
        let costs = self.costs_to_goal().into_iter().enumerate();
        let overestimate =
            costs.filter_map(|(at, cost)| Some((at, cost?))).find(|&(at, cost)| h[at] > cost);
        let drop = self.edges.iter().find(|edge| h[edge.from] > edge.cost + h[edge.to]);
        Flaws {
            overestimate: overestimate.map(|(at, cost)| Overestimate {
                state: name(at),
                h: h[at].to_f64(),
                cost: cost.to_f64(),
            }),
            inconsistency: drop.map(|&Edge { from, to, cost }| Inconsistency {
                from: name(from),
                to: name(to),
                cost: cost.to_f64(),
                h_from: h[from].to_f64(),
                h_to: h[to].to_f64(),
            }),
        }
    }

    /// The same space, with each state as its name and its estimate.
    #[doc(hidden)]
    pub fn named(
        &self,
        heuristic: &dyn Fn(&S) -> C,
        name: &dyn Fn(&S) -> String,
    ) -> Space<(String, f64), f64> {
        let edge = |&Edge { from, to, cost }: &Edge<C>| Edge { from, to, cost: cost.to_f64() };
        Space {
            states: self.states.iter().map(|at| (name(at), heuristic(at).to_f64())).collect(),
            goals: self.goals.clone(),
            edges: self.edges.iter().map(edge).collect(),
        }
    }
}
