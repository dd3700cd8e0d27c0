//! Trees from a branching and a list of leaves, given or drawn at random.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Layer, MAX_TREE_DEPTH, MAX_TREE_NODES, Node, NodeId, ROOT, Tree, TreeError};
use super::{Reader, add_child, or_alternating};

impl Tree {
    /// A tree in which each node at level `i` has `branching[i]` children. `leaves` lists the values
    /// from left to right, as in `3 12 ? 8`.
    pub fn from_leaves(
        branching: &[usize],
        leaves: &str,
        layers: &[Layer],
    ) -> Result<Self, TreeError> {
        let reader = Reader { layers: layers.into(), ..Reader::default() };
        reader.tree_of_leaves(branching, leaves, &mut Vec::new())
    }

    /// The same shape, with whole numbers from `values` that the seed decides. So that it can be
    /// searched to any depth, each inner node is estimated by the mean of its children.
    pub fn random(
        branching: &[usize],
        values: RangeInclusive<i32>,
        seed: u64,
        layers: &[Layer],
    ) -> Result<Self, TreeError> {
        if values.is_empty() {
            return Err(TreeError::Bounds("no whole number lies within the bounds".into()));
        }
        let (mut nodes, mut rng) = (skeleton(branching)?, Rng::with_seed(seed));
        for id in (0..nodes.len()).rev() {
            let children = &nodes[id].children;
            let sum: f64 = children.iter().filter_map(|&child| nodes[child as usize].value).sum();
            (nodes[id].value, nodes[id].is_derived) = match children.len() {
                0 => (Some(rng.i32(values.clone()).into()), false),
                count => (Some((sum / count as f64).round()), true),
            };
        }
        Ok(Self::from_nodes(nodes, or_alternating(layers)))
    }
}

impl Reader {
    /// See [`Tree::from_leaves`].
    pub fn tree_of_leaves(
        &self,
        branching: &[usize],
        leaves: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Tree, TreeError> {
        let mut nodes = skeleton(branching)?;
        let (values, wanted) = (self.leaves(leaves, warnings)?, branching.iter().product());
        if values.len() != wanted {
            return Err(TreeError::LeafCount { wanted, given: values.len() });
        }
        for (leaf, given) in nodes.iter_mut().filter(|node| node.children.is_empty()).zip(values) {
            let Node { parent, place, depth, .. } = *leaf;
            *leaf = Node { parent, place, depth, odds: None, ..given };
        }
        self.finish(nodes)
    }
}

fn skeleton(branching: &[usize]) -> Result<Vec<Node>, TreeError> {
    fn grow(nodes: &mut Vec<Node>, parent: NodeId, branching: &[usize]) -> Option<()> {
        let Some((&children, below)) = branching.split_first() else { return Some(()) };
        (0..children).try_for_each(|_| {
            let child = add_child(nodes, parent, Node::default())?;
            grow(nodes, child, below)
        })
    }

    if branching.is_empty() || branching.contains(&0) {
        return Err(TreeError::NoBranching);
    }
    let size = branching
        .iter()
        .rev()
        .fold(1_usize, |below, &width| width.saturating_mul(below).saturating_add(1));
    if size > MAX_TREE_NODES || branching.len() > MAX_TREE_DEPTH {
        return Err(TreeError::TooLarge);
    }
    let mut nodes = Vec::with_capacity(size);
    nodes.push(Node::default());
    grow(&mut nodes, ROOT, branching).ok_or(TreeError::TooLarge)?;
    Ok(nodes)
}
