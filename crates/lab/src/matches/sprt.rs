//! Statistics on pairs of games, and the test that ends a match as soon as its result is clear.
//!
//! The two games of a pair share an opening, so their results are not independent. Pairs are.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

/// The chance of accepting the wrong hypothesis, either way.
const ERROR_RATE: f64 = 0.05;
/// Stands for a count of zero, so that every mean can be reached by some distribution.
const UNSEEN: f64 = 1e-3;

/// How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pentanomial(pub [u32; 5]);

impl Pentanomial {
    /// The likelihood of superiority: the chance that the first player is the stronger, from 0 to 1.
    #[doc(alias = "los")]
    pub fn likelihood_of_superiority(&self) -> f64 {
        let moment = |power| -> f64 {
            (-2..)
                .zip(self.0)
                .map(|(lead, count)| f64::from(count) * f64::from(lead).powi(power))
                .sum()
        };
        if moment(2) == 0.0 { 0.5 } else { normal_cdf(moment(1) / moment(2).sqrt()) }
    }

    /// The log-likelihood of these counts, under the likeliest distribution that has this mean share.
    ///
    /// By Lagrange, that distribution divides each frequency by 1 + θ(share − mean), for the one θ
    /// that gives it the mean.
    fn log_likelihood(&self, mean: f64) -> f64 {
        let cells = || {
            (0..).zip(self.0).map(|(half_points, count)| {
                (f64::from(half_points) / 4.0 - mean, f64::from(count).max(UNSEEN))
            })
        };
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..48 {
            let theta = f64::midpoint(low, high);
            let excess: f64 =
                cells().map(|(offset, count)| count * offset / (1.0 + theta * offset)).sum();
            *(if excess > 0.0 { &mut low } else { &mut high }) = theta;
        }
        cells().map(|(offset, count)| -count * (f64::midpoint(low, high) * offset).ln_1p()).sum()
    }
}

/// The share of a standard normal distribution that lies below `z`, by its power series.
fn normal_cdf(z: f64) -> f64 {
    let z = z.clamp(-8.0, 8.0);
    let terms = (1..200)
        .scan(z, |term, n| Some(std::mem::replace(term, *term * z * z / f64::from(2 * n + 1))));
    (0.5 + terms.sum::<f64>() * (-z * z / 2.0).exp() / (2.0 * PI).sqrt()).clamp(0.0, 1.0)
}

/// Wald's sequential probability ratio test, between two values of the first player's lead in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo: [f64; 2],
}

/// One of the two leads of an [`Sprt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypothesis {
    /// The smaller.
    H0,
    /// The larger.
    H1,
}

impl Sprt {
    /// The test between these leads. The first must be the smaller, and both within ±1,000.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0).then_some(Self { elo: [elo0, elo1] })
    }

    /// The two leads.
    pub fn elo(&self) -> [f64; 2] {
        self.elo
    }

    /// The log-likelihood ratio: positive where the pairs speak for the larger lead.
    pub fn llr(&self, pairs: Pentanomial) -> f64 {
        let [h0, h1] =
            self.elo.map(|elo| pairs.log_likelihood(1.0 / (1.0 + 10_f64.powf(-elo / 400.0))));
        h1 - h0
    }

    /// The ratio at which H1 is accepted. H0 is accepted at its negative.
    pub fn bound(&self) -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The hypothesis that these pairs have shown, if any.
    pub fn accepted(&self, pairs: Pentanomial) -> Option<Hypothesis> {
        let llr = self.llr(pairs);
        (llr.abs() >= self.bound()).then_some(if llr > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// How often in 1,000 matches the test accepts H1, if games have these odds of a loss and a draw.
    fn acceptances(test: Sprt, loss: f64, draw: f64) -> usize {
        let mut rng = Rng::with_seed(7);
        let mut run = || {
            let mut pairs = Pentanomial::default();
            loop {
                let games = [rng.f64(), rng.f64()];
                let half_points =
                    games.map(|luck| usize::from(luck >= loss) + usize::from(luck >= loss + draw));
                pairs.0[half_points[0] + half_points[1]] += 1;
                if let Some(hypothesis) = test.accepted(pairs) {
                    return hypothesis;
                }
            }
        };
        (0..1000).filter(|_| run() == Hypothesis::H1).count()
    }

    /// A lead of 50 Elo is 57.15% of the points. Of 1,000 runs at 5%, all but one sample in a
    /// thousand has from 28 to 74.
    #[test]
    fn it_errs_one_time_in_twenty_either_way() {
        let test = Sprt::new(0.0, 50.0).unwrap();
        for draw in [0.0, 0.6] {
            let false_h1 = acceptances(test, 0.5 - draw / 2.0, draw);
            let false_h0 = 1000 - acceptances(test, 1.0 - 0.5715 - draw / 2.0, draw);
            assert!(
                [false_h1, false_h0].iter().all(|errors| (25..75).contains(errors)),
                "{false_h1} {false_h0}"
            );
        }
    }

    #[test]
    fn with_many_pairs_the_ratio_is_that_of_two_normal_distributions() {
        let pairs = Pentanomial([500, 2000, 5000, 2100, 520]);
        let total = 10_120.0;
        let cells = || {
            (0..)
                .zip(pairs.0)
                .map(|(place, count)| (f64::from(place) / 4.0, f64::from(count) / total))
        };
        let mean: f64 = cells().map(|(share, part)| share * part).sum();
        let variance: f64 = cells().map(|(share, part)| (share - mean).powi(2) * part).sum();
        let high = 1.0 / (1.0 + 10_f64.powf(-2.0 / 400.0));
        let expected = total * (high - 0.5) * (2.0 * mean - 0.5 - high) / (2.0 * variance);
        assert!((Sprt::new(0.0, 2.0).unwrap().llr(pairs) - expected).abs() < 0.01);
    }

    #[test]
    fn the_normal_distribution_has_its_tabulated_values() {
        for (z, share) in
            [(0.0, 0.5), (1.0, 0.841_345), (-1.959_964, 0.025), (4.0, 0.999_968), (50.0, 1.0)]
        {
            assert!((normal_cdf(z) - share).abs() < 1e-6, "{z}");
        }
        assert!((Pentanomial([0, 0, 9, 4, 0]).likelihood_of_superiority() - 0.977_25).abs() < 1e-5);
    }
}
