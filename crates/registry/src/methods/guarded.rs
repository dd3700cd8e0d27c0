//! A game that notices a position with no move and no outcome.
//!
//! The tuned searches take an empty list of moves for a result, since a game's knowledge may leave
//! moves out. So a game that brings no such knowledge, and may well be new, is searched in this wrapper.

use std::iter::Peekable;
use std::sync::{Arc, OnceLock};

use plyworks_search::engine::Guide;
use plyworks_search::{DeadEnd, Evaluation, Game, Hints, Keyed, Outcome, Player};
use plyworks_search::{Scored, SearchError};

#[derive(Clone)]
pub struct Guarded<G: Game> {
    game: G,
    path: Vec<G::Move>,
    /// The path to the first such position that any clone has met.
    dead_end: Arc<OnceLock<Vec<G::Move>>>,
}

/// An evaluation or hints, for the game inside the wrapper.
#[derive(Clone)]
pub struct Inner<T>(pub T);

impl<G: Game> Guarded<G> {
    pub fn new(game: G) -> Self {
        Self { game, path: Vec::new(), dead_end: Arc::default() }
    }

    /// Whether the search from `root` may be trusted.
    pub fn check(&self, root: &G) -> Result<(), SearchError> {
        self.dead_end
            .get()
            .map_or(Ok(()), |path| Err(SearchError::NoMoves(DeadEnd::after(root, path))))
    }
}

impl<G: Game> Game for Guarded<G> {
    type Move = G::Move;
    type Moves = Peekable<<G::Moves as IntoIterator>::IntoIter>;
    type Undo = G::Undo;

    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn moves(&self) -> Self::Moves {
        let mut moves = self.game.moves().into_iter().peekable();
        if moves.peek().is_none() && self.outcome().is_none() {
            self.dead_end.get_or_init(|| self.path.clone());
        }
        moves
    }

    fn play(&mut self, mv: G::Move) -> G::Undo {
        self.path.push(mv);
        self.game.play(mv)
    }

    fn undo(&mut self, undo: G::Undo) {
        self.path.pop();
        self.game.undo(undo);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}

impl<G: Keyed> Keyed for Guarded<G> {
    type Key = G::Key;

    fn key(&self) -> G::Key {
        self.game.key()
    }
}

impl<G: Scored> Scored for Guarded<G> {
    fn margin(&self) -> i32 {
        self.game.margin()
    }
}

impl<G: Game, E: Evaluation<G>> Evaluation<Guarded<G>> for Inner<E> {
    type Score = E::Score;

    fn estimate(&mut self, guarded: &Guarded<G>) -> E::Score {
        self.0.estimate(&guarded.game)
    }

    fn play(&mut self, guarded: &Guarded<G>, mv: G::Move) {
        self.0.play(&guarded.game, mv);
    }

    fn undo(&mut self) {
        self.0.undo();
    }
}

impl<G: Game, H: Hints<G>> Hints<Guarded<G>> for Inner<H> {
    fn promise(&self, guarded: &Guarded<G>, mv: G::Move) -> i32 {
        self.0.promise(&guarded.game, mv)
    }

    fn is_noisy(&self, guarded: &Guarded<G>, mv: G::Move) -> bool {
        self.0.is_noisy(&guarded.game, mv)
    }

    fn must_respond(&self, guarded: &Guarded<G>) -> bool {
        self.0.must_respond(&guarded.game)
    }

    fn soonest_win(&self, guarded: &Guarded<G>) -> u32 {
        self.0.soonest_win(&guarded.game)
    }
}

impl<G: Keyed, H: Hints<G>> Guide<Guarded<G>> for Inner<H> {}
