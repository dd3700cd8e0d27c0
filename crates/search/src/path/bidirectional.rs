//! Two small searches in place of a large one.

use super::frontier::Frontier;
use super::walk::{Found, Walk};
use super::{Path, Reversible};

/// Uniform-cost search from the start and from the goals by turns. It finds the cheapest path.
pub fn bidirectional<P: Reversible>(walk: &mut Walk<P>) -> Found<P> {
    let mut forward = Frontier::least(|node| node.g);
    let mut backward = Frontier::least(|node| node.g).backward();
    let mut best: Option<Path<_, _>> = walk.start_at_both_ends(&mut forward, &mut backward);
    while let (Some(ahead), Some(behind)) = (walk.next_g(&mut forward), walk.next_g(&mut backward))
    {
        // The first meeting need not be the best. But any new one costs at least this much.
        if best.as_ref().is_some_and(|best| best.cost <= ahead + behind) {
            break;
        }
        let frontier = if ahead <= behind { &mut forward } else { &mut backward };
        let Some(node) = walk.take(frontier)? else { break };
        for child in walk.expand_either_way(node, frontier)? {
            best = walk.cheaper_meeting(&child, best.as_ref()).or(best);
            walk.add(frontier, child);
        }
    }
    Ok(best)
}
