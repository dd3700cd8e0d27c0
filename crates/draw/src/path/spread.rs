//! Places the nodes of a small graph by stress majorization: each pair stands about as far apart as
//! it is in edges. That has local minima, so it is tried from several starts.

use itertools::Itertools;

use super::diagram::Point;

const ATTEMPTS: usize = 24;
const ROUNDS: usize = 60;
/// An edge this near to a node that is not its end seems to touch it.
const NEAR: f64 = 0.3;

/// An edge has about the length 1. Node 0 is to the left of the goal.
pub fn places(nodes: usize, edges: &[(usize, usize)], goal: Option<usize>) -> Vec<Point> {
    let distances = distances(nodes, edges);
    let attempts = (0..ATTEMPTS).map(|attempt| relaxed(scattered(nodes, attempt), &distances));
    // Mirror images differ only by rounding, which must not decide: it varies between systems.
    let fault =
        |places: &Vec<Point>| (clashes(places, edges), (stress(places, &distances) * 100.0) as u64);
    turned(attempts.min_by_key(fault).unwrap_or_default(), goal)
}

/// Floyd-Warshall. Parts that are not connected count as a little further apart than any others.
fn distances(nodes: usize, edges: &[(usize, usize)]) -> Vec<Vec<f64>> {
    let mut table = vec![vec![f64::INFINITY; nodes]; nodes];
    (0..nodes).for_each(|node| table[node][node] = 0.0);
    edges.iter().for_each(|&(a, b)| (table[a][b], table[b][a]) = (1.0, 1.0));
    for (via, a, b) in itertools::iproduct!(0..nodes, 0..nodes, 0..nodes) {
        table[a][b] = table[a][b].min(table[a][via] + table[via][b]);
    }
    let farthest =
        table.iter().flatten().copied().filter(|far| far.is_finite()).fold(1.0, f64::max);
    table.iter_mut().flatten().for_each(|distance| *distance = distance.min(farthest + 0.5));
    table
}

/// The nodes on a spiral, with another angle between them at each attempt.
fn scattered(nodes: usize, attempt: usize) -> Vec<Point> {
    let turn = 2.4 + 0.71 * attempt as f64;
    let place = |node: f64| ((turn * node).cos() * node.sqrt(), (turn * node).sin() * node.sqrt());
    (1..=nodes).map(|node| place(node as f64)).collect()
}

/// Moves each node in turn to the weighted mean of where the others want it.
fn relaxed(mut places: Vec<Point>, distances: &[Vec<f64>]) -> Vec<Point> {
    for (_, node) in itertools::iproduct!(0..ROUNDS, 0..places.len()) {
        let (mut sum, mut weights) = ((0.0, 0.0), 0.0);
        for (&other, &wanted) in
            places.iter().zip(&distances[node]).filter(|(_, wanted)| **wanted > 0.0)
        {
            let (weight, stretch) =
                (1.0 / (wanted * wanted), wanted / apart(places[node], other).max(1e-6));
            sum.0 += weight * (other.0 + stretch * (places[node].0 - other.0));
            sum.1 += weight * (other.1 + stretch * (places[node].1 - other.1));
            weights += weight;
        }
        if weights > 0.0 {
            places[node] = (sum.0 / weights, sum.1 / weights);
        }
    }
    places
}

fn stress(places: &[Point], distances: &[Vec<f64>]) -> f64 {
    let strain =
        |(a, b): (usize, usize)| (apart(places[a], places[b]) / distances[a][b] - 1.0).powi(2);
    (0..places.len()).tuple_combinations().map(strain).sum()
}

/// The edges that cross, and worse, those that pass through a node.
fn clashes(places: &[Point], edges: &[(usize, usize)]) -> usize {
    let side = |(a, b): (usize, usize), node: usize| {
        let (a, b, c) = (places[a], places[b], places[node]);
        ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)) / apart(a, b)
    };
    let parts = |one, (a, b): (usize, usize)| side(one, a) * side(one, b) < -1e-9;
    let crossings = edges
        .iter()
        .tuple_combinations()
        .filter(|&(&one, &other)| parts(one, other) && parts(other, one));
    let is_passed = |&(&(a, b), node): &(&(usize, usize), usize)| {
        let is_between = [a, b]
            .iter()
            .all(|&end| apart(places[end], places[node]) < apart(places[a], places[b]));
        is_between && side((a, b), node).abs() < NEAR
    };
    crossings.count() + 3 * itertools::iproduct!(edges, 0..places.len()).filter(is_passed).count()
}

/// Turned so that its long axis lies flat, and mirrored if the goal is to the left of the start.
fn turned(places: Vec<Point>, goal: Option<usize>) -> Vec<Point> {
    let mean =
        |of: &dyn Fn(&Point) -> f64| places.iter().map(of).sum::<f64>() / places.len() as f64;
    let (mx, my) = (mean(&|p| p.0), mean(&|p| p.1));
    let skew = mean(&|p| (p.0 - mx) * (p.1 - my));
    let angle = (2.0 * skew).atan2(mean(&|p| (p.0 - mx).powi(2) - (p.1 - my).powi(2))) / 2.0;
    let (sin, cos) = angle.sin_cos();
    let flat = places.iter().map(|&(x, y)| (x * cos + y * sin, y * cos - x * sin)).collect_vec();
    let sign = if goal.is_some_and(|goal| flat[goal].0 < flat[0].0) { -1.0 } else { 1.0 };
    flat.into_iter().map(|(x, y)| (sign * x, y)).collect()
}

fn apart(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}
