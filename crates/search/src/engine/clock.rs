//! How long to think about a move, given the time that is left for the game.

use std::time::Duration;

/// Without a next time control, plan as if this many moves were left.
const HORIZON: u32 = 24;
/// A depth that is begun may run on to this multiple of the planned time…
const OVERRUN: u32 = 4;
/// …but never takes more than this share of the clock.
const LARGEST_SHARE: f64 = 0.75;
/// A new depth takes about as long as all before it, so none is begun after this share of the plan.
const LAST_START: f64 = 0.52;

/// One player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Moves until more time is given, this one included.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock that must last for the rest of the game.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None }
    }

    /// An even share of the time that is left and that is to come.
    pub fn plan(&self) -> Duration {
        let moves = self.moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON);
        (self.remaining / moves).saturating_add(self.increment / moves * (moves - 1))
    }

    /// When the search is broken off.
    pub(super) fn deadline(&self) -> Duration {
        self.plan().saturating_mul(OVERRUN).min(self.remaining.mul_f64(LARGEST_SHARE))
    }

    /// Whether to begin another depth, with the plan stretched by `factor`.
    pub(super) fn allows_more(&self, elapsed: Duration, factor: f64) -> bool {
        elapsed.as_secs_f64() < self.plan().as_secs_f64() * LAST_START * factor
    }
}

/// Signs that the best move is not settled yet.
pub(super) struct Doubt {
    /// For how many depths the best move has stayed the same.
    pub stable_depths: u32,
    /// The share of all nodes that went into it. Rivals that were hard to refute leave it less.
    pub share_of_nodes: f64,
    /// How far its score fell with the last depth.
    pub score_drop: i32,
}

impl Doubt {
    /// From about a half, for an obvious move, to about three.
    pub fn time_factor(&self) -> f64 {
        let instability = 1.35 - 0.07 * f64::from(self.stable_depths.min(7));
        let rivalry = 2.1 - 1.5 * self.share_of_nodes;
        let worry = 1.0 + f64::from(self.score_drop.clamp(-10, 40)) / 100.0;
        instability * rivalry * worry
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn the_deadline_leaves_time_on_any_clock() {
        let times = [0, 1, 300, 60_000, u64::MAX].map(Duration::from_millis);
        for (remaining, increment, moves_to_go) in
            iproduct!(times, times, [None, Some(0), Some(1), Some(40), Some(u32::MAX)])
        {
            let clock = Clock { remaining, increment, moves_to_go };
            assert!(clock.deadline() < remaining || remaining.is_zero(), "{clock:?}");
        }
    }
}
