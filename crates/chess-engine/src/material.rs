//! The beginner's evaluation, kept for comparisons.

use plyworks_chess::{Chess, Color, Position, Role};
use plyworks_search::Evaluation;

/// Counts the pieces and nothing else: pawn 100, knight 300, bishop 325, rook 500, queen 975.
#[derive(Clone, Copy, Debug, Default)]
pub struct Material;

impl Material {
    /// How far `side` is ahead as players count: 1 for a pawn, 3 for a knight or a bishop, 5 and 9.
    pub fn lead_in_points(position: &Position, side: Color) -> i32 {
        const POINTS: [i32; 6] = [1, 3, 3, 5, 9, 0];
        let count = |color, role| position.pieces(color, role).len() as i32;
        let surplus = |role: Role| (count(side, role) - count(!side, role)) * POINTS[role.index()];
        Role::ALL.into_iter().map(surplus).sum()
    }

    /// What a piece counts. The king is never captured, and counts nothing.
    #[inline(always)]
    pub const fn of(role: Role) -> i32 {
        [100, 300, 325, 500, 975, 0][role.index()]
    }

    /// The sum for one side.
    #[inline(always)]
    pub fn of_side(position: &Position, color: Color) -> i32 {
        let count = |role| position.pieces(color, role).len() as i32;
        Role::ALL.into_iter().map(|role| count(role) * Self::of(role)).sum()
    }
}

impl Evaluation<Chess> for Material {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Chess) -> i32 {
        let position = game.position();
        Self::of_side(position, position.turn()) - Self::of_side(position, !position.turn())
    }
}
