//! The transposition table: what is known of the positions already searched.

use rustc_hash::FxHashMap;

use crate::budget::map_entry_bytes;
use crate::walk::{Best, Depth, Walk};
use crate::{Game, Keyed, Window};

type Key<W> = <<W as Walk>::Game as Keyed>::Key;

/// Alpha-beta seldom learns a node's exact value, so an entry holds a bound on each side.
struct Entry<W: Walk> {
    depth: Depth,
    /// The value lies between these two, both included.
    range: Window<W::Score>,
    best_move: Option<W::Move>,
}

pub struct Transpositions<W: Walk<Game: Keyed>> {
    entries: FxHashMap<Key<W>, Entry<W>>,
    capacity: usize,
}

impl<W: Walk<Game: Keyed>> Transpositions<W> {
    /// A table that grows to the memory that the walk has free.
    pub fn new(walk: &mut W) -> Self {
        let capacity = walk.budget().free_memory() / map_entry_bytes::<(Key<W>, Entry<W>)>();
        Self { entries: FxHashMap::default(), capacity }
    }

    /// The result of searching the position with this window, if the table can tell.
    ///
    /// Only a search of the very same depth counts. A deeper one would know more, but then the
    /// result would depend on the order of the search, and differ from that of minimax.
    pub fn answer(
        &self,
        game: &W::Game,
        depth: Depth,
        window: Window<W::Score>,
    ) -> Option<Best<W::Move, W::Score>> {
        let entry = self.entries.get(&game.key()).filter(|entry| entry.depth == depth)?;
        let Window { alpha: least, beta: most } = entry.range;
        let value = if least >= window.beta || least == most {
            least
        } else if most <= window.alpha {
            most
        } else {
            return None;
        };
        Some(Best { value, mv: entry.best_move })
    }

    /// The best move that a search of any depth found here.
    pub fn best_move(&self, game: &W::Game) -> Option<W::Move> {
        self.entries.get(&game.key())?.best_move
    }

    /// Records the result of a search that began with `window`. A full table starts afresh.
    pub fn store(
        &mut self,
        game: &W::Game,
        depth: Depth,
        window: Window<W::Score>,
        best: Best<W::Move, W::Score>,
    ) {
        if self.capacity == 0 {
            return;
        }
        if self.entries.len() == self.capacity {
            self.entries.clear();
        }
        let unknown = || Entry { depth, range: Window::infinite(), best_move: best.mv };
        let entry = self.entries.entry(game.key()).or_insert_with(unknown);
        if entry.depth != depth {
            *entry = Entry { best_move: entry.best_move, ..unknown() };
        }
        if best.value > window.alpha {
            (entry.range.alpha, entry.best_move) = (best.value, best.mv);
        }
        if best.value < window.beta {
            entry.range.beta = best.value;
        }
    }

    /// The line of at most `plies` moves that starts with `first` and follows the best moves.
    pub fn line(&self, game: &W::Game, first: Option<W::Move>, plies: u32) -> Vec<W::Move> {
        let (mut game, mut line, mut next) = (game.clone(), Vec::new(), first);
        while let Some(mv) = next.filter(|_| line.len() < plies as usize) {
            line.push(mv);
            game.play(mv);
            // A game can end by its history (a repetition) in a position that has moves elsewhere.
            next = self.best_move(&game).filter(|_| game.outcome().is_none());
        }
        line
    }
}
