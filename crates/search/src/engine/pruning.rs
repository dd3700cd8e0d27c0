//! What is not worth searching. Each of these is a bet that sometimes loses, and that pays because
//! the time saved buys depth. The margins grow with the depth, so a deeper search corrects it.

use super::node::{Candidate, Kind, Node};
use super::picker::Picker;
use super::worker::{Searched, Worker};
use super::{Guide, Technique, value};
use crate::{Evaluation, Keyed, Window};

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_MARGIN: i32 = 56;
const LEAST_REVERSE_FUTILITY_MARGIN: i32 = 24;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
/// Each time this fits between the outlook and beta, the search after a pass is a ply shallower.
const NULL_MOVE_SURPLUS: i32 = 180;
/// From this depth on, a cutoff by a pass is confirmed without one.
const NULL_MOVE_VERIFY_DEPTH: i32 = 12;

/// Moves that are searched even at the last ply.
const EARLY_MOVES: i32 = 6;

const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_BASE: i32 = 80;
const FUTILITY_MARGIN: i32 = 52;

/// The material that a move may give away with one ply to go.
const QUIET_SACRIFICE: i32 = 25;
const FORCING_SACRIFICE: i32 = 27;
const NOISY_SACRIFICE: i32 = 110;

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// A score for the node, if its moves need no search. All of this rests on the estimate, which
    /// says nothing in check or about a forced result, and is too rough for the best line.
    #[inline]
    pub fn prune_node(&mut self, node: &Node<G::Move>) -> Searched<Option<i32>> {
        if node.kind == Kind::Principal || node.in_check || value::is_proven(node.window.beta) {
            return Ok(None);
        }
        if let Some(score) = self.reverse_futility(node) {
            return Ok(Some(score));
        }
        self.null_move(node)
    }

    /// So far above beta, with so little depth left, the opponent will not catch up.
    #[inline]
    fn reverse_futility(&self, node: &Node<G::Move>) -> Option<i32> {
        let margin = REVERSE_FUTILITY_MARGIN * (node.depth - i32::from(node.is_improving));
        let applies = self.uses(Technique::ReverseFutility)
            && node.depth <= REVERSE_FUTILITY_DEPTH
            && node.outlook - margin.max(LEAST_REVERSE_FUTILITY_MARGIN) >= node.window.beta;
        let cautious = node.outlook.midpoint(node.window.beta);
        applies.then_some(if value::is_proven(node.outlook) { node.outlook } else { cautious })
    }

    /// Some move is nearly always better than none. So if passing reaches beta, even in a shallow
    /// search, a move would too.
    #[inline]
    fn null_move(&mut self, node: &Node<G::Move>) -> Searched<Option<i32>> {
        let beta = node.window.beta;
        let follows_pass = self.earlier(1).is_some_and(|frame| frame.move_index.is_none());
        if !self.uses(Technique::NullMove)
            || node.depth < NULL_MOVE_DEPTH
            || node.outlook < beta
            || follows_pass
            || self.ply < self.first_ply_to_pass
        {
            return Ok(None);
        }
        let Some(passed) = self.pass()? else { return Ok(None) };
        let surplus = ((node.outlook - beta) / NULL_MOVE_SURPLUS).min(3);
        let depth = node.depth - NULL_MOVE_REDUCTION - node.depth / 4 - surplus;
        let score = self.search_child(&passed, Window::just_below(beta), depth, Kind::All)?;
        self.undo(passed);

        let holds = score >= beta && self.is_no_zugzwang(node, depth)?;
        // A win that needs a pass is no proof.
        Ok(holds.then_some(if value::is_proven(score) { beta } else { score }))
    }

    /// Where much depends on it, checks that a real move does as well as the pass did.
    fn is_no_zugzwang(&mut self, node: &Node<G::Move>, depth: i32) -> Searched<bool> {
        if node.depth < NULL_MOVE_VERIFY_DEPTH || self.first_ply_to_pass > 0 {
            return Ok(true);
        }
        self.first_ply_to_pass = self.ply + 1 + depth.max(0) as usize * 3 / 4;
        let score = self.search(node.window, depth, Kind::All)?;
        self.first_ply_to_pass = 0;
        Ok(score >= node.window.beta)
    }

    /// Whether to skip a move.
    #[inline]
    pub fn prune_move(
        &self,
        node: &Node<G::Move>,
        candidate: &Candidate<G::Move>,
        picker: &mut Picker<G::Move>,
    ) -> bool {
        if self.is_late(node, candidate) {
            picker.skip_quiet_moves();
        }
        let depth = self.expected_depth(node, candidate);
        self.is_futile(node, candidate, depth) || self.gives_too_much_away(node, candidate, depth)
    }

    /// Late move pruning. With good ordering, a quiet move this far down the list is seldom best.
    #[inline]
    fn is_late(&self, node: &Node<G::Move>, candidate: &Candidate<G::Move>) -> bool {
        let allowed = EARLY_MOVES + node.depth * node.depth * 7 / 10;
        self.uses(Technique::LateMovePruning)
            && candidate.number >= if node.is_improving { allowed } else { allowed / 2 }
    }

    /// A quiet move changes the estimate only a little, too little to reach alpha from here.
    #[inline]
    fn is_futile(&self, node: &Node<G::Move>, candidate: &Candidate<G::Move>, depth: i32) -> bool {
        self.uses(Technique::Futility)
            && candidate.is_quiet
            && !node.in_check
            && depth <= FUTILITY_DEPTH
            && node.estimate + FUTILITY_BASE + FUTILITY_MARGIN * depth <= node.window.alpha
            && !self.guide.is_forcing(&self.game, candidate.mv)
    }

    /// A sacrifice needs depth to show its point.
    #[inline]
    fn gives_too_much_away(
        &self,
        node: &Node<G::Move>,
        candidate: &Candidate<G::Move>,
        depth: i32,
    ) -> bool {
        let allowed = if self.guide.is_forcing(&self.game, candidate.mv) {
            FORCING_SACRIFICE * node.depth * node.depth
        } else if candidate.is_quiet {
            QUIET_SACRIFICE * depth * depth
        } else {
            NOISY_SACRIFICE * node.depth
        };
        self.uses(Technique::ExchangePruning)
            && !self.guide.exchange_wins(&self.game, candidate.mv, -allowed)
    }
}
