//! What can be settled only when the search is over.

use super::{Role, Trace, Value};
use crate::Window;

/// Follows, from the best move down, the children whose value is their parent's.
pub fn mark_best_line(trace: &mut Trace, best_child: Option<usize>, negamax: bool) {
    let nodes = &mut trace.nodes;
    let Some(mut node) = best_child else { return };
    nodes[0].on_best_line = true;
    loop {
        nodes[node].on_best_line = true;
        let for_max = |node: usize| {
            let value = nodes[node].value?.number();
            Some(if negamax && nodes[node].role == Role::Min { -value } else { value })
        };
        let explains = |&child: &usize| for_max(child).is_some() && for_max(child) == for_max(node);
        let is_exact = |child: usize| matches!(nodes[child].value, Some(Value::Exact(_)));
        let next = nodes[node]
            .children
            .iter()
            .copied()
            .filter(explains)
            .min_by_key(|&child| !is_exact(child));
        match next {
            Some(child) if nodes[node].role != Role::Chance => node = child,
            _ => return,
        }
    }
}

/// Marks the root and these nodes, where the values do not show which line was chosen.
pub fn mark_line(trace: &mut Trace, line: &[usize]) {
    trace.nodes[0].on_best_line = !line.is_empty();
    line.iter().for_each(|&node| trace.nodes[node].on_best_line = true);
}

/// Minimax and the best-first searches pass only infinite windows, which say nothing.
pub fn drop_idle_windows(trace: &mut Trace) {
    let is_narrowed = |window: Window<f64>| window.alpha.is_finite() || window.beta.is_finite();
    if !trace.steps.iter().filter_map(|step| step.window).any(is_narrowed) {
        trace.steps.iter_mut().for_each(|step| step.window = None);
        trace.nodes.iter_mut().for_each(|node| node.window = None);
    }
}
