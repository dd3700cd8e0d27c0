//! The nodes of a trace, grown by following the search through a copy of the game.

use rustc_hash::FxHashMap;

use super::{MAX_TRACED_NODES, Node, Role};
use crate::{Notation, Player};

/// Moves beyond which a node's name keeps only the end of its path.
const MOVES_IN_A_NAME: usize = 9;

/// The move that leads to a node, which only its parent can name.
#[derive(Default)]
struct Edge {
    name: String,
    code: String,
    odds: Option<f64>,
}

pub struct Shape<G: Notation> {
    pub nodes: Vec<Node>,
    children: FxHashMap<(usize, G::Move), usize>,
    /// The odds of the moves of each chance node.
    odds: FxHashMap<(usize, G::Move), f64>,
    game: G,
    max: Player,
    /// For each move from the root to the current node: where it led, and how to take it back.
    path: Vec<(usize, G::Undo)>,
}

impl<G: Notation> Shape<G> {
    pub fn new(game: G, max: Option<Player>) -> Self {
        let is_typed = game.sketch().written.is_some();
        let max = max.unwrap_or(if is_typed { Player::First } else { game.to_move() });
        let mut shape = Self {
            nodes: Vec::new(),
            children: FxHashMap::default(),
            odds: FxHashMap::default(),
            game,
            max,
            path: Vec::new(),
        };
        shape.add_node(None, Edge::default());
        if is_typed {
            shape.unfold();
        }
        shape
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn current(&self) -> usize {
        self.path.last().map_or(0, |&(node, _)| node)
    }

    pub fn is_max_to_move(&self) -> bool {
        self.game.to_move() == self.max
    }

    pub fn is_overfull(&self) -> bool {
        self.nodes.len() > MAX_TRACED_NODES
    }

    pub fn child(&self, parent: usize, mv: G::Move) -> Option<usize> {
        self.children.get(&(parent, mv)).copied()
    }

    /// Gives the current node a child for each of these moves that has none yet.
    pub fn add_children(&mut self, moves: &[G::Move]) {
        for &mv in moves {
            self.descend(mv);
            self.ascend();
        }
    }

    pub fn descend(&mut self, mv: G::Move) {
        let parent = self.current();
        let known = self.child(parent, mv);
        let edge = known.is_none().then(|| Edge {
            name: self.game.move_name(mv),
            code: self.game.move_code(mv),
            odds: self.odds.get(&(parent, mv)).copied(),
        });
        let undo = self.game.play(mv);
        if let Some(edge) = edge {
            let child = self.add_node(Some(parent), edge);
            self.nodes[parent].children.push(child);
            self.children.insert((parent, mv), child);
        }
        self.path.push((self.children[&(parent, mv)], undo));
    }

    pub fn ascend(&mut self) {
        if let Some((_, undo)) = self.path.pop() {
            self.game.undo(undo);
        }
    }

    /// A typed tree is shown whole, with what lies below its pruned nodes.
    fn unfold(&mut self) {
        if self.game.outcome().is_some() {
            return;
        }
        for mv in self.game.moves() {
            if self.is_overfull() {
                return;
            }
            self.descend(mv);
            self.unfold();
            self.ascend();
        }
    }

    /// Adds the game's position. `path` does not hold its move yet.
    fn add_node(&mut self, parent: Option<usize>, edge: Edge) -> usize {
        let sketch = self.game.sketch();
        let written = sketch.written.as_ref();
        let role = match self.is_max_to_move() {
            _ if !sketch.odds.is_empty() => Role::Chance,
            _ if let Some(mover) = written.and_then(|written| written.mover) => Role::Player(mover),
            true => Role::Max,
            false => Role::Min,
        };
        if role == Role::Chance {
            let edges = self.game.moves().into_iter().map(|mv| (self.nodes.len(), mv));
            self.odds.extend(edges.zip(sketch.odds.iter().copied()));
        }
        let name = match written {
            Some(written) => written.name.clone(),
            None if parent.is_none() => "root".into(),
            None => self.name_after(&edge.name),
        };
        self.nodes.push(Node {
            name,
            last_move: edge.name,
            last_move_code: edge.code,
            odds: edge.odds,
            parent,
            children: Vec::new(),
            role,
            board: sketch.rows().to_vec(),
            leaf_number: written.and_then(|written| written.leaf_number),
            written: written.and_then(|written| written.value),
            visited: false,
            expanded: false,
            value: None,
            window: None,
            on_best_line: false,
            payoffs: written.map_or(Vec::new(), |written| written.payoffs.clone()),
            visits: None,
            unknown: written.and_then(|written| written.unknown.clone()),
        });
        self.nodes.len() - 1
    }

    fn name_after(&self, last_move: &str) -> String {
        let left_out = (self.path.len() + 1).saturating_sub(MOVES_IN_A_NAME);
        let earlier =
            self.path[left_out..].iter().map(|&(node, _)| self.nodes[node].last_move.as_str());
        let moves: Vec<_> =
            (left_out > 0).then_some("…").into_iter().chain(earlier).chain([last_move]).collect();
        moves.join(" ")
    }
}
