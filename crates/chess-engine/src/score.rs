//! The engine's score as players read it: in pawns, for White, and as a verdict.

use std::fmt;

use plyworks_chess::Color;
use plyworks_search::engine::plies_to_end;

use crate::Chances;

/// Each verdict holds from so many expected points on.
const VERDICTS: [(f64, &str); 3] =
    [(0.88, "is winning"), (0.7, "is clearly better"), (0.58, "is slightly better")];

/// In centipawns, or a mate as the engine counts it. Positive is good for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WhiteScore(pub i32);

impl WhiteScore {
    /// From a score that is `side`'s.
    pub fn of(side: Color, score: i32) -> Self {
        Self(if side == Color::White { score } else { -score })
    }

    /// Positive if it is good for `side`.
    pub fn for_side(self, side: Color) -> i32 {
        Self::of(side, self.0).0
    }

    /// The same one ply before, from where a mate is further off.
    pub fn a_ply_earlier(self) -> Self {
        Self(self.0 - self.mate().map_or(0, |_| self.0.signum()))
    }

    /// The points that a side can expect, from 0 to 1.
    pub fn points(self, side: Color) -> f64 {
        Chances::of(self.for_side(side)).points()
    }

    /// The side that forces mate, and in how many moves: 0 if it has mated.
    pub fn mate(self) -> Option<(Color, u32)> {
        plies_to_end(self.0).map(|plies| (self.leader(), plies.unsigned_abs().div_ceil(2)))
    }

    /// `White is clearly better`, `Black mates in 3`.
    pub fn verdict(self) -> String {
        let (leader, points) = (self.leader(), self.points(self.leader()));
        match (self.mate(), VERDICTS.iter().find(|verdict| points >= verdict.0)) {
            (Some((_, 0)), _) => format!("{leader} has mated"),
            (Some((_, moves)), _) => format!("{leader} mates in {moves}"),
            (None, Some((_, words))) => format!("{leader} {words}"),
            (None, None) => "the position is about equal".into(),
        }
    }

    fn leader(self) -> Color {
        if self.0 >= 0 { Color::White } else { Color::Black }
    }
}

impl fmt::Display for WhiteScore {
    /// `+0.35`, `mate in 7`, or `mated in 7` if it is Black who mates.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pawns = f64::from(self.0.abs()) / 100.0;
        f.pad(&match self.mate() {
            Some((_, 0)) => "checkmate".into(),
            Some((Color::White, moves)) => format!("mate in {moves}"),
            Some((Color::Black, moves)) => format!("mated in {moves}"),
            None => format!("{}{pawns:.2}", ["−", "", "+"][(self.0.signum() + 1) as usize]),
        })
    }
}

#[test]
fn scores_read_as_in_a_book() {
    use plyworks_search::WIN;
    let words = |side, score| {
        let score = WhiteScore::of(side, score);
        format!("{score}: {}", score.verdict())
    };
    assert_eq!(words(Color::Black, 5), "−0.05: the position is about equal");
    assert_eq!(words(Color::Black, -900), "+9.00: White is winning");
    assert_eq!(words(Color::White, WIN - 13), "mate in 7: White mates in 7");
    assert_eq!(words(Color::White, 4 - WIN), "mated in 2: Black mates in 2");
}
