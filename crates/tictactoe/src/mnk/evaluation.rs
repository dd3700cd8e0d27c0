//! The textbook's evaluation and hints, for any board.

use plyworks_search::{Evaluation, Game, Hints, Player};

use super::line::Place;
use super::{Mnk, Point};
use crate::WinsFirst;

/// Counts the lines that the player to move can still complete, less those of the opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenLines;

impl Evaluation<Mnk> for OpenLines {
    type Score = i32;

    fn estimate(&mut self, game: &Mnk) -> i32 {
        let count = |player| -> i32 {
            game.lines(player).map(|line| line.open_windows(game.rules()).count_ones() as i32).sum()
        };
        count(game.to_move()) - count(!game.to_move())
    }
}

impl Hints<Mnk> for WinsFirst {
    fn promise(&self, game: &Mnk, point: Point) -> i32 {
        let player = game.to_move();
        if game.wins_at(point, player) {
            i32::MAX
        } else if game.wins_at(point, !player) {
            i32::MAX - 1
        } else {
            prospects(game, point, player) + prospects(game, point, !player)
        }
    }

    fn is_noisy(&self, game: &Mnk, point: Point) -> bool {
        game.wins_at(point, game.to_move())
    }

    fn must_respond(&self, game: &Mnk) -> bool {
        game.lines(!game.to_move()).any(|line| line.is_nearly_won(game.rules()))
    }
}

/// The player's open lines through a square. One counts for more, the more marks it has.
fn prospects(game: &Mnk, point: Point, player: Player) -> i32 {
    let on_line = |place: Place| {
        let line = game.line(place.line, player);
        let windows = line.open_windows_at(place.bit, game.rules());
        windows.map(move |window| ((window & line.own).count_ones() as i32 + 1).pow(2))
    };
    Place::all_of(point).into_iter().flat_map(on_line).sum()
}
