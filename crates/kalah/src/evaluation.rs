//! How good a position looks: two evaluations that courses start from, and the engine's.

use plyworks_search::{Evaluation, Game};

use crate::row::MOST_PITS;
use crate::{Capture, Kalah, Pit};

/// What the full evaluation gives for a seed in the store.
pub(crate) const SEED: i32 = 25;

// What each feature adds to the final margin, in hundredths of a seed. They are rounded from a
// least-squares fit to solved endings of six pits.
/// A seed in one's own row.
const IN_ROW: i32 = 100;
/// On top of that, if sowing its pit would take it to the opponent's row.
const SPILLED: i32 = -110;
/// A pit that can be played.
const MOVE: i32 = 40;
/// On top of that, if its seeds stay in the row; and if they reach the opponent's.
const WAITING_MOVE: i32 = 50;
const FEEDING_MOVE: i32 = -150;
/// Each seed of the largest capture that the mover has, and that the opponent threatens.
const OWN_CAPTURE: i32 = 120;
const THREATENED_CAPTURE: i32 = 35;
/// Having to move.
const TURN: i32 = -100;

/// The evaluations of Kalah. They are one type, so that each search is compiled once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// The mover's store, less the opponent's.
    Stores,
    /// The final margin if the game ended now: each side's store and row.
    Seeds,
    /// A guess at the final margin, at 25 for a seed.
    #[default]
    Full,
}

impl Evaluation<Kalah> for Heuristic {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Kalah) -> i32 {
        match self {
            Self::Stores => game.lead(),
            Self::Seeds => {
                game.lead() + i32::from(game.own.total()) - i32::from(game.other.total())
            }
            Self::Full => expected_margin(game) * SEED / 100,
        }
    }
}

/// In hundredths of a seed.
#[inline(always)]
pub(crate) fn expected_margin(game: &Kalah) -> i32 {
    if game.own.is_empty() {
        return 100 * game.lead();
    }
    let opponent = game.passed();
    100 * game.lead() + TURN + row_worth(game) - row_worth(&opponent)
        + OWN_CAPTURE * largest_capture(game)
        - THREATENED_CAPTURE * largest_capture(&opponent)
}

/// The pits are taken all at once, which the compiler does with vector instructions.
#[inline(always)]
fn row_worth(game: &Kalah) -> i32 {
    let (mut filled, mut short, mut long, mut spilled) = (0_u8, 0_u8, 0_u8, 0_u8);
    for (seeds, pit) in game.own.counts().into_iter().zip(0..) {
        let to_store = game.pits.wrapping_sub(pit);
        filled = filled.wrapping_add(u8::from(seeds > 0));
        short = short.wrapping_add(u8::from((seeds > 0) & (seeds < to_store)));
        long = long.wrapping_add(u8::from(seeds > to_store));
        spilled = spilled.wrapping_add(seeds.saturating_sub(to_store).min(game.pits));
    }
    IN_ROW * i32::from(game.own.total())
        + MOVE * i32::from(filled)
        + WAITING_MOVE * i32::from(short)
        + FEEDING_MOVE * i32::from(long)
        + SPILLED * i32::from(spilled)
}

/// The most seeds that the mover can capture without going round the board.
#[inline(always)]
fn largest_capture(game: &Kalah) -> i32 {
    let (own, other, pits) = (game.own.counts(), game.other.counts(), usize::from(game.pits));
    let captured = |pit: Pit| {
        let last = pit.index() + usize::from(own[pit.index()]);
        let facing = i32::from(other[(pits - 1).wrapping_sub(last) % MOST_PITS]);
        let captures = (last < pits)
            & (own[last % MOST_PITS] == 0)
            & ((facing > 0) | (game.capture == Capture::Always));
        i32::from(captures) * (facing + 1)
    };
    game.moves().map(captured).fold(0, i32::max)
}
