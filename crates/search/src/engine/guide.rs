//! All that the engine knows about a game, beyond its rules and its evaluation.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::hash::scramble;
use crate::{Hints, Keyed, Outcome};

/// Knowledge that makes the [`Engine`](super::Engine) strong at `G`.
///
/// Every method has a default that is right for any game, so `()` is a guide, and a game can add
/// one method at a time. From [`Hints`] the engine takes which moves are noisy, their ordering
/// scores, and whether the player is in check.
///
/// The engine's margins assume that 100 is a small but clear advantage, like a pawn in chess. That
/// is the unit of estimates, of [`Hints::promise`] and of [`exchange_wins`](Self::exchange_wins).
pub trait Guide<G: Keyed>: Hints<G> {
    /// [`move_index`](Self::move_index) stays below this. Each thread keeps a table of its square.
    const MOVE_INDICES: usize = 256;

    /// The position's key, with all 64 bits well mixed.
    fn hash(&self, game: &G) -> u64 {
        hash_of(game.key())
    }

    /// A quick guess at the hash after `mv`, so that the table's entry can be fetched meanwhile.
    #[doc(hidden)]
    fn likely_hash_after(&self, _game: &G, _mv: G::Move) -> Option<u64> {
        None
    }

    /// Hashes of up to three lasting features of the position, such as the pawns. The engine learns
    /// by how much the evaluation errs wherever they recur.
    #[doc(hidden)]
    fn feature_hashes(&self, _game: &G) -> [u64; 3] {
        [0; 3]
    }

    /// What the opponent attacks, in whatever form suits [`exposure`](Self::exposure). It is asked
    /// once for all the moves of a position.
    #[doc(hidden)]
    fn threats(&self, _game: &G) -> [u64; 4] {
        [0; 4]
    }

    /// What a quiet move does about those threats.
    #[doc(hidden)]
    fn exposure(&self, _game: &G, _threats: &[u64; 4], _mv: G::Move) -> Exposure {
        Exposure::default()
    }

    /// A move in 16 bits, for the table. Never 0.
    fn pack(&self, mv: G::Move) -> u16 {
        (hash_of(mv) as u16).max(1)
    }

    /// The legal move that packs to `packed`, if there is one. The bits may come from any position.
    fn unpack(&self, game: &G, packed: u16) -> Option<G::Move> {
        game.moves().into_iter().find(|&mv| self.pack(mv) == packed)
    }

    /// A number shared by moves that tend to be good or bad together: in chess, those of one kind
    /// of piece to one square.
    fn move_index(&self, game: &G, mv: G::Move) -> usize {
        hash_of((game.to_move(), mv)) as usize % Self::MOVE_INDICES
    }

    /// Hands over the moves that are [noisy](Hints::is_noisy).
    fn noisy_moves(&self, game: &G, add: impl FnMut(G::Move)) {
        game.moves().into_iter().filter(|&mv| self.is_noisy(game, mv)).for_each(add);
    }

    /// Hands over the other moves. It may leave out hopeless ones, but not all.
    fn quiet_moves(&self, game: &G, add: impl FnMut(G::Move)) {
        game.moves().into_iter().filter(|&mv| !self.is_noisy(game, mv)).for_each(add);
    }

    /// Whether `mv` gains at least `amount` once the captures that it invites are played out.
    #[doc(alias("see", "static_exchange_evaluation"))]
    fn exchange_wins(&self, _game: &G, _mv: G::Move, amount: i32) -> bool {
        amount <= 0
    }

    /// Whether the opponent [must respond](Hints::must_respond) to `mv`. A quick guess will do.
    #[doc(alias = "gives_check")]
    fn is_forcing(&self, _game: &G, _mv: G::Move) -> bool {
        false
    }

    /// How the game has ended, `ply` moves below the root.
    ///
    /// A game that ends by a lack of moves may leave that out, and the engine will ask
    /// [`outcome`](crate::Game::outcome) when it finds none. A position that repeats within the
    /// last `ply` moves may count as drawn, since whoever could repeat it once can do so again.
    fn ending(&self, game: &G, _ply: usize) -> Option<Outcome> {
        game.outcome()
    }

    /// How a game that is not over is sure to end for the player to move, and after how many plies
    /// of best play, where that can be told without a search.
    fn foresee(&self, _game: &G) -> Option<(Outcome, usize)> {
        None
    }

    /// What is left of an estimate as a draw by rule comes near, which the key does not show.
    fn discount(&self, _game: &G, estimate: i32) -> i32 {
        estimate
    }

    /// Gives the turn to the opponent, unless having to move might be a burden here (zugzwang).
    #[doc(alias = "null_move")]
    fn pass(&self, _game: &mut G) -> Option<G::Undo> {
        None
    }
}

impl<G: Keyed> Guide<G> for () {}

/// How the piece that moves stands to the opponent's threats.
#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exposure {
    /// Whether it is attacked where it stands.
    pub before: bool,
    /// Whether it is attacked where it goes.
    pub after: bool,
    /// What the move is worth for getting it out of a sure loss, like a [`Hints::promise`]. Below
    /// zero if it walks into one.
    pub relief: i32,
}

fn hash_of(value: impl Hash) -> u64 {
    scramble(FxBuildHasher.hash_one(value))
}
