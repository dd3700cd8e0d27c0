//! The score of a match, and what it means as a difference in Elo rating.

use plyworks_search::Outcome;
use serde::{Deserialize, Serialize};

/// The standard deviations either side of the mean that hold 95% of a normal distribution.
pub const Z: f64 = 1.959_964;

/// The games of a match, as the first-named player saw them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    pub(super) fn add(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
        } += 1;
    }

    /// One for each win, and a half for each draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// The share of the points, from 0 to 1; NaN before the first game.
    pub fn share(&self) -> f64 {
        self.points() / f64::from(self.games())
    }

    /// The rating difference that predicts this share: infinite if one side took every point.
    pub fn elo(&self) -> f64 {
        elo(self.share())
    }

    /// The ends of the 95% interval around [`elo`](Self::elo).
    ///
    /// It is Wilson's interval with the variance that was seen. The simpler share ± 1.96 σ would
    /// shrink to a point after nothing but draws, or nothing but wins.
    pub fn elo_interval(&self) -> (f64, f64) {
        let (games, share) = (f64::from(self.games()), self.share());
        let variance = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / games - share * share;
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let margin = (pull * variance.max(0.0) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let low = if share == 0.0 { 0.0 } else { centre - margin };
        let high = if share == 1.0 { 1.0 } else { centre + margin };
        (elo(low), elo(high))
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(Tally { wins: 60, draws: 30, losses: 10 }.elo().round(), 191.0);
    }

    /// The tabulated Wilson interval for 50 successes in 100 is 0.4038 to 0.5962.
    #[test]
    fn without_draws_the_interval_is_wilsons() {
        let (low, high) = Tally { wins: 50, draws: 0, losses: 50 }.elo_interval();
        assert!((low - elo(0.4038)).abs() < 0.1 && (high - elo(0.5962)).abs() < 0.1);
    }

    #[test]
    fn a_clean_sweep_has_a_lower_end_only() {
        let (low, high) = Tally { wins: 10, draws: 0, losses: 0 }.elo_interval();
        assert!(low > 0.0 && low.is_finite() && high == f64::INFINITY);
    }
}
