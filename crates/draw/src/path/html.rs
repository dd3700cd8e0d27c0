//! A page that plays a search for a path back. This file gives the data, as `web/path.js` describes it.

use itertools::Itertools;
use plyworks_search::path::Side;
use serde_json::{Value, json};

use super::diagram::Diagram;
use super::story::cost;
use super::{Measure, Picture, forms};
use crate::escape::terminal;
use crate::page;
use crate::svg::Element;

/// So many of the states that have been reached are named beside the picture.
const MOST_REACHED: usize = 40;
/// The size that a page takes for that of its own text. The names are smaller, so that more fits.
const LETTERING: f64 = 19.0;

impl Picture<'_> {
    /// A page on which the arrow keys step forward and back through the search.
    pub fn html(&self, title: &str) -> String {
        let (story, trace) = (&self.story, self.trace());
        let is_informed = matches!(story.measure, Measure::H | Measure::Sum);
        let columns = if is_informed { &["node", "g", "h", "f"][..] } else { &["node", "g"] };
        let nodes = trace.nodes.iter().map(|node| {
            let back = if node.side == Side::Backward { " (back)" } else { "" };
            let cells = [terminal(&node.name) + back, cost(node.g), cost(node.h), cost(node.f)];
            let state =
                self.graph.and_then(|it| it.states.iter().position(|(name, _)| *name == node.name));
            json!({ "cells": cells[..columns.len()], "state": state })
        });
        let steps = trace.steps.iter().enumerate().map(|(index, step)| {
            json!({
                "node": step.node,
                "text": terminal(&story.sentences(index)),
                "children": step.children,
                "frontier": step.frontier,
                "reached": story.reached(index, MOST_REACHED).map(|names| terminal(&names)),
                "beginsPass": story.pass(index).is_some(),
            })
        });
        let data = json!({
            "title": terminal(title),
            "graph": self.graph_diagram().map(|diagram| drawing(&diagram, "The graph")),
            "tree": self.tree_diagram().map(|diagram| drawing(&diagram, "The search tree")),
            "columns": columns,
            "nodes": nodes.collect_vec(),
            "roots": trace.nodes.iter().positions(|node| node.parent.is_none()).collect_vec(),
            "steps": steps.collect_vec(),
            "notes": self.notes.iter().map(|note| terminal(note)).collect_vec(),
        });
        page::scripted("path", title, "showPath(host, data)", &data)
    }
}

fn drawing(diagram: &Diagram, name: &str) -> Value {
    let ((x, y), (width, height)) = diagram.frame();
    json!({
        "svg": Element::picture(width, height, name).with(forms::group(diagram)).to_string(),
        "box": { "x": x, "y": y, "width": width, "height": height },
        "lettering": LETTERING,
        "centres": diagram.shapes.iter().map(|it| json!({ "x": it.centre.0, "y": it.centre.1 })).collect_vec(),
        "links": diagram.links.iter().map(|link| link.ends).collect_vec(),
    })
}
