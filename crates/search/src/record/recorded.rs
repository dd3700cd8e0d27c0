//! A wrapper around a game, which notes each move that is played.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::trace::MAX_TRACED_NODES;
use crate::{Counts, Game, Keyed, MoveError, Notation, Outcome, Player, Sketch, Symmetric};

/// A game that plays like `G` and notes each move. Its clones write to the same record.
#[derive(Clone)]
pub struct Recorded<G: Game> {
    position: G,
    node: Rc<Node>,
    log: Rc<RefCell<Log<G::Move>>>,
}

/// Where a recorded game stands. Clones that stand at the same node share it.
#[derive(Default)]
struct Node {
    /// The root is 0, and the other nodes are numbered as they are visited.
    number: u64,
    ply: u32,
    has_children: Cell<bool>,
}

/// What it takes to reverse a recorded move.
pub struct Undo<U> {
    undo: U,
    parent: Rc<Node>,
}

/// A move that was played. The visit at place `i` of the log leads to node `i + 1`.
#[derive(Clone, Copy)]
pub struct Visit<M> {
    pub parent: usize,
    pub mv: M,
}

pub struct Log<M> {
    pub counts: Counts,
    /// Only as many as a trace can hold, so that a long search can still be counted.
    visits: Vec<Visit<M>>,
}

impl<M> Log<M> {
    fn new() -> Self {
        Self { counts: Counts { nodes: 1, leaves: 1, ..Counts::default() }, visits: Vec::new() }
    }

    /// Notes a move from `parent`, and returns the node that it leads to.
    fn add(&mut self, parent: &Node, mv: M) -> Node {
        let child = Node { number: self.counts.nodes, ply: parent.ply + 1, ..Node::default() };
        self.counts.nodes += 1;
        // A first child takes its parent's place among the leaves.
        self.counts.leaves += u64::from(parent.has_children.replace(true));
        self.counts.deepest = self.counts.deepest.max(child.ply);
        if child.number < MAX_TRACED_NODES as u64 {
            self.visits.push(Visit { parent: parent.number as usize, mv });
        }
        child
    }

    /// The visits in order, unless there were too many to keep.
    pub fn all_visits(&self) -> Option<&[Visit<M>]> {
        (self.counts.nodes <= MAX_TRACED_NODES as u64).then_some(&self.visits)
    }
}

impl<G: Game> Recorded<G> {
    pub(super) fn new(position: G) -> Self {
        Self { position, node: Rc::default(), log: Rc::new(RefCell::new(Log::new())) }
    }

    pub(super) fn into_log(self) -> Log<G::Move> {
        self.log.replace(Log::new())
    }

    /// The game itself. Moves played on a clone of it are not recorded.
    pub fn position(&self) -> &G {
        &self.position
    }
}

impl<G: Game> Game for Recorded<G> {
    type Move = G::Move;
    type Moves = G::Moves;
    type Undo = Undo<G::Undo>;

    fn to_move(&self) -> Player {
        self.position.to_move()
    }

    fn moves(&self) -> G::Moves {
        self.position.moves()
    }

    fn play(&mut self, mv: G::Move) -> Self::Undo {
        let child = Rc::new(self.log.borrow_mut().add(&self.node, mv));
        Undo { undo: self.position.play(mv), parent: std::mem::replace(&mut self.node, child) }
    }

    fn undo(&mut self, Undo { undo, parent }: Self::Undo) {
        self.position.undo(undo);
        self.node = parent;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }
}

impl<G: Keyed> Keyed for Recorded<G> {
    type Key = G::Key;

    fn key(&self) -> G::Key {
        self.position.key()
    }
}

impl<G: Symmetric> Symmetric for Recorded<G> {
    fn canonical_key(&self) -> G::Key {
        self.position.canonical_key()
    }
}

impl<G: Notation> Notation for Recorded<G> {
    fn move_name(&self, mv: G::Move) -> String {
        self.position.move_name(mv)
    }

    fn move_code(&self, mv: G::Move) -> String {
        self.position.move_code(mv)
    }

    fn read_move(&self, text: &str) -> Result<G::Move, MoveError> {
        self.position.read_move(text)
    }

    fn sketch(&self) -> Sketch {
        self.position.sketch()
    }
}
