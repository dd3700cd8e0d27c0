//! What a score means for the result of the game.

use plyworks_search::engine::plies_to_end;

// Both are fitted to games of self-play: see docs/engine.md.
/// At this lead, in centipawns, half of the games are won.
const EVEN_ODDS: f64 = 135.0;
/// Each further lead of this size multiplies the odds of a win by e.
const SPREAD: f64 = 95.0;

/// The shares of games that end in each way. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// Those that the side wins.
    pub win: f64,
    /// Those that are drawn.
    pub draw: f64,
    /// Those that it loses.
    pub loss: f64,
}

impl Chances {
    /// The chances of the side for which the engine gives this score. Wins and losses each follow a
    /// logistic curve, and the rest are draws.
    pub fn of(score: i32) -> Self {
        let wins = |score: i32| match plies_to_end(score) {
            Some(_) => f64::from(score > 0),
            None => 1.0 / (1.0 + ((EVEN_ODDS - f64::from(score)) / SPREAD).exp()),
        };
        let (win, loss) = (wins(score), wins(-score));
        Self { win, draw: (1.0 - win - loss).max(0.0), loss }
    }

    /// The points to expect, from 0 to 1: the "winning chances" of a review.
    pub fn points(self) -> f64 {
        self.win + self.draw / 2.0
    }
}

#[cfg(test)]
mod tests {
    use plyworks_search::WIN;

    use super::*;

    #[test]
    fn chances_grow_with_the_score_and_are_the_same_from_both_sides() {
        for score in (-1500..1500).step_by(25) {
            let (ours, theirs) = (Chances::of(score), Chances::of(-score));
            assert_eq!((ours.win, ours.loss), (theirs.loss, theirs.win));
            assert!((ours.win + ours.draw + ours.loss - 1.0).abs() < 1e-9);
            assert!(Chances::of(score + 25).points() >= ours.points());
        }
        assert_eq!(Chances::of(WIN - 5).points(), 1.0);
        assert_eq!(Chances::of(-WIN).points(), 0.0);
    }
}
