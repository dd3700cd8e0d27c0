//! Depth-first search again and again, each time a little further. It keeps only the current path
//! and the siblings along it, and pays for that by repeating its work.

use super::frontier::Frontier;
use super::walk::{Found, Walk};
use super::{Cost, Puzzle};

/// Searches to depth 0, then 1, then 2, and so finds the path with the fewest steps.
#[doc(alias = "iddfs")]
pub fn iterative_deepening<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    for limit in 0.. {
        let (mut frontier, mut goes_deeper) = (Frontier::stack(), false);
        walk.start_pass(&mut frontier, limit.into());
        while let Some(node) = walk.take(&mut frontier)? {
            if walk.is_goal(&node) {
                return Ok(Some(walk.path_to(&node)));
            } else if node.depth == limit {
                goes_deeper |= walk.cut_off(&node);
                continue;
            }
            for child in walk.expand(node, &frontier)? {
                if walk.is_goal_when_generated(&child) {
                    return Ok(Some(walk.path_to(&child)));
                }
                walk.add(&mut frontier, child);
            }
        }
        if !goes_deeper {
            break;
        }
    }
    Ok(None)
}

/// Searches as far as g + h stays within a bound, and then raises the bound to the least that went
/// beyond it. With an admissible heuristic, it finds the cheapest path.
#[doc(alias = "idastar")]
pub fn ida_star<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    let mut next_bound = Some(walk.informed().estimate_at_start());
    while let Some(bound) = next_bound.take() {
        let mut frontier = Frontier::stack();
        walk.start_pass(&mut frontier, bound.to_f64());
        while let Some(node) = walk.take(&mut frontier)? {
            if walk.is_goal(&node) {
                return Ok(Some(walk.path_to(&node)));
            }
            for child in walk.expand(node, &frontier)? {
                let f = child.g + child.h;
                if walk.is_goal_when_generated(&child) {
                    return Ok(Some(walk.path_to(&child)));
                } else if f <= bound {
                    walk.add(&mut frontier, child);
                } else if walk.put_off(child) {
                    next_bound = Some(next_bound.map_or(f, |least| least.min(f)));
                }
            }
        }
    }
    Ok(None)
}
