//! Guessing the best move before searching it: alpha-beta prunes most when that comes first.

use std::cmp::Reverse;
use std::vec;

use rustc_hash::FxHashMap;

use crate::walk::{Depth, Halted, Walk};
use crate::{Game, Hints, Player};

/// What a search has learnt about which moves cause cutoffs.
pub struct MoveOrder<W: Walk> {
    /// For each ply, the last two moves that caused a cutoff there. What refutes one position often
    /// refutes its siblings.
    killers: Vec<[Option<W::Move>; 2]>,
    /// For each player's move, the weight of the cutoffs that it has caused anywhere.
    history: FxHashMap<(Player, W::Move), u64>,
}

impl<W: Walk> MoveOrder<W> {
    pub fn new() -> Self {
        Self { killers: Vec::new(), history: FxHashMap::default() }
    }

    /// The moves, with `favourite` first; then by the game's hints, the killers and the history.
    pub fn moves(
        &self,
        walk: &mut W,
        depth: Depth,
        favourite: Option<W::Move>,
    ) -> Result<vec::IntoIter<W::Move>, Halted> {
        let mut moves: Vec<_> = walk.moves(depth)?.collect();
        let killers = self.killers.get(depth.ply as usize).copied().unwrap_or_default();
        moves.sort_by_cached_key(|&mv| {
            Reverse((
                Some(mv) == favourite,
                walk.hints().promise(walk.game(), mv),
                killers.map(|killer| Some(mv) == killer),
                self.history.get(&(walk.game().to_move(), mv)).copied(),
            ))
        });
        Ok(moves.into_iter())
    }

    /// Remembers a move that has caused a cutoff.
    pub fn reward(&mut self, walk: &W, depth: Depth, mv: W::Move) {
        // The hints rank captures well enough, and they would crowd out the quiet killers.
        if walk.hints().is_noisy(walk.game(), mv) {
            return;
        }
        let ply = depth.ply as usize;
        self.killers.resize(self.killers.len().max(ply + 1), [None; 2]);
        let [latest, _] = self.killers[ply];
        if latest != Some(mv) {
            self.killers[ply] = [Some(mv), latest];
        }
        // A cutoff far from the horizon saves a larger subtree.
        let weight = u64::from(depth.horizon - depth.ply).pow(2);
        *self.history.entry((walk.game().to_move(), mv)).or_default() += weight;
    }
}
