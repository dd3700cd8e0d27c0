//! What a search teaches: which moves to try first, and by how much the evaluation errs.

use arrayvec::ArrayVec;

use super::history::Context;
use super::node::Node;
use super::table::Bound;
use super::worker::Worker;
use super::{Guide, Technique};
use crate::{Evaluation, Keyed};

/// A cutoff's reward grows by this with each ply of depth, up to `MOST_CUTOFF_REWARD`.
const CUTOFF_REWARD: i32 = 460;
const MOST_CUTOFF_REWARD: i32 = 2200;
/// Likewise for a move that found no answer.
const UNANSWERED_REWARD: i32 = 200;
const MOST_UNANSWERED_REWARD: i32 = 1500;
/// And this with each point that a move adds to the estimate.
const GAIN_REWARD: i32 = 9;
const MOST_GAIN_REWARD: i32 = 1200;

/// The moves that a node searched in vain; of very many, the first.
pub(super) type Failures<M> = ArrayVec<M, 32>;

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// A move that caused a cutoff goes earlier from now on, and those before it later.
    pub fn learn_cutoff(&mut self, best: G::Move, failures: &Failures<G::Move>, depth: i32) {
        self.frames[self.ply].cutoffs += 1;
        let is_quiet = !self.guide.is_noisy(&self.game, best);
        if is_quiet && self.uses(Technique::Killers) {
            self.frames[self.ply].killer = Some(best);
        }
        if !self.uses(Technique::History) {
            return;
        }
        let reward = (CUTOFF_REWARD * depth - CUTOFF_REWARD / 2).min(MOST_CUTOFF_REWARD);
        let penalty = -reward * 5 / 4;
        let context = self.context();
        for (mv, reward) in failures.iter().map(|&mv| (mv, penalty)).chain([(best, reward)]) {
            let id = self.id(mv);
            if self.guide.is_noisy(&self.game, mv) {
                self.history.reward_noisy(id, reward);
            } else if is_quiet {
                // A quiet move is not to blame when a capture was better.
                self.history.reward_quiet(context, id, reward);
            }
        }
    }

    /// If no move here reached alpha, the opponent's last move was good.
    #[inline]
    pub fn learn_unanswered(&mut self, depth: i32) {
        if let Some((context, mv)) = self.frames[self.ply - 1].quiet_move
            && context.player != self.game.to_move()
        {
            let reward = (UNANSWERED_REWARD * depth).min(MOST_UNANSWERED_REWARD);
            self.history.reward_quiet(context, mv, reward);
        }
    }

    /// What the last move did to the estimate is a hint of its worth, and costs no search.
    #[inline]
    pub fn learn_gain(&mut self) {
        let parent = &self.frames[self.ply - 1];
        if let Some((Context { player, .. }, mv)) = parent.quiet_move
            && let Some((before, after)) = parent.estimate.zip(self.frames[self.ply].estimate)
        {
            let after = if player == self.game.to_move() { after } else { -after };
            let reward =
                (GAIN_REWARD * (after - before)).clamp(-MOST_GAIN_REWARD, MOST_GAIN_REWARD);
            self.history.reward_quiet(Context { player, previous: [None; 3] }, mv, reward);
        }
    }

    /// Correction history. Where a search shows the estimate to be wrong, and no capture explains
    /// it, the evaluation probably errs alike in positions with the same features.
    #[inline]
    pub fn learn_correction(&mut self, node: &Node<G::Move>, score: i32, best: Option<G::Move>) {
        if self.uses(Technique::Correction)
            && !node.in_check
            && best.is_none_or(|mv| !self.guide.is_noisy(&self.game, mv))
            && Bound::of(score, node.window).settles(score, node.estimate)
        {
            let features = self.guide.feature_hashes(&self.game);
            let error = score - node.estimate;
            self.history.correct(self.game.to_move(), features, error, node.depth);
        }
    }
}
