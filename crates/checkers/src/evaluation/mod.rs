//! How good a position looks: two evaluations that courses start from, and the engine's.

mod features;
mod weights;

use plyworks_search::{Cpu, Evaluation, Player};

use crate::Checkers;
use crate::position::Position;
use crate::square::{crowning_row, squares_of};

const MAN: i32 = 100;
const KING: i32 = 150;
/// For each row that a man has come forward.
const ROW: i32 = 4;
/// For a man that still keeps the opponent from being crowned.
const GUARD: i32 = 16;

/// The evaluations of checkers, in hundredths of a man. They are one type, so that each search is
/// compiled once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// 100 for a man and 150 for a king.
    Material,
    /// Material, 4 for each row that a man has advanced, and 16 for a man on its own back row.
    Advancement,
    /// Squares, formations, mobility and more, with weights fitted to the engine's own games.
    #[default]
    Full,
}

impl Evaluation<Checkers> for Heuristic {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, Checkers { position, .. }: &Checkers) -> i32 {
        let lead = |worth: fn(&Position, Player) -> i32| {
            worth(position, position.to_move) - worth(position, !position.to_move)
        };
        match self {
            Self::Material => lead(material),
            Self::Advancement => lead(material) + lead(advancement),
            Self::Full => Cpu::best().run(
                #[inline(always)]
                || weights::estimate(position),
            ),
        }
    }
}

fn material(position: &Position, side: Player) -> i32 {
    let (pieces, kings) = (position.pieces(side), position.kings);
    MAN * (pieces & !kings).count_ones() as i32 + KING * (pieces & kings).count_ones() as i32
}

fn advancement(position: &Position, side: Player) -> i32 {
    let men = position.pieces(side) & !position.kings;
    let rows =
        squares_of(men).map(|at| if side == Player::First { at.row() } else { 7 - at.row() });
    ROW * rows.sum::<u32>() as i32 + GUARD * (men & crowning_row(!side)).count_ones() as i32
}

/// What `examples/fit.rs` needs.
#[allow(missing_docs)]
pub mod fitting {
    pub use super::features::{FEATURES, FULL_PHASE, name};
    use crate::Checkers;

    /// The phase, and the mover's lead in each feature.
    pub fn features(game: &Checkers) -> (i32, [i16; FEATURES]) {
        let mut counts = [0; FEATURES];
        super::features::count(&game.position, |feature, count| counts[feature] += count as i16);
        (super::features::phase(&game.position), counts)
    }
}
