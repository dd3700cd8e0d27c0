//! One loop makes five algorithms. They differ only in which node leaves the frontier next.

use super::Puzzle;
use super::frontier::Frontier;
use super::walk::{Found, Walk};

/// Takes the oldest node first, and so finds the path with the fewest steps.
#[doc(alias = "bfs")]
pub fn breadth_first<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    explore(walk, Frontier::queue())
}

/// Takes the newest node first, and so follows one path as far as it goes.
#[doc(alias = "dfs")]
pub fn depth_first<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    explore(walk, Frontier::stack())
}

/// Takes the node that has cost least so far, and so finds the cheapest path.
#[doc(alias = "ucs", alias = "dijkstra")]
pub fn uniform_cost<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    explore(walk, Frontier::least(|node| node.g))
}

/// Takes the node that looks nearest to a goal, whatever it has cost.
pub fn greedy_best_first<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    explore(walk.informed(), Frontier::least(|node| node.h))
}

/// Takes the node whose whole path looks cheapest. With a consistent heuristic, it is.
#[doc(alias = "astar")]
pub fn a_star<P: Puzzle>(walk: &mut Walk<P>) -> Found<P> {
    explore(walk.informed(), Frontier::least(|node| node.g + node.h))
}

fn explore<P: Puzzle>(walk: &mut Walk<P>, mut frontier: Frontier<P>) -> Found<P> {
    walk.start(&mut frontier);
    while let Some(node) = walk.take(&mut frontier)? {
        if walk.is_goal(&node) {
            return Ok(Some(walk.path_to(&node)));
        }
        for child in walk.expand(node, &frontier)? {
            if walk.is_goal_when_generated(&child) {
                return Ok(Some(walk.path_to(&child)));
            }
            walk.add(&mut frontier, child);
        }
    }
    Ok(None)
}
