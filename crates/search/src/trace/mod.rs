//! The record of one search: the tree that it walked, and each step in words.
//!
//! ```
//! use plyworks_search::textbook::AlphaBeta;
//! use plyworks_search::trace::View;
//! use plyworks_search::tree::{Tree, Values};
//! use plyworks_search::Search;
//!
//! let tree: Tree = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
//! let search = Search::new(tree.game()?).evaluation(Values);
//! let (_, trace) = search.trace(&AlphaBeta, View::default())?;
//! assert_eq!(trace.pruned_leaves(), [5, 6]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod finish;
mod label;
mod narration;
mod number;
mod recorder;
mod replay;
mod sampling;
mod shape;

use std::fmt;
use std::ops::RangeInclusive;

pub use label::tuple;
#[doc(hidden)]
pub use narration::cutoff_reason;
pub use number::number;
use recorder::Recorder;
pub(crate) use replay::replay;

use crate::sort;
use crate::textbook::Algorithm;
use crate::{Evaluation, Game, Hints, Notation, Player, Report, Search, SearchError, Stop, Window};

/// The most nodes that a trace holds, pruned ones included, and the most visits to them.
pub const MAX_TRACED_NODES: usize = 100_000;

/// Whose values a trace shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The player who is called MAX. By default it is the first player in a typed tree, and
    /// otherwise the player to move at the root.
    pub max: Option<Player>,
    /// Show at each node the value for the player to move there, rather than that for MAX.
    pub negamax: bool,
}

/// The record of one search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The root first, and each node after its parent. Other fields name a node by its place here.
    pub nodes: Vec<Node>,
    /// What the search did, in order.
    pub steps: Vec<Step>,
    /// Whether the search drew samples, so that what it left out is untried rather than pruned.
    pub is_sampled: bool,
}

/// A position that the search visited, or knew of and left alone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// Its name in a typed tree; otherwise the moves that lead to it.
    pub name: String,
    /// The last of those moves; empty at the root.
    pub last_move: String,
    /// The same move as programs write it.
    pub last_move_code: String,
    /// The probability of that move, if chance made it.
    pub odds: Option<f64>,
    /// `None` at the root.
    pub parent: Option<usize>,
    /// From left to right.
    pub children: Vec<usize>,
    /// Who moves here.
    pub role: Role,
    /// The rows of its board, if the game has one.
    pub board: Vec<String>,
    /// In a typed tree, the leaf's number from the left, from 1.
    pub leaf_number: Option<usize>,
    /// In a typed tree, the leaf's value or the inner node's estimate, where one is given.
    pub written: Option<f64>,
    /// Whether the search came here.
    pub visited: bool,
    /// Whether the search listed this node's moves, so that an unvisited child was passed over.
    pub expanded: bool,
    /// The last that the search knew of its value.
    pub value: Option<Value>,
    /// The window with which it was last entered, if the algorithm narrows windows.
    pub window: Option<Window<f64>>,
    /// Whether best play passes through here.
    pub on_best_line: bool,
    /// Under max^n, what each player gets here, as written or as found. Otherwise empty.
    pub payoffs: Vec<f64>,
    /// Under Monte Carlo tree search, the playouts through it. Its value is their mean.
    pub visits: Option<u32>,
    /// In a typed tree, the letter that stands for the leaf's value, if one does.
    pub unknown: Option<String>,
}

/// Who moves at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The player who wants high values.
    Max,
    /// The player who wants low values.
    Min,
    /// Nobody: the move is drawn at random.
    Chance,
    /// Under max^n, the player with this place in the payoffs, from 0.
    Player(u8),
}

/// A node's value, or a bound on it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The value.
    Exact(f64),
    /// The value is no less.
    AtLeast(f64),
    /// The value is no more.
    AtMost(f64),
    /// A mean of samples, or the part of a mean that has been added up so far.
    About(f64),
}

/// One thing that the search did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Where.
    pub node: usize,
    /// What kind of thing.
    pub kind: StepKind,
    /// The node's window afterwards, if the algorithm narrows windows.
    pub window: Option<Window<f64>>,
    /// What is known of the node's value afterwards.
    pub value: Option<Value>,
    /// What happened and why, in a few words.
    pub text: String,
    /// At a cutoff, the children that it skips.
    pub pruned: Vec<usize>,
    /// At a chance node with bounds, the least and the most that its value can still be.
    pub range: Option<RangeInclusive<f64>>,
    /// Under max^n, the node's payoffs afterwards. Otherwise empty.
    pub payoffs: Vec<f64>,
    /// Under Monte Carlo tree search, the part of the round that this step belongs to.
    pub phase: Option<Phase>,
    /// Under Monte Carlo tree search, the playouts through the node afterwards.
    pub visits: Option<u32>,
    /// At a selection, the node and its siblings with their upper confidence bounds, for the player
    /// who chooses among them. Of very many, only the highest.
    pub upper_bounds: Vec<(usize, f64)>,
}

impl Step {
    fn new(node: usize, kind: StepKind, value: Option<Value>, text: String) -> Self {
        Self {
            node,
            kind,
            window: None,
            value,
            text,
            pruned: Vec::new(),
            range: None,
            payoffs: Vec::new(),
            phase: None,
            visits: None,
            upper_bounds: Vec::new(),
        }
    }
}

/// The four parts of a round of Monte Carlo tree search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Going down to the child with the highest upper confidence bound.
    Selection,
    /// Adding a move that has not been tried.
    Expansion,
    /// Playing on at random, to a result.
    Simulation,
    /// Adding that result to the nodes above.
    Backpropagation,
}

