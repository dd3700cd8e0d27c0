//! Expectiminimax: minimax, with the mean at chance nodes.

use super::{ChanceGame, Dealt, Sum};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Score, Window};

/// Nothing is pruned: one unseen leaf, if large enough, could move a mean anywhere.
pub fn expectiminimax<C: ChanceGame, W>(walk: &mut W, depth: Depth) -> Searched<W>
where
    W: Walk<Game = Dealt<C>, Move = C::Move>,
{
    let all = Window::infinite();
    if let Some(value) = walk.enter(depth, all)? {
        return Ok(value);
    }
    let (mut best, mut mean) = (Best::none(), Sum::default());
    let mut moves = walk.moves(depth)?.peekable();
    while let Some(mv) = moves.next() {
        let value = walk.child(mv, all, |walk, _| expectiminimax(walk, depth.next()))?;
        if walk.game().is_chance() {
            mean = mean.plus(walk.game().0.probability(mv) * value.to_f64());
            let sum = if moves.peek().is_some() { mean.so_far() } else { mean.value() };
            best = Best::without_move(Score::from_f64(sum));
        } else {
            best.consider(mv, value);
        }
        walk.note_update(best, all);
    }
    Ok(best.value)
}
