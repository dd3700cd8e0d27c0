//! Game trees given outright, as on an exercise sheet.
//!
//! ```text
//! [[3,12,8],[2,4,6],[14,5,2]]      brackets, parentheses or braces; commas, semicolons or spaces
//! A[B[x=3, 12], C=5[2, ?]]         names, an estimate on an inner node, a leaf left unknown
//! [0.7: [9,10], 3/10: [9,7]]       the odds of a chance node's children
//! min(max(4,9), max(2,7))          nodes that say who moves
//! ```
//!
//! JSON, Python's dictionaries and constructors, Lisp, adjacency lists and indented text are read too.

mod build;
mod game;
mod maxn;
mod read;
mod reorder;
mod syntax_error;
mod write;

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

pub use game::{ChanceTree, TreeGame, Values};
#[doc(hidden)]
pub use maxn::Maxn;
#[doc(hidden)]
pub use read::{Reader, Totals, read_number};
pub use syntax_error::SyntaxError;

use rustc_hash::FxHashSet;

use crate::sort;
use crate::{Player, Real, Window};

/// The most levels below the root of a tree.
pub const MAX_TREE_DEPTH: usize = 200;
/// The most nodes in a tree.
pub const MAX_TREE_NODES: usize = 2_000_000;

/// Who moves at one level of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// The first player, who wants high values.
    Max,
    /// The second player, who wants low values.
    Min,
    /// A child is drawn at random.
    Chance,
}

impl Layer {
    fn name(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Chance => "chance",
        }
    }
}

/// A game tree with a number on each leaf. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The root first, and each node after its parent.
    nodes: Arc<Vec<Node>>,
    /// Never empty; repeats down the tree.
    layers: Arc<[Layer]>,
    /// The least and the most that a leaf can be.
    bounds: Option<Window<Real>>,
    /// Whether some node says itself that chance moves there.
    has_chance_role: bool,
    /// The number of payoffs on each leaf, if leaves are tuples.
    players: Option<u8>,
    /// The name that stands for the value of some leaves.
    unknown: Option<Arc<str>>,
    statistics: Option<Totals>,
}

type NodeId = u32;
const ROOT: NodeId = 0;

#[derive(Clone, Debug, Default)]
struct Node {
    children: Vec<NodeId>,
    parent: NodeId,
    /// Its place among its siblings as first written, from 1. Reordering leaves it alone.
    place: u32,
    depth: u8,
    /// A leaf's value, or an inner node's estimate.
    value: Option<f64>,
    /// An estimate that was worked out for a random tree, and is not shown.
    is_derived: bool,
    odds: Option<f64>,
    name: Option<Box<str>>,
    /// A leaf's number from the left, from 1. For an inner node without a name, its letter's.
    number: u32,
    /// Who moves here, where the text says so and no layers are given.
    role: Option<Layer>,
    /// With several players, what each gets at a leaf. The first is also its `value`.
    payoffs: Box<[f64]>,
    /// With several players, whose turn it is.
    mover: u8,
    /// Whether the leaf is written as the tree's unknown.
    is_unknown: bool,
    statistics: Option<Statistics>,
}

/// The playouts that Monte Carlo tree search has made through a node, as they are written.
#[derive(Clone, Copy, Debug)]
struct Statistics {
    total: f64,
    visits: u32,
}

impl Statistics {
    const MOST_VISITS: u32 = 1_000_000;
}

/// Why a tree cannot be made, or used as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The text is not a tree.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The tree would be too deep or have too many nodes.
    #[error("a tree may have at most {MAX_TREE_DEPTH} levels and {MAX_TREE_NODES} nodes")]
    TooLarge,
    /// A level has no children, or there is no level.
    #[error("each level of a tree needs a branching of at least 1")]
    NoBranching,
    /// The list of leaves does not fill the tree.
    #[error("that branching makes {wanted} leaves, but {given} are given")]
    #[non_exhaustive]
    LeafCount {
        /// The product of the branchings.
        wanted: usize,
        /// The length of the list.
        given: usize,
    },
    /// The bounds are the wrong way round, or a number lies outside them.
    #[error("{0}")]
    Bounds(String),
    /// The tree has chance nodes, where minimax and its relatives have no meaning.
    #[error("this tree has chance nodes, which only expectiminimax can search")]
    HasChance,
    /// A value is needed that the tree does not give.
    #[error("{0}")]
    Unknown(String),
}

impl Tree {
    /// Reads a tree whose levels belong to `layers` in turn; with none, to MAX and MIN, unless
    /// its nodes say who moves.
    pub fn read(text: &str, layers: &[Layer]) -> Result<Self, TreeError> {
        Reader { layers: layers.into(), ..Reader::default() }.tree(text, &mut Vec::new())
    }

