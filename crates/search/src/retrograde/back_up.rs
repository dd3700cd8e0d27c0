//! Retrograde analysis itself, on a graph that is known in full.

use std::collections::VecDeque;

use super::Value;
use super::graph::Node;
use crate::Outcome;

/// A position is won as soon as one move wins, and lost once all its moves lose. The queue is in
/// order of distance, so the first move that wins is the quickest, and the last that loses the slowest.
pub(super) fn back_up(nodes: &[Node]) -> Vec<Value> {
    let at_first = |node: &Node| node.outcome.map_or(Value::Draw, Value::from);
    let mut values: Vec<_> = nodes.iter().map(at_first).collect();
    let mut open_moves: Vec<_> = nodes.iter().map(|node| node.moves).collect();
    let mut queue: VecDeque<_> = (0..nodes.len()).filter(|&n| values[n] != Value::Draw).collect();

    while let Some(child) = queue.pop_front() {
        for &parent in &nodes[child].predecessors {
            let value = values[child].before_move(nodes[parent].to_move != nodes[child].to_move);
            open_moves[parent] -= 1;
            let decides = value.outcome() == Outcome::Win || open_moves[parent] == 0;
            if decides && values[parent] == Value::Draw {
                values[parent] = value;
                queue.push_back(parent);
            }
        }
    }
    values
}
