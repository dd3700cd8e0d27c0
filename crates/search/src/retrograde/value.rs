//! How a game ends with best play, and how soon.

use std::cmp::Ordering;
use std::ops::Neg;

use crate::Outcome;

/// What a position is worth to the player to move. The better value is the greater: a quick win, a
/// slow win, a draw, a slow loss, a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("dtm", "distance_to_mate"))]
pub enum Value {
    /// The player can put off the loss for so many plies.
    Loss(u32),
    /// Neither player can force a win.
    Draw,
    /// The player can win in so many plies.
    Win(u32),
}

impl Value {
    /// The value without its distance.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Loss(_) => Outcome::Loss,
            Self::Draw => Outcome::Draw,
            Self::Win(_) => Outcome::Win,
        }
    }

    /// The distance of a win or a loss.
    #[inline]
    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Loss(plies) | Self::Win(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The value of the move that has led here, for the player who made it.
    #[inline]
    pub fn before_move(self, has_turn_passed: bool) -> Self {
        match if has_turn_passed { -self } else { self } {
            Self::Loss(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Win(plies) => Self::Win(plies + 1),
        }
    }

    #[inline]
    fn merit(self) -> i64 {
        self.plies().map_or(0, |plies| self.outcome() as i64 * (i64::MAX - i64::from(plies)))
    }
}

impl From<Outcome> for Value {
    /// The value of a game that is over.
    #[inline]
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Loss => Self::Loss(0),
            Outcome::Draw => Self::Draw,
            Outcome::Win => Self::Win(0),
        }
    }
}

impl Neg for Value {
    type Output = Self;

    /// The same value, as the opponent sees it.
    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(plies),
            Self::Draw => Self::Draw,
            Self::Win(plies) => Self::Loss(plies),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
