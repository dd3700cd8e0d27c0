//! Move ordering. Alpha-beta prunes most when the best move comes first, so the search guesses it.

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

/// How early to try a move. The fields are compared from the top, and greater is earlier.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OrderingScore {
    is_favourite: bool,
    hint: i32,
    is_killer: [bool; 2],
    history: Option<u64>,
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
    ) -> Result<impl Iterator<Item = W::Move> + use<W>, Halted> {
        let moves: Vec<_> = walk.moves(depth)?.collect();
        let killers = self.killers.get(depth.ply as usize).copied().unwrap_or_default();
        let scores = moves.iter().map(|&mv| OrderingScore {
            is_favourite: Some(mv) == favourite,
            hint: walk.hints().promise(walk.game(), mv),
            is_killer: killers.map(|killer| Some(mv) == killer),
            history: self.history.get(&(walk.game().to_move(), mv)).copied(),
        });
        Ok(places_by_score(scores.zip(0..moves.len()).collect()).map(move |place| moves[place]))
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

/// The places of the moves in their list, with the highest score first and equals in order.
///
/// It knows nothing of the game, so that the sort is compiled only once.
fn places_by_score(mut scores: Vec<(OrderingScore, usize)>) -> impl Iterator<Item = usize> {
    scores.sort_unstable_by(|a, b| b.0.cmp(&a.0).then(a.1.cmp(&b.1)));
    scores.into_iter().map(|(_, place)| place)
}
