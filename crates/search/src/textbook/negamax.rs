//! Negamax: minimax with one case instead of two.

use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Window};

/// Minimax in which each player maximises a value of their own, since min(a, b) = −max(−a, −b).
#[derive(Clone, Copy, Debug, Default)]
pub struct Negamax;

fn negamax<W: Walk>(walk: &mut W, depth: Depth) -> Searched<W> {
    if let Some(value) = walk.enter(depth, Window::infinite())? {
        return Ok(value);
    }
    let mover = walk.game().to_move();
    let mut best = Best::none();
    for mv in walk.moves(depth)? {
        let value = walk.after(mv, |walk| {
            let value = negamax(walk, depth.next())?;
            Ok(if walk.game().to_move() == mover { value } else { -value })
        })?;
        best.consider(mv, value);
        walk.note_update(best, Window::infinite());
    }
    Ok(best.value)
}

impl<G: Game> Algorithm<G> for Negamax {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = negamax(walk, depth)?;
        Ok(walk.best(value).into())
    }
}
