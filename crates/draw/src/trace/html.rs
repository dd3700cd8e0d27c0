//! A page that plays the search back, and on which the tree can be worked by hand.
//!
//! This file gives the data, as `web/trace.js` describes it. The script only shows them.

use itertools::Itertools;
use plyworks_search::trace::{Step, StepKind, number};
use serde_json::{Value, json};

use super::picture_svg::{Geometry, Room};
use super::{Blank, Picture, Practice, window_labels};
use crate::{escape, page};

/// The size of a page's smallest labels. `web/trace.css` sets them larger than they are on paper.
const LETTERING: f64 = 14.0;
const ENLARGEMENT: f64 = 1.25;
/// The widths of the fields to fill in: for a value, for each payoff of a tuple, for α or β.
const VALUE_FIELD: f64 = 46.0;
const PAYOFF: f64 = 30.0;
const WINDOW_FIELD: f64 = 52.0;

impl Picture<'_> {
    /// A page on which the arrow keys step forward and back through the search.
    pub fn html(&self, title: &str) -> String {
        page::scripted("trace", title, "showTrace(host, data)", &self.page_data(title))
    }

    /// What `showTrace` in `trace.js` takes.
    fn page_data(&self, title: &str) -> Value {
        let listing = self.annex.listing.as_ref();
        let mut steps = self.trace.steps.iter().map(|step| self.step_data(step)).collect_vec();
        // A best-first search has no cutoffs: what it skips is known only at the end.
        if let Some(last) = steps.last_mut() {
            last["pruned"] = self.trace.pruned().into();
        }
        json!({
            "title": escape::terminal(title),
            "tree": self.tree_data(),
            "steps": steps,
            "listing": listing.map(|it| json!({ "lines": it.lines, "notes": it.notes })),
            "practice": self.annex.practice.as_ref().map(practice_data),
            "notes": self.annex.notes.iter().map(|note| escape::terminal(note)).collect_vec(),
            "isExercise": self.annex.is_exercise,
        })
    }

    fn tree_data(&self) -> Value {
        let practice = self.annex.practice.as_ref();
        let payoffs = self.trace.nodes.iter().map(|node| node.payoffs.len()).max().unwrap_or(0);
        let value_field = VALUE_FIELD.max(PAYOFF * payoffs as f64);
        let geometry = self.geometry_with(Room {
            enlargement: ENLARGEMENT,
            value: if practice.is_some() { value_field } else { 0.0 },
            window: if practice.is_some_and(|it| it.prunes) { WINDOW_FIELD } else { 0.0 },
        });
        let blank = self.trace.blank();
        let nodes = blank.nodes.iter().enumerate().map(|(id, node)| {
            let (x, y) = geometry.centre(id);
            json!({
                "name": escape::terminal(&node.name),
                "role": node.role.to_string().to_lowercase(),
                "label": escape::terminal(&node.label()),
                "parent": node.parent,
                "children": node.children,
                "x": x,
                "y": y,
            })
        });
        json!({
            "svg": self.bare_svg(&geometry).to_string(),
            "box": frame(&geometry),
            "lettering": LETTERING,
            "fields": { "value": value_field, "window": WINDOW_FIELD },
            "isTyped": self.is_typed,
            "nodes": nodes.collect_vec(),
        })
    }

    fn step_data(&self, step: &Step) -> Value {
        let mut labels = json!({});
        if let Some([alpha, beta]) = step.window.map(window_labels) {
            labels = json!({ "alpha": alpha, "beta": beta });
        }
        if let Some(value) = self.value_after(step) {
            labels["value"] = value.into();
        }
        let rounded = |bound: f64| number((bound * 100.0).round() / 100.0);
        let tags = step.upper_bounds.iter().map(|&(child, bound)| (child, rounded(bound)));
        let lines = self.annex.listing.as_ref().map(|listing| listing.lit(self.trace, step));
        json!({
            "node": step.node,
            "labels": labels,
            "text": escape::terminal(&sentence(step)),
            "pruned": step.pruned,
            "tags": tags.collect_vec(),
            "lines": lines.unwrap_or_default(),
        })
    }

    /// What stands at the step's node afterwards, if that changes.
    fn value_after(&self, step: &Step) -> Option<String> {
        let node = &self.trace.nodes[step.node];
        if node.leaf_number.is_some() {
            // A typed leaf keeps what is written there, whoever's value the step shows.
            let mut leaf = node.clone();
            leaf.visits = Some(step.visits?);
            return Some(leaf.label());
        }
        // A search with a new window starts afresh.
        let is_afresh = step.kind == StepKind::Enter && step.window.is_some();
        Some(step.label()).filter(|label| is_afresh || !label.is_empty())
    }
}

/// The step's text, with the numbers that a table of steps has in other columns.
fn sentence(step: &Step) -> String {
    match (step.kind, step.window.map(window_labels)) {
        (StepKind::Leaf | StepKind::TableHit, _) if step.value.is_some() => {
            format!("{}, worth {}", step.text, step.label())
        }
        (StepKind::Enter, Some([alpha, beta])) => format!("{}, with {alpha}, {beta}", step.text),
        _ => step.text.clone(),
    }
}

/// The part of the picture that holds the tree.
fn frame(geometry: &Geometry) -> Value {
    let (top, (right, bottom)) = (geometry.top() - 24.0, geometry.far_corner());
    json!({ "x": 0, "y": top, "width": right + 16.0, "height": bottom + 30.0 - top })
}

fn practice_data(Practice { questions, prunes, key, sheet }: &Practice) -> Value {
    let blank = |Blank { node, part, name, right, why }: &Blank| {
        let [name, why] = [name, why].map(|text| escape::terminal(text));
        let right = right.iter().map(|text| escape::terminal(text)).collect_vec();
        json!({ "node": node, "part": part.name(), "name": name, "right": right, "why": why })
    };
    let key = key.iter().map(blank).collect_vec();
    json!({ "questions": questions, "prunes": prunes, "key": key, "sheet": sheet })
}
