//! Alpha-beta with a transposition table.

use super::move_order::MoveOrder;
use super::transpositions::Transpositions;
use super::{Algorithm, Answered};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Keyed, Window};

/// [`Ordered`](super::Ordered) alpha-beta with a transposition table, so that a position reached by
/// two orders of moves is searched once. The command line calls it `table`.
#[derive(Clone, Copy, Debug, Default)]
pub struct AlphaBetaWithMemory;

/// All that the search remembers. Deepening and MTD(f) keep it from one pass to the next.
pub struct Memory<W: Walk<Game: Keyed>> {
    pub table: Transpositions<W>,
    order: MoveOrder<W>,
}

impl<W: Walk<Game: Keyed>> Memory<W> {
    pub fn new(walk: &mut W) -> Self {
        Self { table: Transpositions::new(walk), order: MoveOrder::new() }
    }
}

pub fn with_table<W: Walk<Game: Keyed>>(
    walk: &mut W,
    memory: &mut Memory<W>,
    depth: Depth,
    given: Window<W::Score>,
) -> Searched<W> {
    if let Some(value) = walk.enter(depth, given)? {
        return Ok(value);
    }
    if let Some(known) = memory.table.answer(walk.game(), depth, given) {
        walk.note_table_hit(known);
        return Ok(known.value);
    }
    let favourite = memory.table.best_move(walk.game());
    let (mut best, mut window) = (Best::none(), given);
    for (tried, mv) in memory.order.moves(walk, depth, favourite)?.enumerate() {
        let value =
            walk.child(mv, window, |walk, window| with_table(walk, memory, depth.next(), window))?;
        best.consider(mv, value);
        if value >= window.beta {
            memory.order.reward(walk, depth, mv);
            walk.note_cutoff(best, window, tried);
            break;
        }
        window.alpha = window.alpha.max(value);
        walk.note_update(best, window);
    }
    memory.table.store(walk.game(), depth, given, best);
    Ok(best.value)
}

impl<G: Keyed> Algorithm<G> for AlphaBetaWithMemory {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        let mut memory = Memory::new(walk);
        let value = with_table(walk, &mut memory, depth, window)?;
        Ok(walk.best(value).into())
    }
}
