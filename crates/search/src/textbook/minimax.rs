//! Minimax: look at everything.

use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Score, Window};

/// The definition of a position's value. The root's player, MAX, takes the greatest value among the
/// children, and the opponent, MIN, the least. Every node is visited.
#[derive(Clone, Copy, Debug, Default)]
pub struct Minimax;

/// Unlike in the other algorithms, every value here is MAX's.
fn minimax<W: Walk>(walk: &mut W, depth: Depth) -> Searched<W> {
    if let Some(value) = walk.enter(depth, Window::infinite())? {
        return Ok(walk.for_root(value));
    }
    let maximising = walk.is_roots_turn();
    let worst = if maximising { -W::Score::INFINITY } else { W::Score::INFINITY };
    let mut best = Best::without_move(worst);
    for mv in walk.moves(depth)? {
        let value = walk.after(mv, |walk| minimax(walk, depth.next()))?;
        let is_better = if maximising { value > best.value } else { value < best.value };
        if is_better {
            best = Best::of(mv, value);
        }
        walk.note_update(Best { value: walk.for_root(best.value), ..best }, Window::infinite());
    }
    Ok(best.value)
}

impl<G: Game> Algorithm<G> for Minimax {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = minimax(walk, depth)?;
        Ok(walk.best(value).into())
    }
}
