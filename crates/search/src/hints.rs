//! What a game can tell a search to make it quicker.

use crate::Game;

/// Knowledge about the moves of `G`. Every method is optional, and `()` knows nothing.
pub trait Hints<G: Game> {
    /// The move's ordering score: how good it looks before it is searched. A higher score is tried
    /// earlier. Moves with equal scores are ordered by the search's killers and history.
    #[doc(alias("ordering_score", "move_ordering", "mvv_lva"))]
    fn promise(&self, _game: &G, _mv: G::Move) -> i32 {
        0
    }

    /// Whether a move changes the evaluation so much (a capture) that quiescence should follow it.
    #[doc(alias("is_capture", "is_tactical"))]
    fn is_noisy(&self, _game: &G, _mv: G::Move) -> bool {
        false
    }

    /// Whether the player to move faces a threat (a check) that makes an estimate worthless.
    #[doc(alias = "in_check")]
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