/// The kinds of [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// The search comes to a node.
    Enter,
    /// It values a node without looking further.
    Leaf,
    /// The table answers for a node.
    TableHit,
    /// A node takes in what was learnt below it.
    Update,
    /// A node skips its remaining children, because of a bound from this source.
    Cutoff(BoundSource),
    /// A pass over the tree begins or ends.
    Pass,
}

/// Where the bound came from that caused a cutoff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoundSource {
    /// From the parent: a shallow cutoff.
    Parent,
    /// From this node higher up: a deep cutoff.
    Ancestor(usize),
    /// From no node's value: given bounds, a null window, or the arithmetic of a chance node.
    Window,
}

type Run<'a, S, G> =
    &'a dyn Fn(&S, &mut Recorder<G>) -> Result<Report<<G as Game>::Move>, SearchError>;

impl<G: Notation, E: Evaluation<G>, H: Hints<G>> Search<G, E, H> {
    /// Runs the algorithm and records each step.
    pub fn trace(
        &self,
        algorithm: &impl Algorithm<G>,
        view: View,
    ) -> Result<(Report<G::Move>, Trace), SearchError>
    where
        H: Clone,
    {
        self.record(view, &|search, recorder| search.observe(algorithm, recorder))
    }

    /// `run` is `dyn` so that this is compiled once, and not again for each algorithm.
    #[inline(never)]
    fn record(
        &self,
        view: View,
        run: Run<'_, Self, G>,
    ) -> Result<(Report<G::Move>, Trace), SearchError>
    where
        H: Clone,
    {
        let too_large = SearchError::TooLargeToTrace(MAX_TRACED_NODES);
        let mut limits = self.settings.limits.clone();
        let has_own_limit = limits.nodes.is_some_and(|nodes| nodes <= MAX_TRACED_NODES as u64);
        if !has_own_limit {
            limits.nodes = Some(MAX_TRACED_NODES as u64);
        }
        let mut recorder = Recorder::new(self.game.clone(), view, self.settings.conventions);
        let report = run(&self.clone().limits(limits), &mut recorder)?;
        if report.stop == Some(Stop::Nodes) && !has_own_limit {
            return Err(too_large);
        }
        let trace = recorder.finish(&report).ok_or(too_large)?;
        Ok((report, trace))
    }
}

impl Trace {
    /// The same tree as it stands before the search, to set as an exercise.
    pub fn blank(&self) -> Self {
        let blank = |node: &Node| Node {
            visited: true,
            value: None,
            window: None,
            on_best_line: false,
            payoffs: node.leaf_number.map_or(Vec::new(), |_| node.payoffs.clone()),
            visits: None,
            ..node.clone()
        };
        Self { nodes: self.nodes.iter().map(blank).collect(), steps: Vec::new(), is_sampled: false }
    }

    /// The nodes that the search passed over, each with all that lies below it, from left to right.
    pub fn pruned(&self) -> Vec<usize> {
        self.left_to_right().filter(|&node| self.is_pruned(node)).collect()
    }

    /// Whether the search listed this node among its parent's children, and never came to it.
    pub fn is_pruned(&self, node: usize) -> bool {
        let node = &self.nodes[node];
        !node.visited
            && !self.is_sampled
            && node.parent.is_some_and(|parent| self.nodes[parent].expanded)
    }

    /// In a typed tree, the numbers of the leaves that were never valued, in rising order.
    pub fn pruned_leaves(&self) -> Vec<usize> {
        let unvisited = self.nodes.iter().filter(|node| !node.visited && !self.is_sampled);
        let mut numbers: Vec<_> = unvisited.filter_map(|node| node.leaf_number).collect();
        sort::by(&mut numbers, Ord::cmp);
        numbers
    }

    /// Every node, each before its children and its younger siblings.
    pub fn left_to_right(&self) -> impl Iterator<Item = usize> {
        self.subtree(0)
    }

    /// A node and all below it, in the order of [`left_to_right`](Self::left_to_right).
    pub fn subtree(&self, top: usize) -> impl Iterator<Item = usize> {
        let mut waiting = vec![top];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.nodes[node].children.iter().rev());
            Some(node)
        })
    }

    /// The nodes on the way from the root to a node: without the root, and with the node.
    pub fn path(&self, node: usize) -> Vec<&Node> {
        let upwards = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        let mut path: Vec<_> =
            upwards.filter(|&node| node != 0).map(|node| &self.nodes[node]).collect();
        path.reverse();
        path
    }
}

impl Value {
    /// The number, whether it is the value or a bound.
    pub fn number(self) -> f64 {
        let (Self::Exact(x) | Self::AtLeast(x) | Self::AtMost(x) | Self::About(x)) = self;
        x
    }
}

impl std::ops::Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        let negated = 0.0 - self.number();
        match self {
            Self::Exact(_) => Self::Exact(negated),
            Self::AtLeast(_) => Self::AtMost(negated),
            Self::AtMost(_) => Self::AtLeast(negated),
            Self::About(_) => Self::About(negated),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Exact(value) => number(value),
            Self::AtLeast(bound) => format!("≥{}", number(bound)),
            Self::AtMost(bound) => format!("≤{}", number(bound)),
            Self::About(mean) => format!("≈{}", number((mean * 1000.0).round() / 1000.0)),
        })
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Max => f.pad("MAX"),
            Self::Min => f.pad("MIN"),
            Self::Chance => f.pad("CHANCE"),
            Self::Player(place) => f.pad(&format!("P{}", u32::from(*place) + 1)),
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Selection => "selection",
            Self::Expansion => "expansion",
            Self::Simulation => "simulation",
            Self::Backpropagation => "backpropagation",
        })
    }
}
