//! What a search with a limit is told: how good a position looks, and which moves force.

use plyworks_search::engine::Guide;
use plyworks_search::{Evaluation, Game, Hints, Outcome};

use crate::bits::Bits;
use crate::game::{NARROW_USUAL, USUAL};
use crate::layout::{Layout, starts};
use crate::{Column, ConnectFour};

/// For each four that is still possible and has one stone or more; and again if it has two or more.
const BEGUN: i32 = 4;
const HALF_DONE: i32 = 8;
/// For each empty square that would complete a four, unless the opponent's comes just before it.
const THREAT: i32 = 30;
/// On top of that, in the rows that fall to its owner when the board fills up.
const ON_OWN_ROWS: i32 = 60;
/// Two threats, one on the other: blocking the lower opens the upper.
const STACKED: i32 = 120;

/// Counts the fours that each side has begun, and above all its threats.
///
/// When the board fills up, the first player gets the odd rows of the usual board and the second
/// player the even ones. A threat in one's own rows therefore wins many a game by itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fours;

impl Evaluation<ConnectFour> for Fours {
    type Score = i32;

    fn estimate(&mut self, game: &ConnectFour) -> i32 {
        // The usual board fits one word, and its shifts are constants.
        match game.layout == USUAL {
            true => score(&NARROW_USUAL, game.own as u64, game.other() as u64),
            false => score(&game.layout, game.own, game.other()),
        }
    }
}

#[inline(always)]
fn score<B: Bits>(layout: &Layout<B>, own: B, other: B) -> i32 {
    let occupied = own | other;
    let has_last_move = (layout.board ^ occupied).count() % 2 == 1;
    let own_rows = if has_last_move { layout.upper_rows } else { !layout.upper_rows };
    let (threats, against) = (layout.threats(own, occupied), layout.threats(other, occupied));
    fours(layout, own, other) - fours(layout, other, own)
        + worth(threats & !against.forth(1), own_rows)
        - worth(against & !threats.forth(1), !own_rows)
}

#[inline(always)]
fn fours<B: Bits>(layout: &Layout<B>, own: B, other: B) -> i32 {
    let mut total = 0;
    for step in layout.directions() {
        let open = starts(layout.board ^ other, step);
        let [a, b, c, d] = [0, 1, 2, 3].map(|place| own.back(place * step) & open);
        let half_done = (a | b) & (c | d) | a & b | c & d;
        total += BEGUN * (a | b | c | d).count() as i32 + HALF_DONE * half_done.count() as i32;
    }
    total
}

fn worth<B: Bits>(threats: B, own_rows: B) -> i32 {
    THREAT * threats.count() as i32
        + ON_OWN_ROWS * (threats & own_rows).count() as i32
        + STACKED * i32::from((threats & threats.back(1)).any())
}

/// Tries wins and blocks first, and then the middle columns. A threat to win counts as a check.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threats;

impl ConnectFour {
    /// The squares on which `stones` could complete a four at once.
    #[inline]
    fn wins(&self, stones: u128) -> u128 {
        self.layout.threats(stones, self.occupied) & self.layout.playable(self.occupied)
    }
}

impl Hints<ConnectFour> for Threats {
    fn promise(&self, game: &ConnectFour, column: Column) -> i32 {
        let is_in_column = |squares: u128| (squares & game.layout.column(column.index())).any();
        let off_centre = (2 * column.index() + 1).abs_diff(game.layout.width) as i32;
        2000 * i32::from(is_in_column(game.wins(game.own)))
            + 1000 * i32::from(is_in_column(game.wins(game.other())))
            - 10 * off_centre
    }

    fn must_respond(&self, game: &ConnectFour) -> bool {
        game.wins(game.other()).any()
    }
}

/// Having to move is often a burden in Connect Four, so the engine never tries a pass.
impl Guide<ConnectFour> for Threats {
    fn pack(&self, column: Column) -> u16 {
        u16::from(column.0) + 1
    }

    /// The square that the stone lands on, and whose it is.
    fn move_index(&self, game: &ConnectFour, column: Column) -> usize {
        let square = game.layout.playable(game.occupied) & game.layout.column(column.index());
        2 * (square.trailing_zeros() as usize % 128) + game.to_move().index()
    }

    fn foresee(&self, game: &ConnectFour) -> Option<(Outcome, usize)> {
        if game.wins(game.own).any() {
            Some((Outcome::Win, 1))
        } else {
            game.wins(game.other()).has_several().then_some((Outcome::Loss, 2))
        }
    }
}
