//! Alpha-beta at one position, as a list of steps. Each technique returns at once if it is off.

use super::depth::Singularity;
use super::learning::Failures;
use super::table::Entry;
use super::value::{self, INFINITY};
use super::worker::{MAX_PLY, Played, Searched, Worker};
use super::{Guide, Technique};
use crate::{Evaluation, Keyed, Outcome, Window};

/// What is expected of a node, in Knuth and Moore's three types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the best line: its exact score is wanted.
    Principal,
    /// One good move should refute the move that led here.
    Cut,
    /// Every move should fail.
    All,
}

impl Kind {
    /// The kind of the first child.
    fn of_child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// What is known about a position before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Node<M> {
    pub window: Window<i32>,
    pub depth: i32,
    pub kind: Kind,
    pub hash: u64,
    pub entry: Option<Entry>,
    pub table_move: Option<M>,
    /// Whether the position is on the best line, or has been.
    pub was_principal: bool,
    pub in_check: bool,
    /// As the evaluation gave it. This and the next two mean nothing in check.
    pub raw_estimate: i32,
    /// With the correction from the history tables.
    pub estimate: i32,
    /// The best guess at the value: the estimate, or the table's score where that says more.
    /// That may be a result, which must not be blended into an estimate.
    pub outlook: i32,
    /// Whether the estimate is higher than at this player's last turn.
    pub is_improving: bool,
    /// A move to leave out, to see how good the others are.
    pub excluded: Option<M>,
}

