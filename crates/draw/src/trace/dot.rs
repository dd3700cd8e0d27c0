//! The tree for Graphviz.

use itertools::Itertools;
use plyworks_search::trace::Role;

use super::Picture;
use crate::escape;

impl Picture<'_> {
    /// A graph for `dot`, which lays it out by itself.
    pub fn dot(&self, title: &str) -> String {
        let nodes = (0..self.trace.nodes.len()).map(|node| self.dot_node(node));
        let edges = self.trace.left_to_right().skip(1).map(|node| self.dot_edge(node));
        let notes = self.annex.notes.iter().map(String::as_str);
        format!(
            "digraph search {{\n  label=\"{}\"; labelloc=t; ordering=out; fontname=Helvetica;\n  \
             node [fontname=Helvetica]; edge [fontname=Helvetica, arrowhead=none];\n{}\n}}\n",
            escape::dot(&[title].into_iter().chain(notes).join("\n")),
            nodes.chain(edges).join("\n")
        )
    }

    fn dot_node(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let caption = self.caption(node);
        let shape = match node.role {
            _ if node.leaf_number.is_some() => "box",
            _ if !caption.board.is_empty() => "box, fontname=Courier",
            _ if !node.visited && node.children.is_empty() => "point",
            Role::Max => "house",
            Role::Min => "invhouse",
            _ => "ellipse",
        };
        let heading =
            [caption.name, &caption.value].into_iter().filter(|part| !part.is_empty()).join(": ");
        let window = caption.window.map(|ends| ends.join(" ")).unwrap_or_default();
        let lines = caption.board.iter().chain([&heading, &caption.estimate, &window]);
        let label = escape::dot(&lines.filter(|line| !line.is_empty()).join("\n"));
        let faded = if node.visited { "" } else { ", color=gray60, fontcolor=gray50" };
        format!("  n{id} [shape={shape}, label=\"{label}\"{faded}];")
    }

    fn dot_edge(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let style = match node.visited {
            _ if self.trace.is_pruned(id) => ", style=dashed, color=red3, arrowhead=tee",
            _ if node.on_best_line => ", color=green4, penwidth=3",
            true => "",
            false => ", style=dashed, color=gray60",
        };
        let label = escape::dot(&self.caption(node).edge);
        format!("  n{} -> n{id} [label=\"{label}\"{style}];", node.parent.unwrap_or(0))
    }
}
