//! Alpha-beta as many courses write it, with α itself as the value so far.

use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Game, Window};

/// Alpha-beta pruning, fail-hard: a node never returns a value outside its window. It prunes what
/// [`AlphaBeta`](super::AlphaBeta) prunes, but its bounds say less, which a table would miss.
#[derive(Clone, Copy, Debug, Default)]
pub struct FailHard;

fn fail_hard<W: Walk>(walk: &mut W, depth: Depth, mut window: Window<W::Score>) -> Searched<W> {
    if let Some(value) = walk.enter(depth, window)? {
        return Ok(value);
    }
    let mut best_move = None;
    for (tried, mv) in walk.moves(depth)?.enumerate() {
        let value = walk.child(mv, window, |walk, window| fail_hard(walk, depth.next(), window))?;
        if walk.reaches(value, window.beta) {
            walk.note_cutoff(Best::of(mv, window.beta), window, tried);
            return Ok(window.beta);
        }
        if value > window.alpha || best_move.is_none() {
            best_move = Some(mv);
        }
        window.alpha = window.alpha.max(value);
        walk.note_update(Best { value: window.alpha, mv: best_move }, window);
    }
    Ok(window.alpha)
}

impl<G: Game> Algorithm<G> for FailHard {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let value = fail_hard(walk, depth, window)?;
        Ok(walk.best(value).into())
    }
}
