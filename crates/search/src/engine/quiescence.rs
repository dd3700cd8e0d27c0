//! Where the depth runs out. An estimate in the middle of an exchange is worthless, so noisy moves
//! are played on until the position is quiet.

use super::node::{Kind, Node};
use super::value::{self, INFINITY};
use super::worker::{Searched, Worker};
use super::{Guide, Technique};
use crate::{Evaluation, Keyed, Window};

/// What a capture may gain in position, on top of material.
const POSITIONAL_GAIN: i32 = 65;

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// Like `search`, but the player may decline every noisy move and keep the estimate ("stand
    /// pat"). In check there is no such choice, and every way out counts.
    pub fn quiesce(&mut self, window: Window<i32>, kind: Kind) -> Searched {
        self.frames[self.ply].line.clear();
        if let Some(score) = self.ending() {
            return Ok(score);
        }
        if !self.uses(Technique::Quiescence) {
            return Ok(match self.game.outcome() {
                Some(outcome) => value::of_outcome(outcome, self.ply),
                None => self.evaluate(),
            });
        }
        if let Some(score) = self.foreseen() {
            return Ok(score);
        }

        let hash = self.guide.hash(&self.game);
        let entry = self.look_up(hash);
        if let Some(score) = self.table_cutoff(entry, window, 0, kind) {
            return Ok(score);
        }

        let node = self.assess(hash, entry, window, 0, kind);
        let standing = match node.outlook {
            _ if node.in_check => -INFINITY,
            // A result has to come with its moves, and standing still has none.
            result if value::is_proven(result) => node.estimate,
            outlook => outlook,
        };
        let (score, best_move) = if standing >= window.beta {
            (standing, None)
        } else {
            self.search_noisy_moves(&node, standing)?
        };
        // So short a search overstates its lead, and any score from beta up is still a true bound.
        let is_guess = !value::is_proven(score) && !value::is_proven(window.beta);
        let score = if is_guess { score.min(score.midpoint(window.beta)) } else { score };
        self.store(&node, score, best_move);
        Ok(score)
    }

    #[inline]
    fn search_noisy_moves(
        &mut self,
        node: &Node<G::Move>,
        standing: i32,
    ) -> Searched<(i32, Option<G::Move>)> {
        let mut window = Window { alpha: node.window.alpha.max(standing), ..node.window };
        let (mut best_score, mut best_move) = (standing, None);
        let mut picker = self.picker(node.table_move, node.in_check);

        while let Some(mv) = self.pick(&mut picker) {
            if !value::is_loss(best_score) {
                if picker.is_at_losing_moves() && self.uses(Technique::ExchangePruning) {
                    break;
                }
                if self.gains_too_little(node, mv, window.alpha) || self.overlooks(node, mv) {
                    continue;
                }
            }
            let played = self.play(mv)?;
            let score = self
                .for_mover(&played, window, |worker, window| worker.quiesce(window, node.kind))?;
            self.undo(played);

            best_score = best_score.max(score);
            if !value::is_loss(score) {
                // One way out of check shows that it is not mate, and the rest are not noisy.
                picker.skip_quiet_moves();
            }
            if score > window.alpha {
                (window.alpha, best_move) = (score, Some(mv));
                if node.kind == Kind::Principal {
                    self.extend_line(mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        self.recycle(picker);
        let has_no_move = best_score == -INFINITY;
        Ok((if has_no_move { self.score_without_moves(node) } else { best_score }, best_move))
    }

    /// Futility among captures ("delta pruning"): well below alpha, an even trade is no help.
    #[inline]
    fn gains_too_little(&self, node: &Node<G::Move>, mv: G::Move, alpha: i32) -> bool {
        self.uses(Technique::Futility)
            && !node.in_check
            && node.estimate + POSITIONAL_GAIN <= alpha
            && !self.guide.is_forcing(&self.game, mv)
            && !self.guide.exchange_wins(&self.game, mv, 1)
    }
}
