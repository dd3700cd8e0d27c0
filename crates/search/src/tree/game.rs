//! A tree as a game: a position is a node, and a move is one of its children.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use super::{Layer, NodeId, ROOT, Totals, Tree, TreeError};
use crate::chance::{ChanceGame, Turn};
use crate::notation::Written;
use crate::trace::number;
use crate::{
    Evaluation, Game, Keyed, MoveError, Notation, Outcome, Player, Real, Score, Sketch, Window,
};

/// A node of a tree without chance. Search it with the evaluation [`Values`].
///
/// As an outcome, a positive leaf is a win for MAX and a negative one a win for MIN.
#[derive(Clone, Debug)]
pub struct TreeGame(pub(super) ChanceTree);

/// A node of a tree that may have chance nodes.
#[derive(Clone, Debug)]
pub struct ChanceTree {
    pub(super) tree: Tree,
    pub(super) at: NodeId,
}

/// The evaluation of a tree: the numbers written in it. An inner node without one counts as 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Values;

impl Tree {
    /// The root, for the algorithms that know no chance.
    pub fn game(&self) -> Result<TreeGame, TreeError> {
        if self.has_chance() { Err(TreeError::HasChance) } else { Ok(TreeGame(self.chance_game())) }
    }

    /// The root, for expectiminimax.
    pub fn chance_game(&self) -> ChanceTree {
        ChanceTree { tree: self.clone(), at: ROOT }
    }

    /// The root, with any chance nodes taken for MAX's. That will do for moves and counts.
    #[doc(hidden)]
    pub fn shape(&self) -> TreeGame {
        TreeGame(self.chance_game())
    }
}

impl ChanceGame for ChanceTree {
    /// The child itself.
    type Move = u32;
    type Undo = ();

    fn turn(&self) -> Turn {
        match self.tree.layer(self.at) {
            _ if self.tree.is_leaf(self.at) => Turn::Over,
            Layer::Chance => Turn::Chance,
            _ => Turn::Player(self.tree.player(self.at)),
        }
    }

    fn moves(&self) -> Vec<u32> {
        self.tree.node(self.at).children.clone()
    }

    fn probability(&self, child: u32) -> f64 {
        let siblings = self.tree.node(self.at).children.len();
        self.tree.node(child).odds.unwrap_or(1.0 / siblings as f64)
    }

    fn play(&mut self, child: u32) {
        self.at = child;
    }

    fn undo(&mut self, (): ()) {
        self.at = self.tree.node(self.at).parent;
    }

    fn payoff(&self) -> Result<f64, String> {
        match self.tree.node(self.at).value {
            None if self.tree.node(self.at).is_unknown => Err(format!(
                "the search needs {}, which is unknown: `trace` gives the result for each range of it",
                self.tree.describe(self.at)
            )),
            None if self.tree.is_leaf(self.at) => Err(format!(
                "the search needs {}, whose value is not given",
                self.tree.describe(self.at)
            )),
            value => Ok(value.unwrap_or(0.0)),
        }
    }

    fn move_name(&self, child: u32) -> String {
        self.tree.node(child).place.to_string()
    }

    fn sketch(&self) -> Sketch {
        let node = self.tree.node(self.at);
        let is_leaf = node.children.is_empty();
        Sketch::from(Written {
            name: self.tree.name(self.at),
            value: node
                .value
                .filter(|_| !node.is_derived && (is_leaf || node.statistics.is_none())),
            mover: self.tree.players.filter(|_| self.turn() != Turn::Chance).map(|_| node.mover),
            payoffs: node.payoffs.to_vec(),
            unknown: self.tree.unknown.as_ref().filter(|_| node.is_unknown).map(|name| match node
                .value
            {
                Some(value) => format!("{name}={}", number(value)),
                None => name.to_string(),
            }),
            playouts: node.statistics.map(|statistics| statistics.visits).zip(node.value),
            counts_wins: self.tree.statistics == Some(Totals::Mover),
            leaf_number: is_leaf.then_some(node.number as usize),
        })
    }
}

impl TreeGame {
    /// The tree from this node down.
    #[doc(hidden)]
    pub fn subtree(&self) -> Tree {
        self.0.tree.below(self.0.at)
    }

    /// Whether the leaves are tuples of payoffs.
    #[doc(hidden)]
    pub fn has_tuples(&self) -> bool {
        self.0.tree.players.is_some()
    }

    /// Whether a [`shape`](Tree::shape) has chance nodes from here down.
    #[doc(hidden)]
    pub fn has_chance(&self) -> bool {
        self.0.tree.has_chance_from(self.0.at)
    }

    /// MAX's value or window, as that of the player to move.
    pub(super) fn for_mover<T: Neg<Output = T>>(&self, maxs: T) -> T {
        if self.to_move() == Player::First { maxs } else { -maxs }
    }

    fn value(&self) -> Real {
        self.for_mover(Real::of(self.0.tree.node(self.0.at).value.unwrap_or(0.0)))
    }

    fn is_leaf(&self) -> bool {
        self.0.tree.is_leaf(self.0.at)
    }
}

/// The tree from this node down.
impl fmt::Display for TreeGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.tree.write(self.0.at, f)
    }
}

impl Game for TreeGame {
    /// The child itself.
    type Move = u32;
    type Moves = Vec<u32>;
    type Undo = ();

    fn to_move(&self) -> Player {
        self.0.tree.player(self.0.at)
    }

    fn moves(&self) -> Vec<u32> {
        self.0.moves()
    }

    fn play(&mut self, child: u32) {
        self.0.play(child);
    }

    fn undo(&mut self, (): ()) {
        self.0.undo(());
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_leaf().then(|| match self.value().cmp(&0.into()) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        })
    }
}

impl Keyed for TreeGame {
    type Key = u32;

    fn key(&self) -> u32 {
        self.0.at
    }
}

impl Notation for TreeGame {
    fn move_name(&self, child: u32) -> String {
        self.0.move_name(child)
    }

    /// A move is its place, so there is no need to go through all the others.
    fn read_move(&self, text: &str) -> Result<u32, MoveError> {
        let children = &self.0.tree.node(self.0.at).children;
        let as_written =
            text.parse::<usize>().ok().and_then(|place| children.get(place.checked_sub(1)?));
        let mut candidates = as_written.into_iter().chain(children).copied();
        candidates.find(|&child| self.move_name(child) == text).ok_or_else(|| {
            MoveError::new(format!("`{text}` is not one of the moves 1 to {}", children.len()))
        })
    }

    fn sketch(&self) -> Sketch {
        self.0.sketch()
    }
}

impl Evaluation<TreeGame> for Values {
    type Score = Real;

    fn estimate(&mut self, game: &TreeGame) -> Real {
        game.value()
    }

    /// Above a leaf, no number is so large that it ends the matter as a win would.
    fn result(&self, game: &TreeGame, _: Outcome) -> Real {
        if game.is_leaf() { game.value() } else { Real::INFINITY }
    }

    fn bounds(&self, game: &TreeGame) -> Window<Real> {
        game.for_mover(game.0.tree.bounds.unwrap_or(Window::infinite()))
    }

    fn refusal(&self, game: &TreeGame) -> Option<String> {
        game.0.payoff().err()
    }
}
