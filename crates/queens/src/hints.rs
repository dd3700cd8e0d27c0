//! What the searches that order their moves are told.

use plyworks_grid::Square;
use plyworks_search::{Hints, MAX_DEPTH};

use crate::Queens;
use crate::game::bits;

/// Follow the staircase while every queen is on it. Otherwise try the middle of the row first,
/// which leaves the short diagonals of the edges for the last rows.
#[derive(Clone, Copy)]
pub struct Staircase;

impl Hints<Queens> for Staircase {
    fn promise(&self, game: &Queens, square: Square) -> i32 {
        let is_a_step =
            |queen: Square| step(game.side, game.side - 1 - queen.row) == Some(queen.column);
        if is_a_step(square) && game.queens().all(is_a_step) {
            return 1;
        }
        -((2 * square.column + 1).abs_diff(game.side) as i32)
    }

    /// A move for each empty row, unless a row or a column has no safe square left.
    fn soonest_win(&self, game: &Queens) -> u32 {
        let open_columns = bits(game.rows).fold(0, |open, row| open | game.safe(row));
        let is_hopeless = game.blocked_row().is_some() || open_columns != game.columns;
        if is_hopeless { MAX_DEPTH + 1 } else { game.rows.count_ones() }
    }
}

/// The column of the queen so many rows from the top, in a placing that is known for every side
/// from 4: two flights of knight's moves, through the even columns and then the odd ones.
fn step(side: u32, down: u32) -> Option<u32> {
    let (evens, odds) = ((2..=side).step_by(2), (1..=side).step_by(2));
    let columns: Vec<u32> = match side % 6 {
        _ if side < 4 => return None,
        // On these boards the flights would share a diagonal, so a few steps change places.
        2 => evens.chain([3, 1]).chain(odds.skip(3)).chain([5]).collect(),
        3 => evens.skip(1).chain([2]).chain(odds.skip(2)).chain([1, 3]).collect(),
        _ => evens.chain(odds).collect(),
    };
    Some(columns[down as usize] - 1)
}
