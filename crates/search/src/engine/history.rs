//! One thread's history tables: which moves have caused cutoffs (move, capture and continuation
//! history), and by how much the evaluation has erred (correction history).

use super::Exposure;
use crate::Player;

/// No history count goes beyond this.
const HISTORY_LIMIT: i32 = 16_384;
/// Nor does a correction go beyond this, in units of `1 / CORRECTION_GRAIN`.
const CORRECTION_LIMIT: i32 = 1024;
const CORRECTION_GRAIN: i32 = 26;
/// Corrections kept for each feature and player. Hashes that collide share one.
const CORRECTION_SLOTS: usize = 1 << 14;
const PACKED_MOVES: usize = 1 << 16;

/// A running average in which recent events count most.
#[derive(Clone, Copy, Default)]
struct Tally(i16);

impl Tally {
    /// The nearer the tally is to its limit, the less a change in that direction adds ("gravity").
    #[inline]
    fn add(&mut self, change: i32, limit: i32) {
        self.0 += (change - self.get() * change.abs() / limit) as i16;
    }

    #[inline]
    fn get(self) -> i32 {
        self.0.into()
    }
}

/// A move, as the histories know it.
#[derive(Clone, Copy)]
pub(super) struct MoveId {
    pub packed: u16,
    /// See `Guide::move_index`.
    pub index: usize,
    pub exposure: Exposure,
}

/// The circumstances in which a quiet move is played.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub player: Player,
    /// The indices of the moves one, two and four plies ago.
    pub previous: [Option<usize>; 3],
}

pub(super) struct HistoryTables {
    move_indices: usize,
    /// By player, packed move, and whether it leaves and enters an attack.
    quiet: Vec<Tally>,
    /// By move index.
    noisy: Vec<Tally>,
    /// By the index of an earlier move, then of this one.
    continuations: Vec<Tally>,
    /// By player, feature and hash.
    corrections: Box<[[[Tally; CORRECTION_SLOTS]; 3]; 2]>,
}

impl HistoryTables {
    pub fn new(move_indices: usize) -> Self {
        Self {
            move_indices,
            quiet: vec![Tally(0); 2 * PACKED_MOVES * 4],
            noisy: vec![Tally(0); move_indices],
            continuations: vec![Tally(0); (move_indices + 1) * move_indices],
            corrections: Box::new([[[Tally(0); CORRECTION_SLOTS]; 3]; 2]),
        }
    }

    /// How well each quiet move has done: in general, and after the same moves as now.
    #[inline(always)]
    pub fn quiet_history(&self, context: Context) -> impl Fn(MoveId) -> i32 {
        // The row past the last is never written.
        let rows = context.previous.map(|earlier| earlier.unwrap_or(self.move_indices));
        #[inline(always)]
        move |mv| {
            let after = |row: usize| self.continuations[self.pair(rows[row], mv)].get();
            self.quiet[quiet_slot(context.player, mv)].get() + after(0) + after(1) + after(2) / 2
        }
    }

    #[inline]
    pub fn reward_quiet(&mut self, context: Context, mv: MoveId, reward: i32) {
        self.quiet[quiet_slot(context.player, mv)].add(reward, HISTORY_LIMIT);
        for earlier in context.previous.into_iter().flatten() {
            let pair = self.pair(earlier, mv);
            self.continuations[pair].add(reward, HISTORY_LIMIT);
        }
    }

    #[inline]
    pub fn noisy_history(&self, mv: MoveId) -> i32 {
        self.noisy[mv.index].get()
    }

    #[inline]
    pub fn reward_noisy(&mut self, mv: MoveId, reward: i32) {
        self.noisy[mv.index].add(reward, HISTORY_LIMIT);
    }

    /// By how much searches have come out above the estimate in positions with these features.
    #[inline]
    pub fn correction(&self, player: Player, features: [u64; 3]) -> i32 {
        let tables = &self.corrections[player.index()];
        let of =
            |feature: usize| tables[feature][features[feature] as usize % CORRECTION_SLOTS].get();
        (of(0) + of(1) + of(2)) / CORRECTION_GRAIN
    }

    /// Notes that a search to `depth` came out `error` above the corrected estimate.
    #[inline]
    pub fn correct(&mut self, player: Player, features: [u64; 3], error: i32, depth: i32) {
        let change = (error * depth * 7 / 32).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
        for (table, hash) in self.corrections[player.index()].iter_mut().zip(features) {
            table[hash as usize % CORRECTION_SLOTS].add(change, CORRECTION_LIMIT);
        }
    }

    #[inline]
    fn pair(&self, earlier: usize, mv: MoveId) -> usize {
        earlier * self.move_indices + mv.index
    }
}

#[inline]
fn quiet_slot(player: Player, mv: MoveId) -> usize {
    let exposure = 2 * usize::from(mv.exposure.before) + usize::from(mv.exposure.after);
    (player.index() * PACKED_MOVES + usize::from(mv.packed)) * 4 + exposure
}
