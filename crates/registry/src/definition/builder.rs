//! Putting a definition together, one part at a time.

use std::sync::Arc;

use plyworks_search::{Evaluation, Hints, Keyed, Notation, Outcomes, Scored, Symmetric, count};

use super::parts::FairOpening;
use super::{Definition, OpenBook, OwnPlayer, Parts, Shared};
use crate::position::Typed;
use crate::puzzle::Searches;
use crate::{Agent, Algorithm, Arbiter, Either, ErasedScore, Error, EvaluationInfo, GameInfo};
use crate::{Input, Methods, OUTCOME, Position, Presentation, RecordFormat};
use crate::{Request, Start, Terms};

/// A [`Definition`] of the game `G` in the making. `E` holds its evaluations, and `H` its hints.
#[must_use = "`build` makes the definition"]
pub struct Builder<G: Notation + Keyed, E = Outcomes, H = ()> {
    shared: Shared,
    parts: Parts<G>,
    /// In the order of the info's.
    evaluations: Vec<E>,
    hints: H,
}

impl Definition {
    /// A game that always begins at `start`. `about` says what it is, in a line.
    pub fn builder<G>(name: &'static str, about: &'static str, start: G) -> Builder<G>
    where
        G: Notation + Keyed + Send + Sync + 'static,
    {
        Self::builder_with(name, about, &[], move |_, _| Ok(start.clone()))
    }

    /// A game that `open` sets up from these `inputs`. It may add warnings about what it assumed.
    pub fn builder_with<G: Notation + Keyed + 'static>(
        name: &'static str,
        about: &'static str,
        inputs: &'static [Input],
        open: impl Fn(&Start, &mut Vec<String>) -> Result<G, Error> + Send + Sync + 'static,
    ) -> Builder<G> {
        let mut info = GameInfo::new(name, about, inputs);
        let about = "+1 for a win, −1 for a loss, and otherwise 0";
        info.evaluations.push(EvaluationInfo { name: OUTCOME, about, is_added: false });
        let (record_format, book, players) = (None, None, Vec::new());
        Builder {
            shared: Shared {
                info,
                record_format,
                book,
                players,
                special_case: |_| None,
                searches: None,
            },
            parts: Parts::new(Box::new(open)),
            evaluations: vec![Outcomes],
            hints: (),
        }
    }
}

/// What the game is.
impl<G: Notation + Keyed + 'static, E, H> Builder<G, E, H> {
    /// Names the two sides, the first player first.
    pub fn players(mut self, names: &'static [&'static str; 2]) -> Self {
        self.shared.info.players = names;
        self
    }

    /// Makes it a puzzle: a game in which the turn never passes from this one player.
    pub fn puzzle(mut self, player: &'static [&'static str; 1]) -> Self {
        self.shared.info.players = player;
        self
    }

    /// Says when the game is too large to search to its end, so that commands estimate instead.
    pub fn too_large_if(mut self, is_too_large: fn(&G) -> bool) -> Self {
        (self.shared.info.is_vast, self.parts.is_too_large) = (true, is_too_large);
        self
    }

    /// Says when chance makes some of the moves from here on, which leaves only expectiminimax.
    #[doc(hidden)]
    pub fn has_chance_if(mut self, has_chance: fn(&G) -> bool) -> Self {
        self.parts.has_chance = has_chance;
        self
    }

    /// Says when each player has a payoff of their own, which leaves only max^n.
    #[doc(hidden)]
    pub fn has_tuples_if(mut self, has_tuples: fn(&G) -> bool) -> Self {
        self.parts.has_tuples = has_tuples;
        self
    }

    /// Says that the game can end by its history, as in a draw by repetition.
    pub fn ends_by_history(mut self) -> Self {
        self.shared.info.ends_by_history = true;
        self
    }

    /// Says that the key is that of the moves so far, so that no transposition is ever found.
    #[doc(hidden)]
    pub fn keyed_by_path(mut self) -> Self {
        self.shared.info.is_keyed_by_path = true;
        self.solve_with(Algorithm::Ordered)
    }

    /// As [`Methods::prepare`], for [`build`](Self::build).
    #[doc(hidden)]
    pub fn prepare(mut self, prepare: fn(&G, &mut Request) -> Result<G, Error>) -> Self {
        self.parts.methods = self.parts.methods.prepare(prepare);
        self
    }

    /// Lets searches and the census merge mirror images.
    pub fn symmetric(mut self) -> Self
    where
        G: Symmetric,
    {
        self.shared.info.is_symmetric = true;
        self.parts.canonical_key = Some(G::canonical_key);
        self.parts.census = super::parts::unless_site(count::census_with_symmetry);
        self
    }

    /// Lets the solver find the exact margin, by the rules and the hints.
    pub fn scored(mut self) -> Self
    where
        G: Scored + Notation<Move: Send + Sync> + Send + Sync,
    {
        self.parts.add_margins = Methods::general_margins;
        self
    }

    /// Hands a variant over to a game that is made for it, and so is faster.
    #[doc(hidden)]
    pub fn special_case(mut self, other: fn(&Start) -> Option<Definition>) -> Self {
        self.shared.special_case = other;
        self
    }
}

