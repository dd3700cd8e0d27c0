//! The evaluation, term by term and side by side.

use plyworks_chess::{Color, Position};

use super::features::{Feature, Term};
use super::weights::{Tapered, Weights};
use super::{Ledger, OPENING_PHASE, Total, count_features, endings, phase};

const TERMS: usize = Term::ALL.len();

/// Why a position has its score. All figures are centipawns, and add up exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    turn: Color,
    phase: i32,
    /// By term and colour.
    points: [[i32; 2]; TERMS],
}

impl Explanation {
    pub(super) fn new(position: &Position, weights: &Weights) -> Self {
        let mut totals = [Total::new(weights); TERMS];
        count_features(position, &mut totals);
        let (us, phase) = (position.turn(), phase(position));

        // Each figure is the step in a rounded running total, so that no rounding error is left over.
        let mut points = [[0; 2]; TERMS];
        let mut running = Tapered::default();
        for (total, points) in totals.iter().zip(&mut points) {
            for (color, sign) in [(us, 1), (!us, -1)] {
                let before = running.at(phase);
                running += total.of(color) * sign;
                points[color.index()] = (running.at(phase) - before) * sign;
            }
        }

        let for_white = running.at(phase) * if us == Color::White { 1 } else { -1 };
        let change = endings::adjust(position, for_white) - for_white;
        points[Term::Endings as usize] = if for_white > 0 { [change, 0] } else { [0, -change] };
        Self { turn: us, phase, points }
    }

    /// What a term gives to one side.
    pub fn points(&self, term: Term, color: Color) -> i32 {
        self.points[term as usize][color.index()]
    }

    /// What a term gives to the side to move, less what it gives to the other.
    pub fn balance(&self, term: Term) -> i32 {
        self.points(term, self.turn) - self.points(term, !self.turn)
    }

    /// The score for the side to move: the sum of all balances.
    pub fn score(&self) -> i32 {
        Term::ALL.iter().map(|&term| self.balance(term)).sum()
    }

    /// How far the middlegame weights apply and not those of the endgame, from 0 to 1.
    pub fn middlegame_share(&self) -> f64 {
        f64::from(self.phase) / f64::from(OPENING_PHASE)
    }
}

impl Ledger for [Total<'_>; TERMS] {
    fn add(&mut self, color: Color, feature: Feature, index: usize, count: i32) {
        self[feature.term as usize].add(color, feature, index, count);
    }
}
