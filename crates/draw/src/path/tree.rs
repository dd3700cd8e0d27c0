//! The search tree. Each pass has a row of its own, and the nodes are numbered as they are taken.

use itertools::Itertools;
use plyworks_search::path::trace::Trace;
use plyworks_search::path::{Fate, Side};

use super::Story;
use super::diagram::{Diagram, Link, Role, Shape};
use crate::trace::Layout;

const GAP: f64 = 10.0;
const BETWEEN_LEVELS: f64 = 38.0;
const BETWEEN_PASSES: f64 = 28.0;

/// The shapes are in the order of the trace's nodes.
pub fn diagram(story: &Story) -> Diagram {
    let trace = story.trace;
    let mut diagram = Diagram { shapes: shapes(story), ..Diagram::default() };
    let level_height =
        diagram.shapes.iter().map(|shape| shape.size().1).fold(0.0, f64::max) + BETWEEN_LEVELS;
    let is_start =
        |&node: &usize| (trace.nodes[node].parent, trace.nodes[node].side) == (None, Side::Forward);
    let bounds = (0..trace.nodes.len()).filter(is_start).chain([trace.nodes.len()]);
    let mut top = 0.0;
    for (first, end) in bounds.tuple_windows() {
        let step = trace.steps.iter().position(|step| step.node == first);
        if let Some(caption) = step.and_then(|step| story.pass(step)) {
            diagram.captions.push(((0.0, top + BETWEEN_PASSES), caption));
            top += BETWEEN_PASSES;
        }
        // Place 0 stands above the roots, to hold them side by side.
        let mut children = vec![Vec::new(); 1 + end - first];
        for node in first..end {
            children[trace.nodes[node].parent.map_or(0, |parent| 1 + parent - first)]
                .push(1 + node - first);
        }
        let shapes = &mut diagram.shapes[first..end];
        let half =
            |place: usize| place.checked_sub(1).map_or(0.0, |node| shapes[node].size().0 / 2.0);
        let children = children.iter().map(Vec::as_slice).collect_vec();
        let layout = Layout::of(&children, GAP, |place| (half(place), half(place)));
        for (shape, place) in shapes.iter_mut().zip(1..) {
            shape.centre =
                (layout.x[place], top + (layout.level[place] as f64 - 0.5) * level_height);
        }
        top += (layout.levels() - 1) as f64 * level_height;
    }
    let children =
        trace.nodes.iter().enumerate().filter_map(|(child, node)| Some((node.parent?, child)));
    diagram.links = children.map(|ends| link(&diagram.shapes, ends)).collect();
    diagram
}

fn shapes(story: &Story) -> Vec<Shape> {
    let trace = story.trace;
    let role = |fate: Fate| if fate.is_added() { Role::Plain } else { Role::Dropped };
    let shape = |(id, node): (usize, &plyworks_search::path::trace::Node)| {
        Shape::new(&node.name, story.figures(id), role(node.fate))
    };
    let mut shapes = trace.nodes.iter().enumerate().map(shape).collect_vec();
    for node in &trace.nodes {
        if let Fate::Replaces(old) = node.fate {
            shapes[old as usize].role = Role::Dropped;
        }
    }
    for (step, number) in trace.steps.iter().zip(1..) {
        (shapes[step.node].role, shapes[step.node].badge) = (Role::Taken, format!("{number}"));
    }
    on_path(trace).into_iter().for_each(|node| shapes[node].role = Role::OnPath);
    shapes
}

/// The nodes of the path that was found: on both sides, if they met.
fn on_path(trace: &Trace) -> Vec<usize> {
    let Some(end) = trace.end else { return Vec::new() };
    let met = &trace.nodes[end];
    let twin = trace.nodes[..end].iter().rposition(|other| {
        other.side != met.side && other.name == met.name && other.fate.is_added()
    });
    std::iter::once(end).chain(twin).flat_map(|node| trace.path(node)).collect()
}

fn link(shapes: &[Shape], ends: (usize, usize)) -> Link {
    let edge =
        |shape: &Shape, sign: f64| (shape.centre.0, shape.centre.1 + sign * shape.size().1 / 2.0);
    let points = vec![edge(&shapes[ends.0], 1.0), edge(&shapes[ends.1], -1.0)];
    Link { ends, points, label: None, is_arrow: false, role: shapes[ends.1].role }
}
