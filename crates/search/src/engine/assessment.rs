//! What a node takes from the table and the evaluation, and what it gives back to the table.

use super::node::{Kind, Node};
use super::table::{Bound, Entry};
use super::worker::Worker;
use super::{Guide, Technique, value};
use crate::{Evaluation, Keyed, Window};

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// The table counts the distance to a result from the position, and the search from the root.
    #[inline]
    pub fn look_up(&self, hash: u64) -> Option<Entry> {
        let entry = self.shared.table.get(hash)?;
        Some(Entry { score: value::seen_from(entry.score, -(self.ply as i32)), ..entry })
    }

    #[inline]
    pub fn store(&self, node: &Node<G::Move>, score: i32, best_move: Option<G::Move>) {
        let entry = Entry {
            packed_move: best_move.map_or(0, |mv| self.guide.pack(mv)),
            score: value::seen_from(score, self.ply as i32),
            estimate: node.raw_estimate,
            depth: node.depth,
            bound: Bound::of(score, node.window),
            was_principal: node.was_principal,
        };
        self.shared.table.put(node.hash, entry);
    }

    /// An earlier search may already have answered the question. The best line is searched all the
    /// same, so that it is complete and a repetition on it is seen.
    #[inline]
    pub fn table_cutoff(
        &mut self,
        entry: Option<Entry>,
        window: Window<i32>,
        depth: i32,
        kind: Kind,
    ) -> Option<i32> {
        let entry = entry.filter(|_| self.uses(Technique::TableCutoffs))?;
        let is_answer = kind != Kind::Principal
            && entry.depth >= depth
            && entry.bound.settles(entry.score, window.beta);
        self.counts.table_hits += u64::from(is_answer);
        is_answer.then_some(entry.score)
    }

    /// Gathers what the techniques want to know about this position.
    #[inline(always)]
    pub fn assess(
        &mut self,
        hash: u64,
        entry: Option<Entry>,
        window: Window<i32>,
        depth: i32,
        kind: Kind,
    ) -> Node<G::Move> {
        let in_check = self.guide.must_respond(&self.game);
        let (mut raw_estimate, mut estimate) = (0, 0);
        if !in_check {
            raw_estimate = entry.map_or_else(|| self.evaluate(), |entry| entry.estimate);
            estimate = self.corrected(raw_estimate, hash);
        }
        self.frames[self.ply].estimate = (!in_check).then_some(estimate);

        let says_more = |entry: &Entry| {
            self.uses(Technique::TableCutoffs) && entry.bound.settles(entry.score, estimate)
        };
        let estimate_before = |plies| self.earlier(plies)?.estimate;
        let last_estimate = estimate_before(2).or_else(|| estimate_before(4));
        let packed_move = entry.map(|entry| entry.packed_move).filter(|&packed| packed != 0);
        Node {
            window,
            depth,
            kind,
            hash,
            entry,
            table_move: packed_move.and_then(|packed| self.guide.unpack(&self.game, packed)),
            was_principal: kind == Kind::Principal || entry.is_some_and(|old| old.was_principal),
            in_check,
            raw_estimate,
            estimate,
            outlook: entry.filter(says_more).map_or(estimate, |old| old.score),
            is_improving: !in_check && last_estimate.is_none_or(|last| estimate > last),
            excluded: None,
        }
    }

    #[inline]
    pub fn evaluate(&mut self) -> i32 {
        value::as_estimate(self.evaluation.estimate(&self.game))
    }

    #[inline]
    fn corrected(&self, raw_estimate: i32, hash: u64) -> i32 {
        let mut estimate = raw_estimate + self.handicap.misjudgement(hash);
        if self.uses(Technique::Correction) {
            let features = self.guide.feature_hashes(&self.game);
            estimate += self.history.correction(self.game.to_move(), features);
        }
        value::as_estimate(self.guide.discount(&self.game, estimate))
    }
}
