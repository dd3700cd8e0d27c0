//! Alpha-beta: minimax without the moves that cannot matter.

use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Window};

/// Alpha-beta pruning, fail-soft. Once a move is worth β, the opponent will avoid this position, so
/// its other moves need no search.
#[derive(Clone, Copy, Debug, Default)]
pub struct AlphaBeta;

/// A result inside the window is the node's value. One at or below α is an upper bound on it, and
/// one at or above β a lower bound.
#[inline(always)] // Into the loop below, so that a leaf costs no call.
pub fn alphabeta<W: Walk>(walk: &mut W, depth: Depth, window: Window<W::Score>) -> Searched<W> {
    match walk.enter(depth, window)? {
        Some(value) => Ok(value),
        None => try_moves(walk, depth, window),
    }
}

#[inline(never)]
fn try_moves<W: Walk>(walk: &mut W, depth: Depth, mut window: Window<W::Score>) -> Searched<W> {
    let mut best = Best::none();
    for (tried, mv) in walk.moves(depth)?.enumerate() {
        let value = walk.child(mv, window, |walk, window| alphabeta(walk, depth.next(), window))?;
        best.consider(mv, value);
        if walk.reaches(value, window.beta) {
            walk.note_cutoff(best, window, tried);
            break;
        }
        window.alpha = window.alpha.max(value);
        walk.note_update(best, window);
    }
    Ok(best.value)
}

impl<G: Game> Algorithm<G> for AlphaBeta {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = alphabeta(walk, depth, window)?;
        Ok(walk.best(value).into())
    }
}
