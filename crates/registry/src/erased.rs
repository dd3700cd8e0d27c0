//! Any game as one type, so that traces, conventions and checks are compiled once for all games.
//!
//! Each call goes through a pointer, and moves are numbered as they turn up. So a search takes
//! longer than on the game's own type, but visits the very same nodes.

use std::cell::RefCell;
use std::rc::Rc;

use plyworks_search::solver::wide_key;
use plyworks_search::{Evaluation, Game, Hints, Keyed, MoveError, Notation, Outcome, Player, Real};
use plyworks_search::{Score, Sketch, Symmetric, Window};
use rustc_hash::FxHashMap;

use crate::methods::textbook;
use crate::{Algorithm, Found, Mode, Request};

/// A type of score for which the searches of an erased game have been compiled.
pub trait ErasedScore: Score + 'static {
    #[doc(hidden)]
    fn search(game: Erased<Self>, algorithm: Algorithm, request: &Request, mode: Mode) -> Found;
}

// These are not generic, so they are compiled here, and not again in each game's crate.
impl ErasedScore for i32 {
    fn search(game: Erased<Self>, algorithm: Algorithm, request: &Request, mode: Mode) -> Found {
        textbook::run_observed(game, algorithm, request, mode)
    }
}

impl ErasedScore for Real {
    fn search(game: Erased<Self>, algorithm: Algorithm, request: &Request, mode: Mode) -> Found {
        textbook::run_observed(game, algorithm, request, mode)
    }
}

/// A position with its evaluation and hints, whose scores are of type `S`.
pub struct Erased<S>(Box<dyn Node<S>>);

/// The same move has the same number in every position, which killer moves rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveId(u32);

/// The evaluation and the hints that an [`Erased`] game holds.
#[derive(Clone, Copy)]
pub struct Own;

impl<S> Erased<S> {
    pub(crate) fn new<G, E, H>(
        game: &G,
        evaluation: E,
        hints: H,
        canonical_key: Option<fn(&G) -> G::Key>,
    ) -> Self
    where
        G: Notation + Keyed + 'static,
        E: Evaluation<G, Score = S> + 'static,
        H: Hints<G> + 'static,
    {
        let shared = Shared {
            hints,
            canonical_key: canonical_key.unwrap_or(G::key),
            moves: RefCell::default(),
            ids: RefCell::default(),
        };
        let (game, evaluation) = (game.clone(), RefCell::new(evaluation));
        Self(Box::new(Held { game, evaluation, undos: Vec::new(), shared: Rc::new(shared) }))
    }
}

/// The methods of all the traits that a search needs, in a form that is object safe.
trait Node<S> {
    fn duplicate(&self) -> Box<dyn Node<S>>;
    fn to_move(&self) -> Player;
    fn moves(&self) -> Vec<MoveId>;
    fn play(&mut self, mv: MoveId);
    fn undo(&mut self);
    fn outcome(&self) -> Option<Outcome>;
    fn key(&self) -> u128;
    fn canonical_key(&self) -> u128;
    fn move_name(&self, mv: MoveId) -> String;
    fn move_code(&self, mv: MoveId) -> String;
    fn read_move(&self, text: &str) -> Result<MoveId, MoveError>;
    fn sketch(&self) -> Sketch;
    fn estimate(&self) -> S;
    fn result(&self, outcome: Outcome) -> S;
    fn bounds(&self) -> Window<S>;
    fn refusal(&self) -> Option<String>;
    fn promise(&self, mv: MoveId) -> i32;
    fn is_noisy(&self, mv: MoveId) -> bool;
    fn must_respond(&self) -> bool;
    fn soonest_win(&self) -> u32;
}

struct Held<G: Keyed, E, H> {
    game: G,
    evaluation: RefCell<E>,
    undos: Vec<G::Undo>,
    shared: Rc<Shared<G, H>>,
}

/// What all clones have in common.
struct Shared<G: Keyed, H> {
    hints: H,
    canonical_key: fn(&G) -> G::Key,
    moves: RefCell<Vec<G::Move>>,
    ids: RefCell<FxHashMap<G::Move, MoveId>>,
}

impl<G: Keyed, H> Shared<G, H> {
    fn id(&self, mv: G::Move) -> MoveId {
        *self.ids.borrow_mut().entry(mv).or_insert_with(|| {
            let mut moves = self.moves.borrow_mut();
            moves.push(mv);
            MoveId(moves.len() as u32 - 1)
        })
    }

    fn get(&self, MoveId(id): MoveId) -> G::Move {
        self.moves.borrow()[id as usize]
    }
}

