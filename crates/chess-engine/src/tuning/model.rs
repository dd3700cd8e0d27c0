//! The evaluation as a formula in its weights, in floating point, so that it has a gradient.

use plyworks_chess::{Color, Position};

use crate::evaluation::features::{Feature, WEIGHT_COUNT};
use crate::evaluation::king::{ATTACK_SCALE, STRONGEST_ATTACK};
use crate::evaluation::{Handcrafted, Ledger, OPENING_PHASE, count_features, endings, phase};

/// A number for each weight: the middlegame's, and the endgame's.
pub(super) type Vector = Vec<[f32; 2]>;

/// The features that a position has, as pairs of a weight's place and a count.
struct Counts(Box<[(u16, i16)]>);

impl Counts {
    fn new(dense: &[i16]) -> Self {
        Self((0..).zip(dense.iter().copied()).filter(|&(_, count)| count != 0).collect())
    }

    fn sum(&self, weights: &Vector) -> [f32; 2] {
        self.0.iter().fold([0.0; 2], |[middle, end], &(place, count)| {
            let (weight, count) = (weights[usize::from(place)], f32::from(count));
            [middle + weight[0] * count, end + weight[1] * count]
        })
    }

    fn spread(&self, slope: [f32; 2], gradient: &mut Vector) {
        for &(place, count) in &self.0 {
            let [middle, end] = &mut gradient[usize::from(place)];
            *middle += slope[0] * f32::from(count);
            *end += slope[1] * f32::from(count);
        }
    }
}

/// The ledger that keeps bare counts: White's less Black's, but each side's attack by itself.
struct Tally {
    plain: [i16; WEIGHT_COUNT],
    attacks: [[i16; WEIGHT_COUNT]; 2],
}

impl Ledger for Tally {
    fn add(&mut self, color: Color, feature: Feature, index: usize, count: i32) {
        let (place, count) = (feature.start + index, count as i16);
        match color {
            _ if feature.is_attack() => self.attacks[color.index()][place] += count,
            Color::White => self.plain[place] += count,
            Color::Black => self.plain[place] -= count,
        }
    }
}

/// One position's score for White.
pub(super) struct Formula {
    plain: Counts,
    attacks: [Counts; 2],
    /// What the middlegame's sum and the endgame's are multiplied by.
    shares: [f32; 2],
    constant: f32,
}

const SIGNS: [f32; 2] = [1.0, -1.0];

impl Formula {
    pub fn new(position: &Position) -> Self {
        let mut tally = Tally { plain: [0; WEIGHT_COUNT], attacks: [[0; WEIGHT_COUNT]; 2] };
        count_features(position, &mut tally);
        // Who leads, and so what is known of the ending, is taken to stay as it is.
        let white_leads = Handcrafted::default().before_endings(position) > 0;
        let leader = if white_leads { Color::White } else { Color::Black };
        let winning = endings::winning_share(position, leader) as f32 / endings::WHOLE as f32;
        let middle = phase(position) as f32 / OPENING_PHASE as f32;
        Self {
            plain: Counts::new(&tally.plain),
            attacks: tally.attacks.each_ref().map(|dense| Counts::new(dense)),
            shares: [winning * middle, winning * (1.0 - middle)],
            constant: SIGNS[leader.index()] * endings::mating_plan(position, leader) as f32,
        }
    }

    pub fn score(&self, weights: &Vector) -> f32 {
        let plain = self.plain.sum(weights);
        let [white, black] = self.attack_strengths(weights);
        let attack = |at: usize| (white[at].powi(2) - black[at].powi(2)) / ATTACK_SCALE as f32;
        self.constant + (0..2).map(|at| self.shares[at] * (plain[at] + attack(at))).sum::<f32>()
    }

    /// Adds the score's gradient, times `factor`.
    pub fn add_gradient(&self, weights: &Vector, factor: f32, gradient: &mut Vector) {
        let slope = self.shares.map(|share| share * factor);
        self.plain.spread(slope, gradient);
        for (side, strength) in self.attack_strengths(weights).into_iter().enumerate() {
            let of_square = |at: usize| 2.0 * strength[at] / ATTACK_SCALE as f32;
            let slope = [0, 1].map(|at| SIGNS[side] * slope[at] * of_square(at));
            self.attacks[side].spread(slope, gradient);
        }
    }

    fn attack_strengths(&self, weights: &Vector) -> [[f32; 2]; 2] {
        let bounded = |strength: f32| strength.clamp(0.0, STRONGEST_ATTACK as f32);
        self.attacks.each_ref().map(|counts| counts.sum(weights).map(bounded))
    }
}
