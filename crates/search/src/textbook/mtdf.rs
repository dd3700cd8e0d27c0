//! MTD(f): nothing but null windows.

use super::table::{Memory, with_table};
use super::{Algorithm, Answered};
use crate::walk::{Best, Decided, Depth, Walk};
use crate::{Keyed, Window};

/// MTD(f) closes in on the value with null-window searches, starting from a guess of 0. Each is an
/// [`AlphaBetaWithMemory`](super::AlphaBetaWithMemory), whose table makes the repeated passes cheap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mtdf;

fn mtdf<W: Walk<Game: Keyed>>(walk: &mut W, depth: Depth, window: Window<W::Score>) -> Decided<W> {
    let mut memory = Memory::new(walk);
    let (mut lower, mut upper) = (window.alpha, window.beta);
    let mut best = Best::without_move(W::Score::from(0).clamp(lower, upper));
    loop {
        let guess = best.value;
        let question =
            if guess == lower { Window::just_above(guess) } else { Window::just_below(guess) };
        let value = with_table(walk, &mut memory, depth, question)?;
        let reply = walk.best(value);
        if reply.value >= question.beta {
            (lower, best) = (reply.value, reply);
        } else {
            // Only a pass that fails high shows a move to be good.
            (upper, best) = (reply.value, Best { value: reply.value, mv: best.mv.or(reply.mv) });
        }
        if lower >= upper {
            return Ok(best);
        }
    }
}

impl<G: Keyed> Algorithm<G> for Mtdf {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        Ok(mtdf(walk, depth, window)?.into())
    }
}
