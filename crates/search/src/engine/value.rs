//! The engine's scores: estimates in the middle, and at either end results with their distance.
//!
//! ```text
//! −WIN        −PROVEN              0              PROVEN          WIN
//!  ├─ lost in n ─┤──────────── estimates ────────────├─ won in n ──┤
//! ```

use crate::{MAX_DEPTH, Outcome, WIN};

/// Beyond every score, and still within the table's 16 bits.
pub(super) const INFINITY: i32 = WIN + 1;

/// Scores from here on are results.
const PROVEN: i32 = WIN - MAX_DEPTH as i32;

/// If `score` is a forced result, the plies until the game ends; negative for a loss.
pub fn plies_to_end(score: i32) -> Option<i32> {
    is_proven(score).then(|| (WIN - score.abs()) * score.signum())
}

#[inline]
pub(super) fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}

#[inline]
pub(super) fn is_loss(score: i32) -> bool {
    score <= -PROVEN
}

/// Keeps a guess from passing for a result.
#[inline]
pub(super) fn as_estimate(score: i32) -> i32 {
    score.clamp(1 - PROVEN, PROVEN - 1)
}

/// The score of a game that ends `ply` moves below the root. A nearer win is worth more.
#[inline]
pub(super) fn of_outcome(outcome: Outcome, ply: usize) -> i32 {
    (WIN - ply as i32) * outcome as i32
}

/// The same score, with a result's distance counted from `plies` further down the line.
#[inline]
pub(super) fn seen_from(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score + plies * score.signum() } else { score }
}
