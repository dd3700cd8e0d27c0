//! Finds every position by playing forwards, and notes each move at the position that it leads to.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::Value;
use crate::budget::{Budget, map_entry_bytes};
use crate::{Keyed, Outcome, Player, Stop};

/// A list may have twice the room that it needs.
const SLACK: usize = 2;

/// Positions are numbered in the order in which they were found.
pub(super) struct Graph<K> {
    pub numbers: FxHashMap<K, usize>,
    pub nodes: Vec<Node>,
}

pub(super) struct Node {
    pub to_move: Player,
    pub outcome: Option<Outcome>,
    pub moves: u32,
    /// One for each move that leads here.
    pub predecessors: Vec<usize>,
}

/// The position and the move by which a node was first reached. A game's size is not known, so no
/// position is kept: each is set up again from these.
type Origin<M> = Option<(usize, M)>;

/// Breadth first, so that no position is reached by a way long enough for the rules to draw it.
pub(super) fn explore<G: Keyed>(root: &G, budget: &mut Budget) -> Result<Graph<G::Key>, Stop> {
    let bytes_a_position = map_entry_bytes::<(G::Key, usize)>()
        + SLACK * size_of::<(Node, Origin<G::Move>)>()
        + size_of::<(Value, u32, usize)>();
    let mut numbers = FxHashMap::from_iter([(root.key(), 0)]);
    let (mut nodes, mut origins) = (vec![Node::of(root)], vec![None]);

    for parent in 0.. {
        let Some(node) = nodes.get(parent) else { break };
        budget.spend_node()?;
        if node.outcome.is_some() {
            continue;
        }
        let mut game = set_up(root, &origins, parent);
        for mv in game.moves() {
            let undo = game.play(mv);
            let child = *numbers.entry(game.key()).or_insert(nodes.len());
            if child == nodes.len() {
                budget.claim(bytes_a_position)?;
                nodes.push(Node::of(&game));
                origins.push(Some((parent, mv)));
            }
            game.undo(undo);
            budget.claim(SLACK * size_of::<usize>())?;
            nodes[child].predecessors.push(parent);
            nodes[parent].moves += 1;
        }
        if nodes[parent].moves == 0 {
            return Err(Stop::NoMoves);
        }
    }
    Ok(Graph { numbers, nodes })
}

impl Node {
    fn of(game: &impl Keyed) -> Self {
        let (to_move, outcome) = (game.to_move(), game.outcome());
        Self { to_move, outcome, moves: 0, predecessors: Vec::new() }
    }
}

fn set_up<G: Keyed>(root: &G, origins: &[Origin<G::Move>], node: usize) -> G {
    let way_back: Vec<_> = successors(origins[node], |&(parent, _)| origins[parent]).collect();
    let mut game = root.clone();
    for &(_, mv) in way_back.iter().rev() {
        game.play(mv);
    }
    game
}
