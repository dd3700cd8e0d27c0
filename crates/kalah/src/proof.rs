//! What the solver for margins is told.

use plyworks_search::Game;
use plyworks_search::solver::margin::{Bounds, Knowledge, Solver, Subtree};
use plyworks_search::solver::wide_key;

use crate::evaluation::expected_margin;
use crate::{Kalah, Pit};

/// Ordering scores, in hundredths of a seed. A move that stores seeds is tried early even where
/// another looks as good, because it leaves a smaller tree.
const ANOTHER_MOVE: i32 = 600;
const STORED_SEED: i32 = 70;
const NEARER_THE_STORE: i32 = 10;

/// From so many seeds in play, a tree counts as large.
const MANY_SEEDS: i32 = 10;
/// From so many, the moves are sorted by looking a ply ahead, and by a ply more for every few seeds.
const SEEDS_TO_LOOK_AHEAD: i32 = 14;
const SEEDS_PER_PLY: i32 = 4;
const MOST_PLIES_AHEAD: i32 = 9;

/// A solver for positions with one number of pits and one rule for captures. Its table may grow
/// to `bytes`.
pub fn solver(bytes: usize) -> Solver<Kalah> {
    Solver::new(Proof, bytes)
}

struct Proof;

impl Knowledge<Kalah> for Proof {
    type Node = Kalah;

    fn node(&self, game: &Kalah) -> Kalah {
        *game
    }

    #[inline(always)]
    fn moves(&self, game: &Kalah, add: impl FnMut(Pit)) {
        game.moves().for_each(add);
    }

    #[inline(always)]
    fn after(&self, game: &Kalah, pit: Pit) -> Kalah {
        game.after(pit)
    }

    #[inline(always)]
    fn keeps_turn(&self, game: &Kalah, child: &Kalah) -> bool {
        game.to_move == child.to_move
    }

    /// At best a side gets all the seeds in play. These bounds have the parity of the margin, so
    /// every bound that comes of them has, and the solver closes in by twos.
    #[inline(always)]
    fn bounds(&self, game: &Kalah, _target: i32) -> Bounds {
        let (lead, seeds) = (game.lead(), game.seeds_in_play());
        Bounds::at_least(lead - seeds).and(Bounds::at_most(lead + seeds))
    }

    /// The stores have no bearing on the rest of the game, and neither has the name of the mover.
    #[inline(always)]
    fn key(&self, game: &Kalah) -> u128 {
        if game.pits <= 6 {
            game.own.0 | game.other.0 << (8 * game.pits)
        } else {
            wide_key(&(game.own, game.other))
        }
    }

    #[inline(always)]
    fn banked(&self, game: &Kalah) -> i32 {
        game.lead()
    }

    #[inline(always)]
    fn ordering_score(&self, game: &Kalah, pit: Pit, child: &Kalah) -> i32 {
        let (bonus, lead) = match self.keeps_turn(game, child) {
            true => (ANOTHER_MOVE, child.lead()),
            false => (0, -child.lead()),
        };
        bonus + STORED_SEED * lead + NEARER_THE_STORE * i32::from(pit.0)
    }

    #[inline(always)]
    fn subtree(&self, game: &Kalah) -> Subtree {
        if game.seeds_in_play() < MANY_SEEDS { Subtree::Small } else { Subtree::Large }
    }

    #[inline(always)]
    fn estimate(&self, game: &Kalah) -> i32 {
        expected_margin(game)
    }

    #[inline(always)]
    fn lookahead(&self, game: &Kalah) -> u32 {
        let plies = (game.seeds_in_play() - SEEDS_TO_LOOK_AHEAD).div_euclid(SEEDS_PER_PLY) + 1;
        plies.clamp(0, MOST_PLIES_AHEAD) as u32
    }
}
