//! The graph, with its start to the left of its goal.

use itertools::Itertools;
use plyworks_search::path::Edge;
use plyworks_search::path::trace::Trace;

use super::diagram::{Diagram, Link, Point, Role, Shape};
use super::story::cost;
use super::{Graph, spread};

/// Room between two boxes for the cost of an edge.
const CLEARANCE: (f64, f64) = (48.0, 40.0);
const SHORTEST_EDGE: f64 = 110.0;
/// The distance of each of two opposite arrows from the line between the centres.
const ASIDE: f64 = 7.0;
const LOOP: f64 = 30.0;

/// The shapes are in the order of the graph's states.
pub fn diagram(graph: &Graph, trace: &Trace, path: &[String]) -> Diagram {
    let mut shapes = shapes(graph, &trace.order(), path);
    let pairs = graph.edges.iter().map(|edge| (edge.from.min(edge.to), edge.from.max(edge.to)));
    let pairs = pairs.filter(|(a, b)| a != b).unique().collect_vec();
    let places = spread::places(shapes.len(), &pairs, graph.goals.first().copied());
    let room = |(a, b): (usize, usize)| {
        let ((wa, ha), (wb, hb)) = (shapes[a].size(), shapes[b].size());
        let across = ((wa + wb) / 2.0 + CLEARANCE.0) / (places[a].0 - places[b].0).abs();
        across.min(((ha + hb) / 2.0 + CLEARANCE.1) / (places[a].1 - places[b].1).abs())
    };
    let scale = (0..shapes.len()).tuple_combinations().map(room).fold(SHORTEST_EDGE, f64::max);
    let scale = scale.min(4.0 * SHORTEST_EDGE);
    shapes.iter_mut().zip(places).for_each(|(shape, (x, y))| shape.centre = (x * scale, y * scale));

    let has_costs = graph.edges.iter().any(|edge| edge.cost != 1.0);
    let is_on_path = |from: usize, to: usize| {
        path.iter()
            .tuple_windows()
            .any(|(a, b)| (a, b) == (&graph.states[from].0, &graph.states[to].0))
    };
    let link = |&Edge { from, to, cost: own, .. }: &Edge<f64>| {
        let back = graph.edges.iter().find(|edge| (edge.from, edge.to) == (to, from) && from != to);
        let is_two_way = back.is_some_and(|back| back.cost == own);
        let aside = if back.is_some() && !is_two_way { ASIDE } else { 0.0 };
        let (points, middle) = route(&shapes[from], &shapes[to], aside);
        let is_used = is_on_path(from, to) || is_two_way && is_on_path(to, from);
        (!is_two_way || from < to).then(|| Link {
            ends: (from, to),
            points,
            label: has_costs.then(|| (middle, cost(own))),
            is_arrow: !is_two_way,
            role: if is_used { Role::OnPath } else { Role::Plain },
        })
    };
    Diagram { links: graph.edges.iter().filter_map(link).collect(), shapes, captions: Vec::new() }
}

fn shapes(graph: &Graph, taken: &[&str], path: &[String]) -> Vec<Shape> {
    let has_estimates = graph.states.iter().any(|&(_, h)| h != 0.0);
    let shape = |(place, (name, h)): (usize, &(String, f64))| {
        let role = match () {
            _ if path.contains(name) => Role::OnPath,
            _ if taken.contains(&name.as_str()) => Role::Taken,
            _ => Role::Plain,
        };
        let is_goal = graph.goals.contains(&place);
        let words = [
            (place == 0, "start".into()),
            (is_goal, "goal".into()),
            (has_estimates, format!("h={}", cost(*h))),
        ];
        let figures =
            words.into_iter().filter_map(|(is_shown, word)| is_shown.then_some(word)).join(", ");
        Shape { is_goal, ..Shape::new(name, figures, role) }
    };
    graph.states.iter().enumerate().map(shape).collect()
}

/// The points of an edge, and where its cost goes.
fn route(from: &Shape, to: &Shape, aside: f64) -> (Vec<Point>, Point) {
    let ((x, y), (dx, dy)) =
        (from.centre, (to.centre.0 - from.centre.0, to.centre.1 - from.centre.1));
    let length = dx.hypot(dy);
    if length == 0.0 {
        let (bottom, side) = (y + from.size().1 / 2.0, LOOP / 3.0);
        let points = [(-side, 0.0), (-side, LOOP), (side, LOOP), (side, 0.0)];
        return (points.map(|(dx, dy)| (x + dx, bottom + dy)).into(), (x, bottom + LOOP));
    }
    let shifted = |(x, y): Point, by: f64| (x + dy / length * by, y - dx / length * by);
    let a = from.border(shifted(from.centre, aside), (dx, dy));
    let b = to.border(shifted(to.centre, aside), (-dx, -dy));
    // Off the middle, so that the costs of two edges that cross there stay apart.
    let share = 0.45;
    (vec![a, b], shifted((a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share), aside))
}
