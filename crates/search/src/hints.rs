//! What a game can tell a search to make it quicker.

use crate::Game;

/// Knowledge about the moves of `G`. Every method is optional, and `()` knows nothing.
pub trait Hints<G: Game> {
    /// How good a move looks before it is searched. Higher is tried earlier, and moves with equal
    /// promise are left to the search's own experience.
    fn promise(&self, _game: &G, _mv: G::Move) -> i32 {
        0
    }

    /// Whether a move changes the evaluation so much (a capture) that quiescence should follow it.
    fn is_noisy(&self, _game: &G, _mv: G::Move) -> bool {
        false
    }

    /// Whether the player to move faces a threat (a check) that makes an estimate worthless.
    fn must_respond(&self, _game: &G) -> bool {
        false
    }

    /// The player to move cannot win in fewer plies than this, so such a win ends the search for a
    /// faster one. More than [`MAX_DEPTH`](crate::MAX_DEPTH) means that there is no win at all.
    fn soonest_win(&self, _game: &G) -> u32 {
        0
    }
}

impl<G: Game> Hints<G> for () {}
