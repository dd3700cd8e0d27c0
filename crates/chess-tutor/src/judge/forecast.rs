//! Whether a goal can still be met against every defence, and how soon.

use plyworks_chess::Move;
use plyworks_chess_engine::{Handcrafted, Tactics};
use plyworks_search::textbook::{Ordered, Table};
use plyworks_search::{Game, Hints, Search};

use super::Challenge;
use super::effort::Spent;
use crate::goal::{Goal, Opponent};

/// Tries captures first.
struct Captures;

impl Hints<Challenge> for Captures {
    fn promise(&self, challenge: &Challenge, mv: Move) -> i32 {
        Tactics.promise(challenge.game(), mv)
    }
}

/// Whether the learner can meet the goal in the moves that are left, whoever is to move.
pub(super) fn can_be_met(challenge: &Challenge) -> Result<bool, Spent> {
    if challenge.outcome().is_some() {
        return Ok(challenge.is_met());
    }
    let (terms, effort) = (challenge.terms(), challenge.effort());
    let search = Search::new(challenge.clone()).hints(Captures);
    let search = search.limits(effort.limits()).within_bounds(true);
    // A lone piece reaches the same square by many routes, and its repetitions draw nothing.
    let is_route = terms.opponent == Opponent::Still && terms.goal != Goal::Draw;
    let report = if is_route { search.run(&Table) } else { search.run(&Ordered) };
    let score = effort.pay(report.expect("every outcome has its score"))?.score.ok_or(Spent)?;
    Ok((score > 0.0) == challenge.is_learners_turn())
}

/// The fewest moves that the learner needs, if that is no more than `most`.
pub(super) fn fewest_moves(challenge: &Challenge, most: u32) -> Result<Option<u32>, Spent> {
    for moves in 0..=most {
        if can_be_met(&challenge.with_moves_left(moves))? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// The learner hurries and the opponent delays. Among moves that are equal in that, each takes the
/// one that keeps the most material, and then the one that looks most natural.
pub(super) fn best_move(challenge: &Challenge) -> Option<Move> {
    let evaluation = Handcrafted::default();
    let merit_for_learner = |&mv: &Move| {
        let next = challenge.after(mv);
        let needed = fewest_moves(&next, next.moves_left()).ok().flatten();
        let looks = evaluation.score(next.game().position());
        let looks = if next.is_learners_turn() { looks } else { -looks };
        (needed.map(std::cmp::Reverse), next.settled_gain(), looks)
    };
    let moves = challenge.moves().into_iter();
    if challenge.is_learners_turn() {
        moves.max_by_key(merit_for_learner)
    } else {
        moves.min_by_key(merit_for_learner)
    }
}
