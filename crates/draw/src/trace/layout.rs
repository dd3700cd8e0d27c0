//! Where each node goes: subtrees side by side, and a parent over the middle of its children.

use plyworks_search::trace::Trace;

pub struct Layout {
    /// The middle of each node, from the left edge.
    pub x: Vec<f64>,
    /// Each node's distance from the root, in levels.
    pub level: Vec<usize>,
    pub width: f64,
}

impl Layout {
    /// `reach` says how far a node and its labels extend to the left and to the right of its middle.
    pub fn new(trace: &Trace, gap: f64, reach: impl Fn(usize) -> (f64, f64)) -> Self {
        Self::of(&Vec::from_iter(trace.nodes.iter().map(|node| &node.children[..])), gap, reach)
    }

    /// The same for any tree, given each node's children. Node 0 is the root.
    pub fn of(nodes: &[&[usize]], gap: f64, reach: impl Fn(usize) -> (f64, f64)) -> Self {
        // Children come after their parent, so backwards is from the leaves up.
        let (mut offsets, mut spans) = (vec![0.0; nodes.len()], vec![(0.0, 0.0); nodes.len()]);
        for (id, &children) in nodes.iter().enumerate().rev() {
            let mut end = -gap;
            for &child in children {
                // Families stand further apart than siblings.
                let extra = if nodes[child].is_empty() || end < 0.0 { 0.0 } else { gap };
                offsets[child] = end + gap + extra + spans[child].0;
                end = offsets[child] + spans[child].1;
            }
            let ends = children.first().zip(children.last());
            let middle = ends.map_or(0.0, |(&first, &last)| {
                f64::midpoint(offsets[first], offsets[last]).floor()
            });
            children.iter().for_each(|&child| offsets[child] -= middle);
            let (left, right) = reach(id);
            spans[id] = (left.max(middle), right.max(end - middle));
        }

        let (mut x, mut level) = (vec![spans[0].0; nodes.len()], vec![0; nodes.len()]);
        for (parent, &children) in nodes.iter().enumerate() {
            for &id in children {
                (x[id], level[id]) = (x[parent] + offsets[id], level[parent] + 1);
            }
        }
        Self { x, level, width: spans[0].0 + spans[0].1 }
    }

    pub fn levels(&self) -> usize {
        self.level.iter().max().map_or(0, |deepest| deepest + 1)
    }
}
