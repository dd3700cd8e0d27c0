//! One self-contained page that plays the search back.
//!
//! Each step is a row of an ordinary table, and the script reads the rows. So no text of the user's
//! is ever part of a script.

use itertools::Itertools;
use plyworks_search::trace::Step;

use super::Picture;
use crate::escape::xml;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

impl Picture<'_> {
    /// A page on which the arrow keys step forward and back through the search.
    pub fn html(&self, title: &str) -> String {
        let rows = self
            .trace
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| self.row(step, number))
            .join("\n");
        let (svg, title, steps) = (self.svg_element(title), xml(title), self.trace.steps.len());
        let windows =
            if self.trace.nodes[0].window.is_some() { "" } else { " class=\"no-windows\"" };
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<nav>
<button id="back" title="Left arrow">← Back</button>
<button id="forward" title="Right arrow">Forward →</button>
<input id="slider" type="range" min="0" max="{steps}" value="0" aria-label="Step">
<span id="count"></span>
</nav>
<p id="now" aria-live="polite"></p>
<div id="tree">
{svg}
</div>
<div id="steps"><table{windows}>
<thead><tr><th>step</th><th>node</th><th>α</th><th>β</th><th>value</th><th>what happens</th></tr></thead>
<tbody>
{rows}
</tbody>
</table></div>
<script>
{SCRIPT}</script>
</body>
</html>
"#
        )
    }

    fn row(&self, step: &Step, number: usize) -> String {
        let [alpha, beta] = step.window.map(|window| window.labels()).unwrap_or_default();
        let value = step.value.map(|value| value.to_string()).unwrap_or_default();
        let cells = [
            &number.to_string(),
            &self.trace.nodes[step.node].name,
            &alpha,
            &beta,
            &value,
            &step.text,
        ];
        let cells = cells.map(|cell| format!("<td>{}</td>", xml(cell))).concat();
        format!(
            r#"<tr data-node="{}" data-pruned="{}">{cells}</tr>"#,
            step.node,
            step.pruned.iter().join(" ")
        )
    }
}
