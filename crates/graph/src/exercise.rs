//! Small graphs to search by hand.

use fastrand::Rng;
use itertools::Itertools;
use plyworks_search::sort::InOrder;

/// The nodes stand in columns, from the start to the goal.
const NAMES: [char; 8] = ['S', 'A', 'B', 'C', 'D', 'E', 'F', 'G'];
const GOAL: usize = NAMES.len() - 1;
const COLUMNS: [&[usize]; 4] = [&[0], &[1, 2, 3], &[4, 5, 6], &[GOAL]];

type Edge = (usize, usize, u32);

/// A graph that can be drawn without crossings, and in which a path with the fewest edges is not
/// the cheapest. Its estimates are consistent, only admissible, or neither.
pub fn random(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let is_instructive =
        |edges: &Vec<Edge>| cheapest(edges, NAMES.len())[0] < cheapest(edges, COLUMNS.len() - 1)[0];
    let edges = std::iter::repeat_with(|| edges(&mut rng)).find(is_instructive).unwrap_or_default();
    let estimates = estimates(&cheapest(&edges, NAMES.len()), &edges, &mut rng);

    // Otherwise alphabetical order would always be from top to bottom.
    let mut names = NAMES;
    rng.shuffle(&mut names[1..GOAL]);
    let edges = edges.iter().map(|&(a, b, cost)| format!("{} - {} {cost}", names[a], names[b]));
    let estimates =
        names.iter().zip(estimates).in_order().map(|(name, h)| format!("h({name}) = {h}"));
    ["start: S".into(), "goal: G".into()].into_iter().chain(edges).chain(estimates).join("\n")
}

fn edges(rng: &mut Rng) -> Vec<Edge> {
    let [start, left, right, goal] = COLUMNS;
    let mut pairs = Vec::from_iter(left.iter().map(|&node| (start[0], node)));
    pairs.extend(left.iter().copied().zip(right.iter().copied()));
    for row in 0..left.len() - 1 {
        let rungs = [(left[row], left[row + 1]), (right[row], right[row + 1])];
        let diagonals = [(left[row], right[row + 1]), (left[row + 1], right[row])];
        pairs.extend(rng.choice(rungs));
        pairs.extend(rng.choice(diagonals).filter(|_| rng.bool()));
    }
    let unlinked = rng.usize(..right.len());
    pairs
        .extend(right.iter().filter(|&&node| node != right[unlinked]).map(|&node| (node, goal[0])));
    pairs.into_iter().map(|(a, b)| (a, b, rng.u32(1..=9))).collect()
}

/// The cost from each node to the goal by at most so many edges: Bellman-Ford.
fn cheapest(edges: &[Edge], most_edges: usize) -> [u32; NAMES.len()] {
    let mut costs = std::array::from_fn(|node| if node == GOAL { 0 } else { u32::MAX });
    for _ in 0..most_edges {
        let before: [u32; NAMES.len()] = costs;
        for &(a, b, cost) in edges {
            costs[a] = costs[a].min(before[b].saturating_add(cost));
            costs[b] = costs[b].min(before[a].saturating_add(cost));
        }
    }
    costs
}

fn estimates(costs: &[u32], edges: &[Edge], rng: &mut Rng) -> Vec<u32> {
    let mut estimates = Vec::from_iter(costs.iter().map(|&cost| rng.u32(cost.div_ceil(2)..=cost)));
    match rng.u32(..4) {
        0 => {
            let node = rng.usize(1..GOAL);
            estimates[node] = costs[node] + rng.u32(1..=4);
        }
        // As they are drawn, they are seldom consistent.
        1 => {}
        _ => {
            for &(a, b, cost) in NAMES.iter().flat_map(|_| edges) {
                estimates[a] = estimates[a].min(estimates[b] + cost);
                estimates[b] = estimates[b].min(estimates[a] + cost);
            }
        }
    }
    estimates
}
