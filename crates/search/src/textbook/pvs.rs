//! Principal variation search, also called NegaScout.

use super::move_order::MoveOrder;
use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Window};

/// [`Ordered`](super::Ordered) alpha-beta that trusts its ordering. Of each move after the first it
/// only asks, with a cheap null window, whether it is better, and searches it again if so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pvs;

fn pvs<W: Walk>(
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
        let mut search =
            |window| walk.child(mv, window, |walk, window| pvs(walk, order, depth.next(), window));
        let mut value = search(if tried == 0 { window } else { Window::just_above(window.alpha) })?;
        if tried > 0 && window.alpha < value && value < window.beta {
            value = search(window)?;
        }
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

impl<G: Game> Algorithm<G> for Pvs {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = pvs(walk, &mut MoveOrder::new(), depth, window)?;
        Ok(walk.best(value).into())
    }
}
