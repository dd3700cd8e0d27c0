//! Alpha-beta with move ordering.

use super::move_order::MoveOrder;
use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Window};

/// Alpha-beta that tries the likeliest moves first: by the game's [`Hints`](crate::Hints), then
/// killer moves, then the history of cutoffs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ordered;

fn ordered<W: Walk>(
    walk: &mut W,
    order: &mut MoveOrder<W>,
    depth: Depth,
    mut window: Window<W::Score>,
) -> Searched<W> {
    if let Some(value) = walk.enter(depth, window)? {
        return Ok(value);
    }
    let mut best = Best::none();
    for (tried, mv) in order.moves(walk, depth, None)?.enumerate() {
        let value =
            walk.child(mv, window, |walk, window| ordered(walk, order, depth.next(), window))?;
        best.consider(mv, value);
        if value >= window.beta {
            order.reward(walk, depth, mv);
            walk.note_cutoff(best, window, tried);
            break;
        }
        window.alpha = window.alpha.max(value);
        walk.note_update(best, window);
    }
    Ok(best.value)
}

impl<G: Game> Algorithm<G> for Ordered {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = ordered(walk, &mut MoveOrder::new(), depth, window)?;
        Ok(walk.best(value).into())
    }
}
