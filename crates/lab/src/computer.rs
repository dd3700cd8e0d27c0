//! A computer player during a game.

use std::time::Duration;

use fastrand::Rng;
use plyworks_chess::notation;
use plyworks_chess_engine::Book;
use plyworks_search::engine::Clock;
use plyworks_search::{Limits, Watch};

use crate::gomocup_player::GomocupPlayer;
use crate::player::{BookChoice, Kind, Searcher};
use crate::uci_player::UciPlayer;
use crate::{Algorithm, AnyGame, LabError, NamedMove, PlayerSpec, Request};

/// A level knows this many plies of the main lines for each step of its number.
const BOOK_PLIES_PER_LEVEL: usize = 2;

const GUESS_NODES: u64 = 20_000;

/// What holds for both players of a game. See [`Duel`](crate::Duel).
pub struct Terms {
    pub limits: Limits,
    pub patience: Duration,
    pub uci_options: Vec<(String, String)>,
    /// Whether the game is for pleasure and not a measurement.
    pub is_casual: bool,
}

impl Terms {
    pub fn casual() -> Self {
        let mut limits = Limits::default();
        limits.memory = 32 << 20;
        Self { limits, patience: Duration::from_secs(10), uci_options: Vec::new(), is_casual: true }
    }
}

pub struct Computer {
    mind: Mind,
    rng: Rng,
}

enum Mind {
    Random,
    Search(Box<Searcher>),
    Uci(Box<UciPlayer>),
    Gomocup(Box<GomocupPlayer>),
}

impl Computer {
    /// A computer ready for one game, or `None` for a person. It is refused now, rather than at its
    /// first move, if it cannot play this game.
    pub fn sit_down(
        player: &PlayerSpec,
        game: &AnyGame,
        terms: &Terms,
        seed: u64,
    ) -> Result<Option<Self>, LabError> {
        let mind = match &player.kind {
            Kind::Human => return Ok(None),
            Kind::Random => Mind::Random,
            Kind::Search(searcher) => Mind::Search(Box::new(searcher.under(terms, game)?)),
            Kind::Uci(command) => Mind::Uci(Box::new(UciPlayer::start(command, game, terms)?)),
            Kind::Gomocup(command) => {
                Mind::Gomocup(Box::new(GomocupPlayer::start(command, game, terms)?))
            }
        };
        Ok(Some(Self { mind, rng: Rng::with_seed(seed) }))
    }

    /// A legal move; `None` only if the game is over or another program was interrupted. `clocks`
    /// are the first side's and the second's.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        clocks: Option<[Clock; 2]>,
        watch: &Watch,
    ) -> Result<Option<NamedMove>, LabError> {
        let clock = clocks.map(|clocks| clocks[game.to_move().index()]);
        let chosen = match &mut self.mind {
            Mind::Gomocup(player) => return player.choose(game, clock),
            Mind::Uci(player) => return player.choose(game, clocks, watch),
            Mind::Random => None,
            Mind::Search(searcher) => searcher.choose(game, clock, self.rng.u64(..), watch)?,
        };
        // A search that had no time to finish even one ply knows no better than chance.
        Ok(chosen.or_else(|| random_move(game, &mut self.rng)))
    }
}

impl Searcher {
    /// The same player, with what it has left open settled by the terms.
    fn under(&self, terms: &Terms, game: &AnyGame) -> Result<Self, LabError> {
        let mut request = self.request.clone();
        if !request.has_limit() {
            request.limits = terms.limits.clone();
        }
        request.limits.memory = terms.limits.memory;

        let mut trial = request.clone();
        trial.limits.nodes = Some(0);
        game.analyze(&trial, |_| ())?;
        request.seat = Some(Default::default());

        let is_engine = request.algorithm == Some(Algorithm::Engine);
        let book = match &self.book {
            BookChoice::Usual if terms.is_casual && is_engine => BookChoice::Usual,
            BookChoice::Usual | BookChoice::Off => BookChoice::Off,
            _ if game.position().as_chess().is_none() => {
                return Err(LabError::unsupported("only chess has opening books"));
            }
            chosen @ BookChoice::File(file) => file.open().map(|_| chosen.clone())?,
            chosen => chosen.clone(),
        };
        Ok(Self { request, book })
    }

    fn choose(
        &self,
        game: &AnyGame,
        clock: Option<Clock>,
        seed: u64,
        watch: &Watch,
    ) -> Result<Option<NamedMove>, LabError> {
        if let Some(mv) = self.book_move(game, seed) {
            return Ok(Some(mv));
        }
        let mut request = self.request.clone();
        (request.seed, request.limits.watch) = (seed, watch.part());
        if request.algorithm == Some(Algorithm::Engine) {
            request.engine.clock = clock;
        } else {
            // The other algorithms know nothing of clocks, and get an even share.
            let times = [request.limits.time, clock.map(|clock| clock.plan())];
            request.limits.time = times.into_iter().flatten().min();
        }
        let mut report = game.analyze(&request, |_| ())?.report;
        if report.line.is_empty() && request.algorithm == Some(Algorithm::Solver) {
            // Until a proof is within reach, a short look by the engine is better than chance.
            let mut guess = Request { seed, ..Request::default() };
            guess.limits.nodes = Some(GUESS_NODES);
            report = game.analyze(&guess, |_| ())?.report;
        }
        Ok(report.best_move().cloned())
    }

    fn book_move(&self, game: &AnyGame, seed: u64) -> Option<NamedMove> {
        let chess = game.position().as_chess()?;
        let known_plies = BOOK_PLIES_PER_LEVEL * usize::from(self.request.engine.level.number());
        let book = match &self.book {
            BookChoice::Off => return None,
            BookChoice::Usual if chess.history().len() >= known_plies => return None,
            BookChoice::Usual | BookChoice::MainLines => Book::main_lines(),
            BookChoice::File(file) => file.open().ok()?,
        };
        let code = notation::uci(chess.position(), book.choose(chess, seed)?);
        game.moves().into_iter().find(|mv| mv.code == code)
    }
}

pub fn random_move(game: &AnyGame, rng: &mut Rng) -> Option<NamedMove> {
    let mut moves = game.moves();
    // Drawn as a `u32`, so that a seed gives the same game on every kind of processor.
    (!moves.is_empty()).then(|| moves.swap_remove(rng.u32(..moves.len() as u32) as usize))
}