/// How it is searched.
impl<G: Notation + Keyed + 'static, E, H> Builder<G, E, H> {
    /// Adds an evaluation. Add the one that plays best first.
    pub fn evaluation<F: Evaluation<G>>(
        self,
        name: &'static str,
        about: &'static str,
        evaluation: F,
    ) -> Builder<G, Either<E, F>, H> {
        let Self { mut shared, parts, evaluations, hints } = self;
        let mut evaluations: Vec<_> = evaluations.into_iter().map(Either::Left).collect();
        // Outcomes play worst, and stay last.
        let place = evaluations.len() - 1;
        evaluations.insert(place, Either::Right(evaluation));
        shared.info.evaluations.insert(place, EvaluationInfo { name, about, is_added: false });
        Builder { shared, parts, evaluations, hints }
    }

    /// Says that the game ends in a number for the first player, which only this evaluation gives.
    #[doc(hidden)]
    pub fn payoffs<F: Evaluation<G>>(
        self,
        name: &'static str,
        about: &'static str,
        evaluation: F,
    ) -> Builder<G, F, H> {
        let Self { mut shared, parts, hints, .. } = self;
        shared.info.evaluations = vec![EvaluationInfo { name, about, is_added: false }];
        shared.info.has_payoffs = true;
        Builder { shared, parts, evaluations: vec![evaluation], hints }
    }

    /// Gives these hints to the algorithms that order moves, and to quiescence.
    pub fn hints<I: Hints<G>>(self, hints: I) -> Builder<G, E, I> {
        Builder { shared: self.shared, parts: self.parts, evaluations: self.evaluations, hints }
    }

    /// The algorithm with which `solve` proves results where the solver cannot; by default `table`.
    pub fn solve_with(mut self, algorithm: Algorithm) -> Self {
        self.shared.info.best_for_proofs = algorithm;
        self
    }

    /// The algorithm for `analyze`, and the usual opponent in `play`; by default `deepening`.
    pub fn analyze_with(mut self, algorithm: Algorithm) -> Self {
        self.shared.info.best_for_play = algorithm;
        self
    }

    /// The evaluation that the books give the player `greedy`, if not the best one.
    #[doc(hidden)]
    pub fn greedy_with(mut self, evaluation: &'static str) -> Self {
        self.shared.info.greedy_evaluation = Some(evaluation);
        self
    }

    /// The evaluation of the engine at its full strength. The levels and the textbook searches keep
    /// the first one.
    #[doc(hidden)]
    pub fn engine_with(mut self, evaluation: &'static str) -> Self {
        self.shared.info.engine_evaluation = Some(evaluation);
        self
    }
}

