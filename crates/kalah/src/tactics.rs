//! What a search with a limit is told about the moves.

use plyworks_search::Hints;
use plyworks_search::engine::Guide;

use crate::evaluation::SEED;
use crate::game::Landing;
use crate::{Kalah, Pit};

/// Tries first the moves that earn another, then captures, and otherwise the pits nearest the store.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tactics;

impl Hints<Kalah> for Tactics {
    #[inline]
    fn promise(&self, game: &Kalah, pit: Pit) -> i32 {
        let seeds = match game.landing(pit) {
            Landing::AnotherMove => u8::MAX,
            Landing::Capture(seeds) => seeds,
            Landing::Nothing => 0,
        };
        SEED * i32::from(seeds) + i32::from(pit.0)
    }

    #[inline]
    fn is_noisy(&self, game: &Kalah, pit: Pit) -> bool {
        matches!(game.landing(pit), Landing::AnotherMove | Landing::Capture(2..))
    }
}

/// Having to move is a burden in most endings, so the engine never tries a pass.
impl Guide<Kalah> for Tactics {
    #[inline]
    fn pack(&self, pit: Pit) -> u16 {
        u16::from(pit.0) + 1
    }

    /// The pit, and its seeds.
    #[inline]
    fn move_index(&self, game: &Kalah, pit: Pit) -> usize {
        16 * pit.index() + usize::from(game.own.get(pit.index()).min(15))
    }
}