    /// Promises that every value lies in the range, as an exercise may, which lets a search prune more.
    /// One end may be infinite.
    pub fn with_bounds(mut self, range: RangeInclusive<f64>) -> Result<Self, TreeError> {
        let (&least, &most) = (range.start(), range.end());
        if !((least.is_finite() || most.is_finite()) && least < most) {
            return Err(TreeError::Bounds(
                "the bounds must be two numbers, the smaller first".into(),
            ));
        }
        if let Some((id, value)) = self
            .ids()
            .find_map(|id| Some(id).zip(self.node(id).value.filter(|value| !range.contains(value))))
        {
            let node = self.describe(id);
            return Err(TreeError::Bounds(format!(
                "{node} is {value}, outside the bounds {least}..{most}"
            )));
        }
        self.bounds = Some(Window { alpha: Real::of(least), beta: Real::of(most) });
        Ok(self)
    }

    /// The same nodes, with the levels given to `layers` in turn.
    pub fn with_layers(&self, layers: &[Layer]) -> Self {
        let mut tree =
            Self { layers: or_alternating(layers), has_chance_role: false, ..self.clone() };
        if tree.nodes.iter().any(|node| node.role.is_some()) {
            Arc::make_mut(&mut tree.nodes).iter_mut().for_each(|node| node.role = None);
        }
        tree
    }

    /// Gives the turns to so many players, one after another. Chance takes none.
    fn with_players(mut self, players: u8) -> Self {
        for id in self.ids().skip(1) {
            let parent = self.node(id).parent;
            let has_moved = u8::from(self.layer(parent) != Layer::Chance);
            let mover = (self.node(parent).mover + has_moved) % players.max(1);
            Arc::make_mut(&mut self.nodes)[id as usize].mover = mover;
        }
        Self { players: Some(players), ..self }
    }

    /// The tree below the root's child at this place, from 1. Its nodes keep their names.
    pub fn subtree(&self, place: u32) -> Option<Self> {
        let top =
            *self.node(ROOT).children.iter().find(|&&child| self.node(child).place == place)?;
        Some(self.below(top))
    }

    /// In written order, a subtree's nodes follow its top without a gap.
    fn descendants(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let is_below = move |&id: &NodeId| self.node(id).depth > self.node(top).depth;
        (top + 1..self.nodes.len() as NodeId).take_while(is_below)
    }

    fn below(&self, top: NodeId) -> Self {
        if top == ROOT {
            return self.clone();
        }
        let levels = self.node(top).depth;
        let below = self.descendants(top).map(|id| self.node(id));
        let moved = |node: &Node| Node {
            children: node.children.iter().map(|child| child - top).collect(),
            parent: node.parent.saturating_sub(top),
            depth: node.depth - levels,
            ..node.clone()
        };
        let root = Node { odds: None, ..moved(self.node(top)) };
        let nodes = Arc::new([root].into_iter().chain(below.map(moved)).collect());
        let layers = self.layers.iter().copied().cycle().skip(levels.into());
        Self { nodes, layers: layers.take(self.layers.len()).collect(), ..self.clone() }
    }

    /// The bounds promised for the values, as the least and the most.
    pub fn bounds(&self) -> Option<(Real, Real)> {
        self.bounds.map(|bounds| (bounds.alpha, bounds.beta))
    }

    /// The number of payoffs on each leaf, if leaves are tuples.
    pub fn players(&self) -> Option<u8> {
        self.players
    }

    /// With several players, the place in the payoffs of the one who moves at the root.
    #[doc(hidden)]
    pub fn mover(&self) -> usize {
        self.node(ROOT).mover.into()
    }

    /// The name that stands for the value of some leaves, unless it has been given one.
    #[doc(hidden)]
    pub fn unknown(&self) -> Option<&str> {
        let is_open =
            |_: &&str| self.nodes.iter().any(|node| node.is_unknown && node.value.is_none());
        self.unknown.as_deref().filter(is_open)
    }

    /// For each node, its value or estimate, if it has one.
    #[doc(hidden)]
    pub fn values(&self) -> impl ExactSizeIterator<Item = Option<f64>> {
        self.nodes.iter().map(|node| node.value)
    }

    /// Whether its fractions are the totals and visits of a Monte Carlo search.
    #[doc(hidden)]
    pub fn has_statistics(&self) -> bool {
        self.statistics.is_some()
    }

    /// The most moves between the root and a leaf.
    pub fn depth(&self) -> u32 {
        self.nodes.iter().map(|node| node.depth.into()).max().unwrap_or(0)
    }

