//! The pattern evaluation: the prospects of the player to move, less the opponent's.

use plyworks_search::{Evaluation, Game, Player, WIN};

use super::PatternBoard;
use super::board::crossing;
use super::prospect::Prospects;
use super::shape::Shapes;
use super::weights::GRAIN;
use crate::mnk::Mnk;

/// No sum of patterns is as good as a win that has been seen.
const MOST: i32 = WIN / 4;

/// Adds up what each player would make on each empty square: twos, threes and fours, open or not,
/// and above all on two lines at once.
///
/// On a [`PatternBoard`] the sums are ready. On an [`Mnk`] it goes over the board, to the same score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patterns;

impl Evaluation<PatternBoard> for Patterns {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, board: &PatternBoard) -> i32 {
        let mover = board.to_move();
        score(board.worth(mover)[0], board.worth(!mover)[1])
    }
}

impl Evaluation<Mnk> for Patterns {
    type Score = i32;

    fn estimate(&mut self, game: &Mnk) -> i32 {
        let (shapes, prospects) = (Shapes::new(game.rules()), Prospects::shared());
        let worth = |player: Player, turn: usize| {
            let crossings = game.moves().map(|point| crossing(game, &shapes, point, player));
            crossings.map(|crossing| i32::from(prospects.of(crossing).worth[turn])).sum()
        };
        score(worth(game.to_move(), 0), worth(!game.to_move(), 1))
    }
}

#[inline]
fn score(own: i32, other: i32) -> i32 {
    ((own - other) / GRAIN).clamp(-MOST, MOST)
}
