//! The tree in a terminal as an outline, one node a line, which fits however wide the tree is.

use itertools::Itertools;

use super::Picture;
use super::text::Pen;

/// A board with more squares would swamp its line.
const MOST_SQUARES: usize = 25;

impl Picture<'_> {
    pub(super) fn outline(&self, pen: &Pen) -> String {
        let mut lines = vec![self.line(0)];
        self.add_children(0, "", pen, &mut lines);
        lines.join("\n")
    }

    fn add_children(&self, parent: usize, indent: &str, pen: &Pen, lines: &mut Vec<String>) {
        // A game's pruned moves share a line: nothing else is known of them.
        let children = self.trace.nodes[parent].children.iter().copied();
        let (shown, skipped): (Vec<_>, Vec<_>) =
            children.partition(|&child| self.is_typed || self.trace.nodes[child].visited);
        for (place, &child) in shown.iter().enumerate() {
            let is_last = place + 1 == shown.len() && skipped.is_empty();
            let mark = match &self.trace.nodes[child] {
                _ if self.trace.is_pruned(child) => pen.pruned,
                node if node.on_best_line => '*',
                _ => pen.rule,
            };
            lines.push(format!(
                "{indent}{}{}{mark} {}",
                pen.branch[usize::from(is_last)],
                pen.rule,
                self.line(child)
            ));
            self.add_children(
                child,
                &format!("{indent}{}   ", if is_last { ' ' } else { pen.stem }),
                pen,
                lines,
            );
        }
        if !skipped.is_empty() {
            let moves = skipped.iter().map(|&child| &self.trace.nodes[child].last_move).join(" ");
            let mark =
                if self.trace.is_sampled { " untried:".into() } else { pen.pruned.to_string() };
            lines.push(format!("{indent}{}{}{mark} {moves}", pen.branch[1], pen.rule));
        }
    }

    fn line(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let caption = self.caption(node);
        let name = if self.is_typed || id == 0 { node.name.clone() } else { String::new() };
        let is_small = caption.board.iter().map(String::len).sum::<usize>() <= MOST_SQUARES;
        let board = if is_small { caption.board.join("/") } else { String::new() };
        let role = if node.children.is_empty() { String::new() } else { node.role.to_string() };
        [caption.edge, name, board, role, caption.value, caption.estimate]
            .iter()
            .filter(|part| !part.is_empty())
            .join("  ")
    }
}