/// A move that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    /// Its place in the order, from 1.
    pub number: i32,
    pub is_quiet: bool,
    pub history: i32,
}

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// The value of the position if it lies inside `window`, and otherwise a bound on it that lies
    /// outside (fail-soft).
    pub fn search(&mut self, window: Window<i32>, depth: i32, kind: Kind) -> Searched {
        let depth = self.check_extension(depth);
        if depth <= 0 {
            return self.quiesce(window, kind);
        }
        self.frames[self.ply].line.clear();
        if let Some(score) = self.ending().or_else(|| self.mate_distance(window)) {
            return Ok(score);
        }
        // The best line is played out, so that it can be shown.
        if let Some(score) = self.foreseen().filter(|_| kind != Kind::Principal) {
            return Ok(score);
        }

        let hash = self.guide.hash(&self.game);
        let entry = self.look_up(hash);
        if let Some(score) = self.table_cutoff(entry, window, depth, kind) {
            return Ok(score);
        }

        let mut node = self.assess(hash, entry, window, depth, kind);
        self.frames[self.ply + 1].killer = None;
        self.frames[self.ply + 1].cutoffs = 0;
        self.learn_gain();
        if let Some(score) = self.prune_node(&node)? {
            return Ok(score);
        }
        node.depth -= self.internal_reduction(&node);

        let (score, best_move) = self.search_moves(&node)?;
        if best_move.is_none() {
            self.learn_unanswered(node.depth);
        }
        self.learn_correction(&node, score, best_move);
        self.store(&node, score, best_move);
        Ok(score)
    }

    /// The loop of alpha-beta. Gives the best score, and its move if that raised alpha.
    pub fn search_moves(&mut self, node: &Node<G::Move>) -> Searched<(i32, Option<G::Move>)> {
        let mut window = node.window;
        let (mut best_score, mut best_move) = (-INFINITY, None);
        let mut failures = Failures::new();
        let mut picker = self.picker(node.table_move, true);
        let mut number = 0;

        while let Some(mv) = self.pick(&mut picker) {
            if Some(mv) == node.excluded || self.overlooks(node, mv) {
                continue;
            }
            number += 1;
            let candidate = self.candidate(mv, number);
            // Until some move avoids a loss, any might be the only one that does.
            if !value::is_loss(best_score) && self.prune_move(node, &candidate, &mut picker) {
                continue;
            }

            let extension = match self.singularity(node, mv)? {
                Singularity::Extension(plies) => plies,
                Singularity::MultiCut(score) => {
                    (best_score, best_move) = (score, Some(mv));
                    break;
                }
            };
            let score = self.search_move(node, &candidate, window, node.depth - 1 + extension)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best_move) = (score, Some(mv));
                if node.kind == Kind::Principal {
                    self.extend_line(mv);
                }
                if score >= window.beta {
                    self.counts.cutoffs += 1;
                    self.counts.first_move_cutoffs += u64::from(number == 1);
                    self.learn_cutoff(mv, &failures, node.depth);
                    break;
                }
            } else {
                let _ = failures.try_push(mv);
            }
        }
        self.recycle(picker);
        Ok((if number == 0 { self.score_without_moves(node) } else { best_score }, best_move))
    }

    /// Principal variation search. The first move is probably the best, so each later one only has
    /// to be shown no better, which a null window and less depth do cheaply. A move that passes
    /// such a test is searched again, in earnest.
    #[inline]
    pub fn search_move(
        &mut self,
        node: &Node<G::Move>,
        candidate: &Candidate<G::Move>,
        window: Window<i32>,
        depth: i32,
    ) -> Searched {
        if candidate.is_quiet && self.uses(Technique::History) {
            self.frames[self.ply].quiet_move = Some((self.context(), self.id(candidate.mv)));
        }
        let played = self.play(candidate.mv)?;
        let test = Window::just_above(window.alpha);
        let is_principal = node.kind == Kind::Principal;
        let score = 'tests: {
            let reduction = self.late_move_reduction(node, candidate).min(depth - 1);
            if reduction > 0 {
                let score = self.search_child(&played, test, depth - reduction, Kind::Cut)?;
                if score <= window.alpha {
                    break 'tests score;
                }
            }
            if is_principal && candidate.number > 1 && self.uses(Technique::Pvs) {
                let score = self.search_child(&played, test, depth, Kind::Cut)?;
                if score <= window.alpha {
                    break 'tests score;
                }
            }
            self.search_child(&played, window, depth, node.kind.of_child())?
        };
        self.undo(played);
        Ok(score)
    }

    #[inline]
    pub fn search_child(
        &mut self,
        played: &Played<G::Undo>,
        window: Window<i32>,
        depth: i32,
        kind: Kind,
    ) -> Searched {
        self.for_mover(played, window, |worker, window| worker.search(window, depth, kind))
    }

    #[inline]
    pub fn candidate(&self, mv: G::Move, number: i32) -> Candidate<G::Move> {
        let is_quiet = !self.guide.is_noisy(&self.game, mv);
        let history = if is_quiet {
            self.history.quiet_history(self.context())(self.id(mv))
        } else {
            self.history.noisy_history(self.id(mv))
        };
        Candidate { mv, number, is_quiet, history }
    }

    /// The score, if the game is over, an endgame table has it, or the line can go no further.
    #[inline]
    pub fn ending(&mut self) -> Option<i32> {
        match self.guide.ending(&self.game, self.ply) {
            Some(outcome) => Some(value::of_outcome(outcome, self.ply)),
            None if let Some(known) = self.probe.and_then(|probe| probe(&self.game)) => {
                let plies = known.plies().unwrap_or(0) as usize;
                Some(value::of_outcome(known.outcome(), self.ply + plies))
            }
            None => (self.ply >= MAX_PLY).then(|| self.evaluate()),
        }
    }

    /// The score, if the game knows how it will end. A level that overlooks moves is not told.
    #[inline]
    pub fn foreseen(&self) -> Option<i32> {
        let (outcome, plies) = self.guide.foresee(&self.game)?;
        (!self.handicap.is_careless()).then(|| value::of_outcome(outcome, self.ply + plies))
    }

    /// The score where no move was searched: there is none, or it was left out.
    pub fn score_without_moves(&self, node: &Node<G::Move>) -> i32 {
        match self.game.outcome() {
            Some(outcome) => value::of_outcome(outcome, self.ply),
            None if node.excluded.is_some() => node.window.alpha,
            None => node.estimate,
        }
    }

    /// A game that is not over yet ends with the next move at the soonest. If even that is outside
    /// the window, a quicker end is known already.
    #[inline]
    fn mate_distance(&self, window: Window<i32>) -> Option<i32> {
        let best = value::of_outcome(Outcome::Win, self.ply + 1);
        let worst = value::of_outcome(Outcome::Loss, self.ply);
        if !self.uses(Technique::MateDistance) {
            None
        } else if best <= window.alpha {
            Some(best)
        } else {
            (worst >= window.beta).then_some(worst)
        }
    }

    /// Only a weak level overlooks moves, and never a way out of check.
    #[inline]
    pub fn overlooks(&self, node: &Node<G::Move>, mv: G::Move) -> bool {
        self.handicap.overlooks(self.guide.pack(mv), self.ply) && !node.in_check
    }
}
