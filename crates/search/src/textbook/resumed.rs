//! Monte Carlo tree search as an exam sets it: a few more rounds on a tree that has had many.

use std::f64::consts::SQRT_2;

use super::mcts::{Node, Sampler};
use super::{Algorithm, Answered, Mcts};
use crate::walk::{Depth, Halted, Walk};
use crate::{Event, Game, Notation, Player, Window};

/// [`Mcts`] from the totals and visits that are written in a typed tree. So that it can be followed
/// by hand, it takes the first of equal moves, and its constant is √2 unless another is set.
#[derive(Clone, Copy, Debug)]
pub struct Resumed(pub Mcts);

/// The node with its playouts. One that gives none has those of its children.
fn written<W: Walk<Game: Notation>>(walk: &mut W, depth: Depth) -> Result<Node<W::Move>, Halted> {
    let mut node = Node::new();
    if walk.game().outcome().is_none() {
        for mv in walk.moves(depth)? {
            let child = walk.after(mv, |walk| written(walk, depth.next()))?;
            node.playouts = node.playouts.saturating_add(child.playouts);
            node.total += child.total;
            node.children.push((mv, child));
        }
    }
    if let Some((playouts, maxs)) = walk.game().sketch().written.and_then(|node| node.playouts) {
        let mean = if walk.game().to_move() == Player::First { maxs } else { -maxs };
        (node.playouts, node.total) = (playouts, walk.for_root(mean) * f64::from(playouts));
    }
    if node.playouts == 0 {
        return Ok(Node::new());
    }
    let mean = walk.for_root(node.mean());
    walk.note(|| Event::Statistics { mean, playouts: node.playouts });
    node.children.reverse();
    Ok(node)
}

impl<G: Notation> Algorithm<G> for Resumed {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let mut root = written(walk, depth)?;
        let settings = self.0.exploration(self.0.exploration.or(Some(SQRT_2)));
        Sampler::new(settings, true).grow(walk, &mut root, depth);
        root.children.reverse();
        root.most_tried().ok_or(Halted)
    }
}