/// How it is played.
impl<G: Notation + Keyed + 'static, E, H> Builder<G, E, H> {
    /// How it is typed and shown.
    pub fn presentation(mut self, presentation: impl Presentation<G>) -> Self {
        self.parts.presentation = Box::new(presentation);
        self
    }

    /// Says that the sides sit opposite each other, so that the board can be turned round.
    pub fn two_ends(mut self) -> Self {
        self.shared.info.has_two_ends = true;
        self
    }

    /// How it ends.
    pub fn arbiter(mut self, arbiter: impl Arbiter<G>) -> Self {
        self.parts.arbiter = Box::new(arbiter);
        self
    }

    /// How many random plies vary the games of a match without deciding them; by default none.
    pub fn opening_plies(mut self, plies: fn(&G) -> u32) -> Self {
        self.parts.opening_plies = plies;
        self
    }

    /// Draws so many plies from a seed, where moves at plain random would leave the game uneven.
    #[doc(hidden)]
    pub fn fair_opening(mut self, opening: FairOpening<G>) -> Self {
        self.parts.fair_opening = opening;
        self
    }

    /// The format in which games are saved, in place of TOML.
    pub fn record_format(mut self, format: impl RecordFormat) -> Self {
        self.shared.record_format = Some(Box::new(format));
        self
    }

    /// Opens the book in a file, or without one the built-in book.
    pub fn book(mut self, open: OpenBook) -> Self {
        self.shared.book = Some(open);
        self
    }

    /// Adds the player `name`, or `name:argument`. `start` makes its agent for each game.
    pub fn player<A: Agent + 'static>(
        mut self,
        name: &'static str,
        start: fn(&str, &Position, &Terms) -> Result<A, Error>,
    ) -> Self {
        let start = move |argument: &str, position: &Position, terms: &Terms| {
            start(argument, position, terms).map(|agent| Box::new(agent) as Box<dyn Agent>)
        };
        self.shared.players.push(OwnPlayer { name, is_program: false, start: Arc::new(start) });
        self
    }

    /// Adds a [`player`](Self::player) that runs a command, which a loaded game may therefore not seat.
    pub fn program<A: Agent + 'static>(
        self,
        name: &'static str,
        start: fn(&str, &Position, &Terms) -> Result<A, Error>,
    ) -> Self {
        let mut builder = self.player(name, start);
        builder.shared.players.last_mut().into_iter().for_each(|player| player.is_program = true);
        builder
    }
}

impl<G, E, H> Builder<G, E, H>
where
    G: Notation + Keyed + Send + Sync + 'static,
    E: Evaluation<G, Score: ErasedScore> + Send + Sync + 'static,
    H: Hints<G> + Clone + Send + Sync + 'static,
{
    /// The definition, with every algorithm. The solver and the engine go by the rules and the hints.
    pub fn build(mut self) -> Definition
    where
        G::Move: Send + Sync,
        E: Evaluation<G, Score = i32>,
    {
        let mut methods =
            std::mem::take(&mut self.parts.methods).general_solver(self.hints.clone());
        if !self.shared.info.is_puzzle() {
            for (info, evaluation) in self.shared.info.evaluations.iter().zip(&self.evaluations) {
                methods = methods.general_engine(info.name, evaluation.clone(), self.hints.clone());
            }
        }
        self.build_with(methods)
    }

    /// The definition, with the textbook algorithms and with these.
    pub fn build_with(self, mut methods: Methods<G>) -> Definition {
        let Self { mut shared, parts, evaluations, hints } = self;
        for (info, evaluation) in shared.info.evaluations.iter().zip(evaluations) {
            methods = methods.textbook(info.name, evaluation, hints.clone());
        }
        if !shared.info.has_payoffs {
            methods = methods.for_added(hints.clone()).retrograde();
        }
        if shared.info.is_keyed_by_path {
            methods = methods.without(&[Algorithm::Table, Algorithm::Mtdf, Algorithm::Retrograde]);
        }
        methods = (parts.add_margins)(methods, Arc::new(hints));
        (shared.info.algorithms, shared.info.is_scored) =
            (methods.algorithms(), methods.has_margins());
        Definition::new(shared, Parts { methods, ..parts })
    }
}

impl<G: Notation + Keyed + Send + Sync + 'static> Builder<G> {
    /// The definition of a puzzle, with the searches for a path in place of those of a game.
    pub(crate) fn build_puzzle(
        self,
        algorithms: Vec<Algorithm>,
        heuristics: Vec<EvaluationInfo>,
        searches: Box<dyn Searches>,
    ) -> Definition {
        let Self { mut shared, parts, .. } = self;
        (shared.info.algorithms, shared.info.evaluations) = (algorithms, heuristics);
        (shared.info.best_for_proofs, shared.info.best_for_play) =
            (Algorithm::AStar, Algorithm::AStar);
        shared.searches = Some(searches);
        Definition::new(shared, parts)
    }
}

impl Definition {
    fn new<G: Notation + Keyed + Send + Sync + 'static>(shared: Shared, parts: Parts<G>) -> Self {
        let (shared, parts) = (Arc::new(shared), Arc::new(parts));
        let open = move |start: Start, info: &GameInfo, warnings: &mut Vec<String>| {
            let game = (parts.open)(&start, warnings)?;
            Ok(Box::new(Typed::new(game, Arc::clone(&parts), info, start)) as _)
        };
        Self { shared, open: Arc::new(open), additions: None }
    }
}