impl<G, E, H> Node<E::Score> for Held<G, E, H>
where
    G: Notation + Keyed + 'static,
    E: Evaluation<G> + 'static,
    H: Hints<G> + 'static,
{
    /// A search never takes back a move that was played before it made its copy.
    fn duplicate(&self) -> Box<dyn Node<E::Score>> {
        let (game, evaluation) = (self.game.clone(), self.evaluation.clone());
        Box::new(Self { game, evaluation, undos: Vec::new(), shared: Rc::clone(&self.shared) })
    }

    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn moves(&self) -> Vec<MoveId> {
        self.game.moves().into_iter().map(|mv| self.shared.id(mv)).collect()
    }

    fn play(&mut self, mv: MoveId) {
        let mv = self.shared.get(mv);
        self.evaluation.get_mut().play(&self.game, mv);
        self.undos.push(self.game.play(mv));
    }

    fn undo(&mut self) {
        self.game.undo(self.undos.pop().expect("a move was played"));
        self.evaluation.get_mut().undo();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn key(&self) -> u128 {
        wide_key(&self.game.key())
    }

    fn canonical_key(&self) -> u128 {
        wide_key(&(self.shared.canonical_key)(&self.game))
    }

    fn move_name(&self, mv: MoveId) -> String {
        self.game.move_name(self.shared.get(mv))
    }

    fn move_code(&self, mv: MoveId) -> String {
        self.game.move_code(self.shared.get(mv))
    }

    fn read_move(&self, text: &str) -> Result<MoveId, MoveError> {
        self.game.read_move(text).map(|mv| self.shared.id(mv))
    }

    fn sketch(&self) -> Sketch {
        self.game.sketch()
    }

    fn estimate(&self) -> E::Score {
        self.evaluation.borrow_mut().estimate(&self.game)
    }

    fn result(&self, outcome: Outcome) -> E::Score {
        self.evaluation.borrow().result(&self.game, outcome)
    }

    fn bounds(&self) -> Window<E::Score> {
        self.evaluation.borrow().bounds(&self.game)
    }

    fn refusal(&self) -> Option<String> {
        self.evaluation.borrow().refusal(&self.game)
    }

    fn promise(&self, mv: MoveId) -> i32 {
        self.shared.hints.promise(&self.game, self.shared.get(mv))
    }

    fn is_noisy(&self, mv: MoveId) -> bool {
        self.shared.hints.is_noisy(&self.game, self.shared.get(mv))
    }

    fn must_respond(&self) -> bool {
        self.shared.hints.must_respond(&self.game)
    }

    fn soonest_win(&self) -> u32 {
        self.shared.hints.soonest_win(&self.game)
    }
}

impl<S> Clone for Erased<S> {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl<S> Game for Erased<S> {
    type Move = MoveId;
    type Moves = Vec<MoveId>;
    type Undo = ();

    fn to_move(&self) -> Player {
        self.0.to_move()
    }

    fn moves(&self) -> Vec<MoveId> {
        self.0.moves()
    }

    fn play(&mut self, mv: MoveId) {
        self.0.play(mv);
    }

    fn undo(&mut self, (): ()) {
        self.0.undo();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

impl<S> Keyed for Erased<S> {
    type Key = u128;

    fn key(&self) -> u128 {
        self.0.key()
    }
}

impl<S> Symmetric for Erased<S> {
    fn canonical_key(&self) -> u128 {
        self.0.canonical_key()
    }
}

impl<S> Notation for Erased<S> {
    fn move_name(&self, mv: MoveId) -> String {
        self.0.move_name(mv)
    }

    fn move_code(&self, mv: MoveId) -> String {
        self.0.move_code(mv)
    }

    fn read_move(&self, text: &str) -> Result<MoveId, MoveError> {
        self.0.read_move(text)
    }

    fn sketch(&self) -> Sketch {
        self.0.sketch()
    }
}

impl<S: Score> Evaluation<Erased<S>> for Own {
    type Score = S;

    fn estimate(&mut self, game: &Erased<S>) -> S {
        game.0.estimate()
    }

    fn result(&self, game: &Erased<S>, outcome: Outcome) -> S {
        game.0.result(outcome)
    }

    fn bounds(&self, game: &Erased<S>) -> Window<S> {
        game.0.bounds()
    }

    fn refusal(&self, game: &Erased<S>) -> Option<String> {
        game.0.refusal()
    }
}

impl<S> Hints<Erased<S>> for Own {
    fn promise(&self, game: &Erased<S>, mv: MoveId) -> i32 {
        game.0.promise(mv)
    }

    fn is_noisy(&self, game: &Erased<S>, mv: MoveId) -> bool {
        game.0.is_noisy(mv)
    }

    fn must_respond(&self, game: &Erased<S>) -> bool {
        game.0.must_respond()
    }

    fn soonest_win(&self, game: &Erased<S>) -> u32 {
        game.0.soonest_win()
    }
}
