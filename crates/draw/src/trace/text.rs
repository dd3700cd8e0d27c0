//! The tree in a terminal, from the top down if that fits.

use itertools::Itertools;
use plyworks_search::trace::{Node, Value};

use super::Picture;
use super::layout::Layout;
use crate::{escape, to_ascii};

const TERMINAL_WIDTH: usize = 100;
/// Room for `CHANCE` at the left.
const MARGIN: usize = 8;

/// The characters for the lines, in one of two alphabets.
pub struct Pen {
    pub pruned: char,
    pub best: char,
    pub stem: char,
    pub rule: char,
    /// By whether the junction also joins the parent, and then by place: only, first, between, last.
    junctions: [[char; 4]; 2],
    up: char,
    pub branch: [&'static str; 2],
}

const UNICODE: Pen = Pen {
    pruned: '╳',
    best: '┃',
    stem: '│',
    rule: '─',
    junctions: [['│', '┌', '┬', '┐'], ['│', '├', '┼', '┤']],
    up: '┴',
    branch: ["├", "└"],
};
const ASCII: Pen = Pen {
    pruned: 'X',
    best: '*',
    stem: '|',
    rule: '-',
    junctions: [['|', '+', '+', '+']; 2],
    up: '+',
    branch: ["+", "`"],
};

impl Picture<'_> {
    /// For a terminal, with a line that explains the marks. A wide tree is drawn as an outline.
    pub fn text(&self, ascii: bool) -> String {
        let pen = if ascii { &ASCII } else { &UNICODE };
        let spell = |text: String| escape::terminal(&if ascii { to_ascii(&text) } else { text });
        let blocks = self
            .trace
            .nodes
            .iter()
            .map(|node| self.block(node).into_iter().map(spell).collect_vec())
            .collect_vec();
        let reach = |node: usize| {
            let width = blocks[node].iter().map(|line| line.chars().count()).max().unwrap_or(1);
            ((width / 2) as f64, width.div_ceil(2) as f64)
        };
        let layout = Layout::new(self.trace, 2.0, reach);
        // Some scripts take two columns a character, which only the outline can bear.
        let fits = MARGIN + layout.width as usize <= TERMINAL_WIDTH
            && self
                .trace
                .nodes
                .iter()
                .all(|node| node.name.chars().all(|c| c < '\u{1100}' || c == '…'));
        let (tree, best) = if fits {
            (self.top_down(&layout, &blocks, pen), pen.best)
        } else {
            (spell(self.outline(pen)), '*')
        };

        let has_pruned = !self.trace.pruned().is_empty();
        let legend = [
            (self.trace.nodes[0].on_best_line, format!("{best} best play")),
            (has_pruned, format!("{} not searched", pen.pruned)),
        ];
        match legend.into_iter().filter_map(|(applies, text)| applies.then_some(text)).join("    ")
        {
            legend if legend.is_empty() => tree,
            legend => format!("{tree}\n\n{legend}"),
        }
    }

    /// The lines of text that stand for a node.
    fn block(&self, node: &Node) -> Vec<String> {
        let caption = self.caption(node);
        let is_plain = node.leaf_number.is_some() || matches!(node.value, Some(Value::Exact(_)));
        let equals = if is_plain && !caption.name.is_empty() { "=" } else { "" };
        let label = format!("{}{equals}{}", caption.name, caption.value);
        let lines = [caption.edge]
            .into_iter()
            .chain(caption.board.iter().cloned())
            .chain([label, caption.estimate]);
        lines.filter(|line| !line.is_empty()).collect()
    }

    fn top_down(&self, layout: &Layout, blocks: &[Vec<String>], pen: &Pen) -> String {
        let column = |node: usize| MARGIN + layout.x[node] as usize;
        let blank = || vec![' '; MARGIN + layout.width as usize + 1];
        let mut lines = Vec::new();
        for (level, role) in self.level_roles(&layout.level).into_iter().enumerate() {
            let nodes = (0..blocks.len()).filter(|&node| layout.level[node] == level).collect_vec();
            if level > 0 {
                let (mut forks, mut stems) = (blank(), blank());
                for parent in
                    nodes.iter().filter_map(|&node| self.trace.nodes[node].parent).unique()
                {
                    let children = self.trace.nodes[parent]
                        .children
                        .iter()
                        .map(|&child| column(child))
                        .collect_vec();
                    draw_fork(&mut forks, column(parent), &children, pen);
                }
                nodes.iter().for_each(|&node| stems[column(node)] = self.stem(node, pen));
                lines.extend([forks, stems]);
            }
            for row in 0..nodes.iter().map(|&node| blocks[node].len()).max().unwrap_or(0) {
                let mut line = blank();
                if let (0, Some(role)) = (row, role) {
                    write(&mut line, 0, &role.to_string());
                }
                for (&node, text) in
                    nodes.iter().filter_map(|node| Some(node).zip(blocks[*node].get(row)))
                {
                    write(&mut line, column(node) - text.chars().count() / 2, text);
                }
                lines.push(line);
            }
        }
        lines.iter().map(|line| String::from_iter(line).trim_end().to_owned()).join("\n")
    }

    fn stem(&self, node: usize, pen: &Pen) -> char {
        match &self.trace.nodes[node] {
            _ if self.trace.is_pruned(node) => pen.pruned,
            node if node.on_best_line => pen.best,
            _ => pen.stem,
        }
    }
}

fn draw_fork(line: &mut [char], parent: usize, children: &[usize], pen: &Pen) {
    let (Some(&first), Some(&last)) = (children.first(), children.last()) else { return };
    line[first..=last].fill(pen.rule);
    line[parent] = pen.up;
    for &child in children {
        let place =
            usize::from(child != first) * 2 + usize::from((child == first) != (child == last));
        line[child] = pen.junctions[usize::from(child == parent)][place];
    }
}

fn write(line: &mut [char], start: usize, text: &str) {
    line[start..].iter_mut().zip(text.chars()).for_each(|(cell, c)| *cell = c);
}
