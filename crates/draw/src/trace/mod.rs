//! A search's tree, in the manner of the textbooks: MAX points up, MIN points down, and what was
//! pruned is struck out.
//!
//! ```
//! use plyworks_draw::trace::Picture;
//! use plyworks_search::Search;
//! use plyworks_search::textbook::AlphaBeta;
//! use plyworks_search::tree::{Tree, Values};
//!
//! let tree: Tree = "[[3,12],[2,4]]".parse()?;
//! let search = Search::new(tree.game()?).evaluation(Values);
//! let (_, trace) = search.trace(&AlphaBeta, Default::default())?;
//! assert!(Picture::new(&trace)?.text(false).contains("C≤2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annex;
mod dot;
mod html;
mod layout;
mod listing;
mod outline;
mod picture_svg;
mod text;
mod tikz;

use std::fmt;

use plyworks_search::trace::{Node, Role, Trace, number};

#[doc(hidden)]
pub use self::annex::{Annex, Blank, Part, Practice};
#[doc(hidden)]
pub use self::listing::Listing;
pub(crate) use layout::Layout;

/// The most nodes that are drawn. Beyond that no picture can be read.
pub const MAX_DRAWN_NODES: usize = 1000;

static NO_ANNEX: Annex =
    Annex { notes: Vec::new(), listing: None, practice: None, is_exercise: false };

/// A trace that is small enough to draw.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    trace: &'a Trace,
    /// Whether it is of a typed tree, whose nodes have names, rather than of a game with moves.
    is_typed: bool,
    annex: &'a Annex,
}

/// The tree has this many nodes, which is more than [`MAX_DRAWN_NODES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge(usize);

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the tree is too large to draw ({} nodes; the most is {MAX_DRAWN_NODES})", self.0)
    }
}

impl std::error::Error for TooLarge {}

/// What is written at a node, in any form of picture.
#[derive(Default)]
struct Caption<'a> {
    /// Of a typed tree's inner node, or of a leaf that was given one.
    name: &'a str,
    /// The move or the odds on the edge above it.
    edge: String,
    value: String,
    estimate: String,
    /// None for a pruned position: only its move matters.
    board: &'a [String],
    /// `α = 3` and `β = +∞`, where the node has children that they were passed to.
    window: Option<[String; 2]>,
}

impl<'a> Picture<'a> {
    /// Checks the size.
    pub fn new(trace: &'a Trace) -> Result<Self, TooLarge> {
        let is_typed = trace.nodes.iter().any(|node| node.leaf_number.is_some());
        let size = trace.nodes.len();
        let picture = Self { trace, is_typed, annex: &NO_ANNEX };
        if size <= MAX_DRAWN_NODES { Ok(picture) } else { Err(TooLarge(size)) }
    }

    /// Adds questions, pseudocode or a key.
    #[doc(hidden)]
    pub fn with(self, annex: &'a Annex) -> Self {
        Self { annex, ..self }
    }

    fn caption(&self, node: &'a Node) -> Caption<'a> {
        let is_unnamed = node.leaf_number.is_some_and(|number| node.name == format!("#{number}"));
        let written = node.written.map(number);
        Caption {
            name: if self.is_typed && !is_unnamed { &node.name } else { "" },
            edge: node.odds.map_or_else(
                || if self.is_typed { String::new() } else { node.last_move.clone() },
                short_odds,
            ),
            value: node.label(),
            estimate: written
                .filter(|_| node.leaf_number.is_none())
                .map(|estimate| format!("est. {estimate}"))
                .unwrap_or_default(),
            board: if node.visited { &node.board } else { &[] },
            window: node.window.filter(|_| node.expanded).map(window_labels),
        }
    }

    /// Who moves at each level, where all of its inner nodes agree.
    fn level_roles(&self, levels: &[usize]) -> Vec<Option<Role>> {
        let role_at = |level| {
            let nodes = self.trace.nodes.iter().zip(levels);
            let mut roles = nodes
                .filter(|&(node, &at)| at == level && !node.children.is_empty())
                .map(|(node, _)| node.role);
            roles.next().filter(|&first| roles.all(|role| role == first))
        };
        (0..=levels.iter().copied().max().unwrap_or(0)).map(role_at).collect()
    }
}

fn window_labels(window: plyworks_search::Window<f64>) -> [String; 2] {
    let [alpha, beta] = window.labels();
    [format!("α={alpha}"), format!("β={beta}")]
}

fn short_odds(odds: f64) -> String {
    if odds < 0.001 { format!("{odds:.1e}") } else { number((odds * 1000.0).round() / 1000.0) }
}
