//! The top of the tree: iterative deepening. Each depth is cheap next to the one after it, leaves
//! the table and the histories ready for it, and gives a move to play when time runs out.

use super::clock::Doubt;
use super::node::Kind;
use super::value::{self, INFINITY};
use super::worker::{Searched, Worker};
use super::{Analysis, Bound, Guide, Line, MAX_ENGINE_DEPTH, Technique};
use crate::{Counts, Evaluation, Keyed, Stop, Window, sort};

/// Scores of shallower searches swing too much to aim a window by.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: i32 = 11;
/// Past this the window opens fully. One that crept on towards a forced result would leave its bounds
/// in the table, where they pass for estimates.
const WIDEST_MARGIN: i32 = 300;
/// A move that beats the window is confirmed by a search that is up to this much shallower.
const ASPIRATION_REDUCTION: i32 = 2;

/// On a clock, a forced result is played once the depth is this far beyond its end.
const DEPTH_BEYOND_RESULT: i32 = 8;

/// A move at the root, with the latest that is known of it.
struct Choice<M> {
    line: Line<M>,
    nodes: u64,
}

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// Searches as the thread that reports, decides when to stop, and gives the answer.
    pub fn lead(mut self, report: &mut dyn FnMut(&Analysis<G::Move>)) -> Analysis<G::Move> {
        let mut choices = self.choices();
        let mut analysis = self.analysis(&choices, 0);
        let mut stable_depths = 0;
        let stop = loop {
            if choices.is_empty() {
                break None;
            }
            if let Err(stop) = self.deepen(&mut choices) {
                // A single line can be taken from an unfinished depth, since a move gets to the
                // front only by beating the old best. Several would no longer be comparable.
                if analysis.lines.len() == 1 {
                    analysis = self.analysis(&choices, analysis.depth);
                }
                break Some(stop);
            }
            let latest = self.analysis(&choices, self.root_depth as u32);
            let previous = std::mem::replace(&mut analysis, latest);
            report(&analysis);

            let is_stable = analysis.best_move() == previous.best_move();
            stable_depths = if is_stable { stable_depths + 1 } else { 0 };
            let doubt = Doubt {
                stable_depths,
                share_of_nodes: choices[0].nodes as f64 / self.counts.nodes as f64,
                score_drop: previous.score - analysis.score,
            };
            if self.has_found_wanted_win(analysis.score) || self.has_seen_everything() {
                break None;
            } else if analysis.depth >= self.last_depth() {
                break Some(Stop::Depth);
            } else if self.shared.request.enough_nodes.is_some_and(|n| self.counts.nodes >= n) {
                break Some(Stop::Nodes);
            } else if self.has_thought_enough(&choices, &doubt) {
                break Some(Stop::Time);
            }
        };
        self.shared.finish();
        self.publish_nodes();
        Analysis { stop, counts: self.counts, time: self.shared.timer.elapsed(), ..analysis }
    }

    /// Searches only to fill the table for the leader.
    pub fn help(mut self) -> Counts {
        let mut choices = self.choices();
        while !choices.is_empty()
            && (self.root_depth as u32) < self.last_depth()
            && self.deepen(&mut choices).is_ok()
        {}
        self.publish_nodes();
        self.counts
    }

    /// The moves to choose from, the most promising first.
    fn choices(&mut self) -> Vec<Choice<G::Move>> {
        let mut moves = self.shared.request.moves.clone();
        if moves.is_empty() && self.game.outcome().is_none() {
            let entry = self.look_up(self.guide.hash(&self.game));
            let table_move = entry.and_then(|old| self.guide.unpack(&self.game, old.packed_move));
            let mut picker = self.picker(table_move, true);
            moves.extend(std::iter::from_fn(|| self.pick(&mut picker)));
        }
        let score = self.score_unsearched();
        let choice =
            |mv| Choice { line: Line { score, bound: Bound::None, moves: vec![mv] }, nodes: 0 };
        moves.into_iter().map(choice).collect()
    }

    fn score_unsearched(&mut self) -> i32 {
        self.game.outcome().map_or_else(|| self.evaluate(), |end| value::of_outcome(end, 0))
    }

    /// Searches one ply deeper. Each further line is the best of the moves that are left.
    fn deepen(&mut self, choices: &mut [Choice<G::Move>]) -> Searched<()> {
        self.root_depth += 1;
        for line in 0..self.line_count(choices) {
            self.aspiration(&mut choices[line..], line == 0)?;
            sort::highest_first(&mut choices[..=line], |choice| choice.line.score);
        }
        Ok(())
    }

    /// The score will probably be near the last one, and a narrow window cuts off more. When the
    /// score falls outside, the window is widened on that side and the search repeated.
    fn aspiration(&mut self, choices: &mut [Choice<G::Move>], has_all: bool) -> Searched<()> {
        let aims = self.uses(Technique::Aspiration) && self.root_depth >= ASPIRATION_DEPTH;
        let mut margin = if aims { ASPIRATION_MARGIN } else { 2 * INFINITY };
        let below = |score: i32, margin: i32| (score - margin).max(-INFINITY);
        let above = |score: i32, margin: i32| (score + margin).min(INFINITY);

        let guess = choices[0].line.score;
        let mut window = Window { alpha: below(guess, margin), beta: above(guess, margin) };
        let mut depth = self.root_depth;
        loop {
            let score = self.search_root(choices, window, depth, has_all)?;
            margin = if margin < WIDEST_MARGIN { margin + margin / 2 } else { 2 * INFINITY };
            if score <= window.alpha {
                // Halfway to a forced result is no score, and would seep into the estimates.
                if !value::is_proven(window.alpha) && !value::is_proven(window.beta) {
                    window.beta = (window.alpha + 1).midpoint(window.beta);
                }
                window.alpha = below(score, margin);
                depth = self.root_depth;
                // The last depth's score still stands, but a bound from this one is now refuted.
                let best = &mut choices[0].line;
                if matches!(best.bound, Bound::Lower | Bound::Upper) {
                    (best.score, best.bound) = (score, Bound::Upper);
                }
            } else if score >= window.beta {
                window.beta = above(score, margin);
                // A forced result may need the whole depth to be found again.
                if self.uses(Technique::LateMoveReductions) && !value::is_proven(score) {
                    depth = (depth - 1).max(self.root_depth - ASPIRATION_REDUCTION);
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Alpha-beta over the choices, none of them pruned. A new best one moves to the front.
    fn search_root(
        &mut self,
        choices: &mut [Choice<G::Move>],
        mut window: Window<i32>,
        depth: i32,
        has_all: bool,
    ) -> Searched {
        self.visit()?;
        self.note_threats();
        let hash = self.guide.hash(&self.game);
        let node = self.assess(hash, self.look_up(hash), window, depth, Kind::Principal);
        let mut best_score = -INFINITY;
        for index in 0..choices.len() {
            let choice = &mut choices[index];
            let candidate = self.candidate(choice.line.moves[0], index as i32 + 1);
            let nodes_before = self.counts.nodes;
            let score = self.search_move(&node, &candidate, window, node.depth - 1)?;
            choice.nodes += self.counts.nodes - nodes_before;

            best_score = best_score.max(score);
            if score > window.alpha {
                let bound = Bound::of(score, window);
                window.alpha = score;
                self.extend_line(candidate.mv);
                choice.line = Line { score, bound, moves: self.frames[0].line.clone() };
                choices[..=index].rotate_right(1);
                if score >= window.beta {
                    break;
                }
            }
        }
        // The best of some moves is not the value of the position.
        if has_all && self.shared.request.moves.is_empty() {
            self.store(&node, best_score, Some(choices[0].line.moves[0]));
        }
        Ok(best_score)
    }

    fn line_count(&self, choices: &[Choice<G::Move>]) -> usize {
        self.shared.request.lines.max(1).min(choices.len())
    }

    fn last_depth(&self) -> u32 {
        self.shared.request.limits.depth.unwrap_or(MAX_ENGINE_DEPTH).min(self.handicap.depth)
    }

    /// If no line gets near the depth, even allowing for reductions, they all end in a result.
    fn has_seen_everything(&self) -> bool {
        self.root_depth as u32 > 2 * self.counts.deepest + DEPTH_BEYOND_RESULT as u32
    }

    fn has_found_wanted_win(&self, score: i32) -> bool {
        let wanted = self.shared.request.win_within.zip(value::plies_to_end(score));
        wanted.is_some_and(|(most, plies)| plies > 0 && plies as u32 <= most)
    }

    /// Whether to move now and keep the rest of the time.
    fn has_thought_enough(&self, choices: &[Choice<G::Move>], doubt: &Doubt) -> bool {
        let Some(clock) = self.shared.request.clock.filter(|_| !self.shared.is_pondering()) else {
            return false;
        };
        let is_decided = value::plies_to_end(choices[0].line.score)
            .is_some_and(|plies| self.root_depth >= plies.abs() + DEPTH_BEYOND_RESULT);
        let factor = if self.uses(Technique::TimeManagement) { doubt.time_factor() } else { 1.0 };
        choices.len() == 1 || is_decided || !clock.allows_more(self.shared.timer.elapsed(), factor)
    }

    fn analysis(&mut self, choices: &[Choice<G::Move>], depth: u32) -> Analysis<G::Move> {
        self.publish_nodes();
        let best = &choices[..self.line_count(choices)];
        Analysis {
            score: best.first().map_or_else(|| self.score_unsearched(), |best| best.line.score),
            lines: best.iter().map(|choice| choice.line.clone()).collect(),
            depth,
            counts: Counts { nodes: self.shared.nodes(), ..self.counts },
            time: self.shared.timer.elapsed(),
            table_permille: self.shared.table.permille_used(),
            stop: None,
        }
    }
}
