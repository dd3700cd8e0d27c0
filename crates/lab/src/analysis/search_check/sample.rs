//! The trees on which a search is tried: random ones, and smaller forms of one on which it fails.

use std::fmt;

use fastrand::Rng;
use itertools::Itertools;

#[derive(Clone, PartialEq)]
pub enum Sample {
    Leaf(i32),
    Node(Vec<Sample>),
}

impl Sample {
    /// Its values lie within ±`spread`. Some branches end early.
    pub fn random(depth: u32, spread: i32, rng: &mut Rng) -> Self {
        let child = |rng: &mut Rng| match depth == 1 || rng.u32(..8) == 0 {
            true => Self::Leaf(rng.i32(-spread..=spread)),
            false => Self::random(depth - 1, spread, rng),
        };
        Self::Node((0..rng.u32(1..=3)).map(|_| child(rng)).collect())
    }

    /// The trees that are one step simpler, the smallest first.
    pub fn simpler(&self) -> Vec<Self> {
        let children = match self {
            // Small numbers that are not negative are the easiest to read.
            &Self::Leaf(value) => {
                let rank = |value: i32| (value < 0, value.abs());
                let plainer = (0..=9).chain([-1]).filter(|&other| rank(other) < rank(value));
                return plainer.map(Self::Leaf).collect();
            }
            Self::Node(children) => children,
        };
        let edited = |edit: &dyn Fn(&mut Vec<Self>)| {
            let mut children = children.clone();
            edit(&mut children);
            Self::Node(children)
        };
        let mut trees = self.descendants();
        if children.len() > 1 {
            trees.extend((0..children.len()).map(|at| edited(&|all| _ = all.remove(at))));
        }
        for (at, child) in children.iter().enumerate() {
            trees.extend(child.simpler().iter().map(|new| edited(&|all| all[at] = new.clone())));
        }
        trees
    }

    /// The same with `change` made to every value, which keeps the ties that single changes break.
    pub fn mapped(&self, change: &impl Fn(i32) -> i32) -> Self {
        match self {
            &Self::Leaf(value) => Self::Leaf(change(value)),
            Self::Node(children) => {
                Self::Node(children.iter().map(|it| it.mapped(change)).collect())
            }
        }
    }

    pub fn values(&self) -> Vec<i32> {
        let value = |tree: &Self| if let &Self::Leaf(value) = tree { Some(value) } else { None };
        self.descendants().iter().filter_map(value).collect()
    }

    fn descendants(&self) -> Vec<Self> {
        let Self::Node(children) = self else { return Vec::new() };
        children.iter().flat_map(Self::descendants).chain(children.iter().cloned()).collect()
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leaf(value) => write!(f, "{value}"),
            Self::Node(children) => write!(f, "[{}]", children.iter().join(",")),
        }
    }
}
