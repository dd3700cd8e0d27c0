//! The main evaluation: a weighted count of things that chess players look for.
//!
//! `features.rs` lists them. The files named for the terms find them on the board and enter them in
//! a `Ledger`, without knowing what they are worth. One ledger adds up the weights, for the search;
//! one keeps the terms apart, for an [`Explanation`]; and the tuner's keeps the bare counts.

pub(crate) mod endings;
mod explanation;
pub(crate) mod features;
pub(crate) mod king;
mod pawns;
mod pieces;
mod survey;
mod threats;
pub(crate) mod weights;

pub use explanation::Explanation;
pub use features::Term;
use plyworks_chess::{Chess, Color, Position, Role};
use plyworks_search::Cpu;
use plyworks_search::Evaluation;

use features::{Feature, TEMPO};
use survey::Survey;
use weights::{Tapered, Weights};

/// The phase with all pieces on the board. It falls to 0 as they are traded.
pub(crate) const OPENING_PHASE: i32 = 24;

/// The engine's handcrafted evaluation, in centipawns: a weighted sum of features, with the weights
/// fitted to its own games.
#[derive(Clone, Copy)]
pub struct Handcrafted {
    weights: &'static Weights,
    cpu: Cpu,
}

impl Default for Handcrafted {
    fn default() -> Self {
        Self { weights: Weights::built_in(), cpu: Cpu::best() }
    }
}

impl Handcrafted {
    /// The score for the side to move. It looks at no move, so it is blind to tactics.
    #[inline]
    pub fn score(&self, position: &Position) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || {
                let score = endings::adjust(position, self.before_endings(position));
                if position.turn() == Color::White { score } else { -score }
            },
        )
    }

    /// The sum of the features, for White.
    #[inline(always)]
    pub(crate) fn before_endings(&self, position: &Position) -> i32 {
        let mut total = Total::new(self.weights);
        count_features(position, &mut total);
        (total.of(Color::White) - total.of(Color::Black)).at(phase(position))
    }

    /// The score, term by term.
    pub fn explain(&self, position: &Position) -> Explanation {
        Explanation::new(position, self.weights)
    }
}

impl Evaluation<Chess> for Handcrafted {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Chess) -> i32 {
        self.score(game.position())
    }
}

/// Where the features of a position are entered.
pub(crate) trait Ledger {
    /// `color` has `count` of the variant `index` of `feature`.
    fn add(&mut self, color: Color, feature: Feature, index: usize, count: i32);

    /// For a feature with variants, of which `color` has this one.
    #[inline(always)]
    fn one(&mut self, color: Color, feature: Feature, index: usize) {
        self.add(color, feature, index, 1);
    }

    /// For a feature without variants: a number, or whether it holds.
    #[inline(always)]
    fn count(&mut self, color: Color, feature: Feature, count: impl Into<i64>) {
        self.add(color, feature, 0, count.into() as i32);
    }
}

#[inline(always)]
pub(crate) fn count_features(position: &Position, ledger: &mut impl Ledger) {
    // Each call is written out for both colours, so that it is compiled for a constant.
    let mut survey = Survey::new(position);
    pieces::count(&mut survey, Color::White, ledger);
    pieces::count(&mut survey, Color::Black, ledger);
    count_with_all_attacks(&survey, Color::White, ledger);
    count_with_all_attacks(&survey, Color::Black, ledger);
}

/// The terms that need to know what every piece attacks.
#[inline(always)]
fn count_with_all_attacks(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    pawns::count(survey, us, ledger);
    king::count_shelter(survey, us, ledger);
    king::count_attack(survey, us, ledger);
    threats::count(survey, us, ledger);
    ledger.count(us, TEMPO, survey.position.turn() == us);
}

#[inline(always)]
pub(crate) fn phase(position: &Position) -> i32 {
    let count = |role| position.by_role(role).len() as i32;
    let minors = count(Role::Knight) + count(Role::Bishop);
    (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(OPENING_PHASE)
}

/// The ledger that adds up the weights.
#[derive(Clone, Copy)]
struct Total<'a> {
    weights: &'a Weights,
    plain: [Tapered; 2],
    /// Kept apart, because the parts of an attack multiply each other's effect.
    attack: [Tapered; 2],
}

impl<'a> Total<'a> {
    #[inline(always)]
    fn new(weights: &'a Weights) -> Self {
        Self { weights, plain: Default::default(), attack: Default::default() }
    }

    #[inline(always)]
    fn of(&self, color: Color) -> Tapered {
        self.plain[color.index()] + self.attack[color.index()].map(king::worth_of_attack)
    }
}

impl Ledger for Total<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, feature: Feature, index: usize, count: i32) {
        let sums = if feature.is_attack() { &mut self.attack } else { &mut self.plain };
        sums[color.index()] += self.weights.get(feature, index) * count;
    }
}
