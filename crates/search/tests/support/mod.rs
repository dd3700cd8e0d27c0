//! Random trees, and a minimax for them that shares nothing with the crate.

// Each test file uses its own part of this.
#![allow(dead_code)]

use itertools::Itertools;
use plyworks_search::Search;
use plyworks_search::tree::{Layer, Tree, TreeGame, Values};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
pub enum Plain {
    Leaf(f64),
    Inner(Vec<Plain>),
}

impl Plain {
    pub fn value(&self, layers: &[Layer], depth: usize) -> f64 {
        let children = match self {
            Self::Leaf(value) => return *value,
            Self::Inner(children) => children,
        };
        let values = children.iter().map(|child| child.value(layers, depth + 1));
        match layers[depth % layers.len()] {
            Layer::Max => values.fold(f64::MIN, f64::max),
            Layer::Min => values.fold(f64::MAX, f64::min),
            _ => values.sum::<f64>() / children.len() as f64,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Inner(children) => format!("[{}]", children.iter().map(Self::text).join(",")),
        }
    }

    pub fn tree(&self, layers: &[Layer]) -> Tree {
        Tree::read(&self.text(), layers).unwrap()
    }
}

/// Uneven trees with many equal leaves, from −4 to 4 in halves.
pub fn trees(depth: u32, size: u32) -> impl Strategy<Value = Plain> {
    let leaf = (-8..=8).prop_map(|halves| Plain::Leaf(f64::from(halves) / 2.0));
    let below = leaf.prop_recursive(depth - 1, size, 2, |tree| {
        prop::collection::vec(tree, 1..=3).prop_map(Plain::Inner)
    });
    prop::collection::vec(below, 1..=3).prop_map(Plain::Inner)
}

pub fn layers(kinds: &'static [Layer]) -> impl Strategy<Value = Vec<Layer>> {
    prop::collection::vec(prop::sample::select(kinds), 1..=4)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn search(tree: &Tree) -> Search<TreeGame, Values> {
    Search::new(tree.game().unwrap()).evaluation(Values)
}
