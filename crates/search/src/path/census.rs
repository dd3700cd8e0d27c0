//! Counts all the states of a puzzle, by breadth-first search without a goal.

use rustc_hash::FxHashSet;

use super::{Puzzle, Reversible};
use crate::budget::{Budget, map_entry_bytes};
use crate::{Limits, Stop};

/// How many states lie at each distance, in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census<S> {
    /// The count at distance 0 comes first.
    pub layers: Vec<u64>,
    /// The states of the last layer.
    pub farthest: Vec<S>,
}

/// The states that can be reached from the start.
pub fn census<P: Puzzle>(puzzle: &P, limits: &Limits) -> Result<Census<P::State>, Stop> {
    spread(puzzle, vec![puzzle.start()], limits, &|state, next| {
        next.extend(puzzle.successors(state).into_iter().map(|(state, _)| state));
    })
}

/// The states from which a goal can be reached.
pub fn census_to_goal<P: Reversible>(
    puzzle: &P,
    limits: &Limits,
) -> Result<Census<P::State>, Stop> {
    spread(puzzle, puzzle.goals().into_iter().collect(), limits, &|state, next| {
        next.extend(puzzle.predecessors(state).into_iter().map(|(state, _)| state));
    })
}

type ListNeighbours<'a, S> = &'a dyn Fn(&S, &mut Vec<S>);

fn spread<P: Puzzle>(
    puzzle: &P,
    mut layer: Vec<P::State>,
    limits: &Limits,
    list_neighbours: ListNeighbours<P::State>,
) -> Result<Census<P::State>, Stop> {
    let state_bytes = map_entry_bytes::<P::State>() + size_of::<P::State>() + puzzle.heap_bytes();
    let (mut budget, mut seen) = (Budget::new(limits), FxHashSet::default());
    layer.retain(|state| seen.insert(state.clone()));
    let (mut layers, mut neighbours) = (vec![layer.len() as u64], Vec::new());
    while limits.depth.is_none_or(|depth| layers.len() <= depth as usize) {
        let mut next = Vec::new();
        for state in &layer {
            budget.spend_node()?;
            list_neighbours(state, &mut neighbours);
            for new in neighbours.drain(..).filter(|state| seen.insert(state.clone())) {
                budget.claim(state_bytes)?;
                next.push(new);
            }
        }
        if next.is_empty() {
            break;
        }
        layers.push(next.len() as u64);
        layer = next;
    }
    Ok(Census { layers, farthest: layer })
}
