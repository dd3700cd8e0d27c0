//! Ratings for a tournament, by maximum likelihood (the model of Bradley and Terry).
//!
//! A draw counts as half a win. Each player is also given one draw against an average player, which
//! keeps a rating finite after nothing but wins.

use std::f64::consts::LN_10;

use super::Pairing;
use super::tally::Z;

/// The model works in natural logarithms of the odds.
const ELO_PER_UNIT: f64 = 400.0 / LN_10;

/// A player's strength in Elo, beside the mean of all.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The likeliest value.
    pub elo: f64,
    /// Half the width of its 95% interval.
    pub error: f64,
}

/// The ratings of so many players. Newton's method finds them, and its last matrix gives their errors.
pub fn ratings(players: usize, pairings: &[Pairing]) -> Vec<Rating> {
    let (mut strengths, mut covariance) = (vec![0.0; players], Vec::new());
    for _ in 0..100 {
        let (gradient, information) = slopes(&strengths, pairings);
        covariance = inverse(information);
        let dot = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
        let steps: Vec<_> = covariance.iter().map(dot).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        // Far from the top, a whole step can overshoot.
        strengths
            .iter_mut()
            .zip(steps)
            .for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-7 {
            break;
        }
    }
    let mean = |values: &[f64]| values.iter().sum::<f64>() / players as f64;
    let row_means: Vec<_> = covariance.iter().map(|row| mean(row)).collect();
    let rating = |player: usize| {
        let variance = covariance[player][player] - 2.0 * row_means[player] + mean(&row_means);
        let (elo, deviation) = (strengths[player] - mean(&strengths), variance.max(0.0).sqrt());
        Rating { elo: elo * ELO_PER_UNIT, error: Z * deviation * ELO_PER_UNIT }
    };
    (0..players).map(rating).collect()
}

/// The gradient of the log-likelihood, and Fisher's information.
fn slopes(strengths: &[f64], pairings: &[Pairing]) -> (Vec<f64>, Vec<Vec<f64>>) {
    let expected = |lead: f64| 1.0 / (1.0 + (-lead).exp());
    let mut gradient: Vec<_> = strengths.iter().map(|&strength| 0.5 - expected(strength)).collect();
    let mut information = vec![vec![0.0; strengths.len()]; strengths.len()];
    for (player, &strength) in strengths.iter().enumerate() {
        information[player][player] = expected(strength) * expected(-strength);
    }
    for &Pairing { players: [a, b], tally, .. } in pairings {
        let (games, share) = (f64::from(tally.games()), expected(strengths[a] - strengths[b]));
        let (surprise, weight) = (tally.points() - games * share, games * share * (1.0 - share));
        for (own, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
            gradient[own] += sign * surprise;
            information[own][own] += weight;
            information[own][other] -= weight;
        }
    }
    (gradient, information)
}

/// Gauss and Jordan's elimination, in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for place in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[place]);
        let pivot = std::mem::replace(&mut pivot_row[place], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[place]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[place] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tally;

    fn pairing(players: [usize; 2], wins: u32, losses: u32) -> Pairing {
        Pairing { tally: Tally { wins, draws: 0, losses }, ..Pairing::new(players) }
    }

    /// Odds of 3 to 1 are 190.8 Elo. A share's deviation is √(pq/n), and so the lead's is 1/√(npq) units.
    #[test]
    fn odds_multiply_and_the_interval_is_the_binomials() {
        let chain = ratings(
            3,
            &[
                pairing([0, 1], 7500, 2500),
                pairing([1, 2], 7500, 2500),
                pairing([0, 2], 9000, 1000),
            ],
        );
        assert_eq!(
            Vec::from_iter(chain.iter().map(|rating| rating.elo.round() + 0.0)),
            [191.0, 0.0, -191.0]
        );
        let two = ratings(2, &[pairing([0, 1], 7500, 2500)]);
        assert!((2.0 * two[0].error - 1.96 * 173.72 / 1875_f64.sqrt()).abs() < 0.01);
    }

    #[test]
    fn clean_sweeps_have_finite_ratings_in_the_right_order() {
        let sweeps = (0..30).flat_map(|a| (a + 1..30).map(move |b| pairing([a, b], 1000, 0)));
        let ladder = ratings(30, &Vec::from_iter(sweeps));
        assert!(ladder.iter().all(|rating| rating.elo.is_finite() && rating.error.is_finite()));
        assert!(ladder.windows(2).all(|pair| pair[0].elo > pair[1].elo));
    }
}
