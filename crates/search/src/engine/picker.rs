//! The order of moves. Most nodes are cut off by their first or second, so the work is done in
//! stages, each only once it is needed:
//!
//! 1. the table's move;
//! 2. noisy moves that do not lose material, the largest victim first;
//! 3. quiet moves: the killer, then by history, with checks and escapes moved up;
//! 4. the noisy moves that were put off.

use super::worker::Worker;
use super::{Guide, Technique};
use crate::{Evaluation, Keyed};

/// History counts that weigh as much as one point of a move's ordering score.
const HISTORY_PER_ORDERING_POINT: i32 = 32;
/// As much as a good history.
const FORCING_BONUS: i32 = 9_000;
/// Above any history.
const KILLER_RANK: i32 = i32::MAX;

/// Moves with their ranks. Picking the best each time beats sorting, as few are ever picked.
struct Ranked<M>(Vec<(i32, M)>);

impl<M: Copy> Ranked<M> {
    #[inline]
    fn take_best(&mut self) -> Option<M> {
        // With the index in the low bits, a plain maximum finds it, without a branch to mispredict.
        let keys = self.0.iter().zip(0..).map(|(&(rank, _), index)| i64::from(rank) << 32 | index);
        Some(self.0.swap_remove(keys.max()? as u32 as usize).1)
    }
}

/// The memory of a picker.
pub(super) struct Lists<M>(Box<[Ranked<M>; 3]>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TableMove,
    Noisy,
    Quiet,
    Losing,
}

pub(super) struct Picker<M> {
    stage: Stage,
    /// The last stage whose moves are in the lists.
    generated: Stage,
    table_move: Option<M>,
    wants_quiet: bool,
    lists: Lists<M>,
}

impl<M> Picker<M> {
    /// From now on, only noisy moves are picked.
    #[inline]
    pub fn skip_quiet_moves(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether the move just picked was put off because it loses material.
    #[inline]
    pub fn is_at_losing_moves(&self) -> bool {
        self.stage == Stage::Losing
    }
}

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// A picker for this position. Give it back with `recycle`.
    #[inline]
    pub fn picker(&mut self, table_move: Option<G::Move>, wants_quiet: bool) -> Picker<G::Move> {
        let new_lists = || Lists(Box::new([(); 3].map(|()| Ranked(Vec::new()))));
        let mut picker = Picker {
            stage: Stage::TableMove,
            generated: Stage::TableMove,
            table_move: table_move.filter(|&mv| {
                self.uses(Technique::TableMove)
                    && (wants_quiet || self.guide.is_noisy(&self.game, mv))
            }),
            wants_quiet,
            lists: self.spare_lists.pop().unwrap_or_else(new_lists),
        };
        if wants_quiet {
            self.note_threats();
        }
        if !self.uses(Technique::Staging) {
            self.generate_noisy(&mut picker);
            self.generate_quiet(&mut picker);
        }
        picker
    }

    #[inline]
    pub fn recycle(&mut self, mut picker: Picker<G::Move>) {
        picker.lists.0.iter_mut().for_each(|list| list.0.clear());
        self.spare_lists.push(picker.lists);
    }

    /// The most promising move that has not been picked yet.
    #[inline]
    pub fn pick(&self, picker: &mut Picker<G::Move>) -> Option<G::Move> {
        if picker.stage == Stage::TableMove {
            picker.stage = Stage::Noisy;
            if picker.table_move.is_some() {
                return picker.table_move;
            }
        }
        if picker.stage == Stage::Noisy {
            if picker.generated < Stage::Noisy {
                self.generate_noisy(picker);
            }
            let [noisy, _, losing] = &mut *picker.lists.0;
            while let Some(mv) = noisy.take_best() {
                if !self.loses_exchange(mv) {
                    return Some(mv);
                }
                losing.0.push((-(losing.0.len() as i32), mv));
            }
            picker.stage = Stage::Quiet;
        }
        if picker.stage == Stage::Quiet && picker.wants_quiet {
            if picker.generated < Stage::Quiet {
                self.generate_quiet(picker);
            }
            let [_, quiet, _] = &mut *picker.lists.0;
            if let Some(mv) = quiet.take_best() {
                return Some(mv);
            }
        }
        picker.stage = Stage::Losing;
        let [_, _, losing] = &mut *picker.lists.0;
        losing.take_best()
    }

    #[inline]
    fn loses_exchange(&self, mv: G::Move) -> bool {
        self.uses(Technique::ExchangeOrdering) && !self.guide.exchange_wins(&self.game, mv, 0)
    }

    fn generate_noisy(&self, picker: &mut Picker<G::Move>) {
        picker.generated = Stage::Noisy;
        let [noisy, _, _] = &mut *picker.lists.0;
        let weight = if self.uses(Technique::Victims) { HISTORY_PER_ORDERING_POINT } else { 0 };
        self.guide.noisy_moves(
            &self.game,
            #[inline(always)]
            |mv| {
                if Some(mv) != picker.table_move {
                    let score = self.guide.promise(&self.game, mv).saturating_mul(weight);
                    let history = self.history.noisy_history(self.id(mv)) / 4;
                    noisy.0.push((score.saturating_add(history), mv));
                }
            },
        );
    }

    fn generate_quiet(&self, picker: &mut Picker<G::Move>) {
        picker.generated = Stage::Quiet;
        let [_, quiet, _] = &mut *picker.lists.0;
        let history = self.history.quiet_history(self.context());
        let killer = self.frames[self.ply].killer;
        let favours_checks = self.uses(Technique::ChecksFirst);
        self.guide.quiet_moves(
            &self.game,
            #[inline(always)]
            |mv| {
                if Some(mv) == picker.table_move {
                    return;
                }
                let id = self.id(mv);
                let promise = self.guide.promise(&self.game, mv).saturating_add(id.exposure.relief);
                let score = promise.saturating_mul(HISTORY_PER_ORDERING_POINT);
                let is_forcing = favours_checks && self.guide.is_forcing(&self.game, mv);
                let rank =
                    score.saturating_add(history(id) + FORCING_BONUS * i32::from(is_forcing));
                quiet.0.push((if Some(mv) == killer { KILLER_RANK } else { rank }, mv));
            },
        );
    }
}