    /// Whether chance moves at some node.
    pub fn has_chance(&self) -> bool {
        self.has_chance_from(ROOT)
    }

    fn has_chance_from(&self, top: NodeId) -> bool {
        let is_chance = |id| !self.is_leaf(id) && self.layer(id) == Layer::Chance;
        (self.has_chance_role || self.layers.contains(&Layer::Chance))
            && (is_chance(top) || self.descendants(top).any(is_chance))
    }

    /// The fewest leaves that any search can look at, by Knuth and Moore: b^⌈d/2⌉ + b^⌊d/2⌋ − 1.
    ///
    /// `None` unless, down to `depth` or the leaves, the turns alternate and each node has the same
    /// number of children; or if there are bounds, which can save more.
    pub fn knuth_moore_minimum(&self, depth: Option<u32>) -> Option<u64> {
        let depth = depth.unwrap_or(u32::MAX).min(self.depth());
        let branching = self.node(ROOT).children.len();
        let is_regular = |id: NodeId| {
            let node = self.node(id);
            node.children.len() == branching
                && (id == ROOT || self.layer(id) != self.layer(node.parent))
        };
        let is_uniform =
            self.ids().filter(|&id| u32::from(self.node(id).depth) < depth).all(is_regular);
        let power = |exponent| (branching as u64).pow(exponent);
        (is_uniform && !self.has_chance() && self.bounds.is_none() && self.players.is_none())
            .then(|| power(depth.div_ceil(2)) + power(depth / 2) - 1)
    }

    /// Checks that a search which stops at `depth` will find an estimate on each inner node there.
    #[doc(hidden)]
    pub fn check_estimates(&self, depth: u32) -> Result<(), TreeError> {
        let lacks_one = |&id: &NodeId| {
            let node = self.node(id);
            u32::from(node.depth) == depth && !self.is_leaf(id) && node.value.is_none()
        };
        self.ids().find(lacks_one).map_or(Ok(()), |id| {
            Err(TreeError::Unknown(format!(
                "a search to depth {depth} stops at {}, which has no estimate: write one as =5[…]",
                self.describe(id)
            )))
        })
    }

    /// Numbers the nodes, which must be in the order in which they are written.
    fn from_nodes(mut nodes: Vec<Node>, layers: Arc<[Layer]>) -> Self {
        let taken: FxHashSet<_> = nodes.iter().filter_map(|node| node.name.clone()).collect();
        let is_free =
            |&number: &u32| taken.is_empty() || !taken.contains(write::letters(number).as_str());
        let (leaves, mut inner): (Vec<_>, Vec<_>) =
            nodes.iter_mut().partition(|node| node.children.is_empty());
        inner.retain(|node| node.name.is_none());
        sort::by_key(&mut inner, |node| node.depth);
        let numbered =
            leaves.into_iter().zip(1..).chain(inner.into_iter().zip((1..).filter(is_free)));
        numbered.for_each(|(node, number)| node.number = number);
        Self {
            has_chance_role: nodes.iter().any(|node| node.role == Some(Layer::Chance)),
            nodes: Arc::new(nodes),
            layers,
            bounds: None,
            players: None,
            unknown: None,
            statistics: None,
        }
    }

    fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        0..self.nodes.len() as NodeId
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    fn is_leaf(&self, id: NodeId) -> bool {
        self.node(id).children.is_empty()
    }

    fn layer(&self, id: NodeId) -> Layer {
        let node = self.node(id);
        node.role.unwrap_or_else(|| self.layers[usize::from(node.depth) % self.layers.len()])
    }

    fn player(&self, id: NodeId) -> Player {
        if self.layer(id) == Layer::Min { Player::Second } else { Player::First }
    }
}

impl FromStr for Tree {
    type Err = TreeError;

    /// Reads a tree in which MAX moves first and the turns alternate.
    fn from_str(text: &str) -> Result<Self, TreeError> {
        Self::read(text, &[])
    }
}

fn or_alternating(layers: &[Layer]) -> Arc<[Layer]> {
    if layers.is_empty() { [Layer::Max, Layer::Min].into() } else { layers.into() }
}

/// Appends a node as the last child of `parent`, unless the tree would grow past its limits.
fn add_child(nodes: &mut Vec<Node>, parent: NodeId, child: Node) -> Option<NodeId> {
    let id = nodes.len() as NodeId;
    let above = &mut nodes[parent as usize];
    if usize::from(above.depth) == MAX_TREE_DEPTH || id as usize == MAX_TREE_NODES {
        return None;
    }
    above.children.push(id);
    let (place, depth) = (above.children.len() as u32, above.depth + 1);
    nodes.push(Node { parent, place, depth, ..child });
    Some(id)
}
