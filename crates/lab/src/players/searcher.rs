//! One of our own algorithms as a player.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use plyworks_registry::{Agent, Choice, DEFAULT_TIME, Estimate, OUTCOME, OpeningBook, Terms, Turn};
use plyworks_search::Outcome;
use plyworks_search::engine::Level;

use super::random_move;
use crate::analysis::GUESS_NODES;
use crate::{Algorithm, AnyGame, Finding, LabError, Request};

/// A level knows this many plies of the built-in book for each step of its number.
const BOOK_PLIES_PER_LEVEL: usize = 2;

/// An algorithm with its settings.
pub struct Searcher {
    pub request: Request,
    pub book: BookChoice,
}

pub enum BookChoice {
    /// The built-in book for the engine in a casual game, and otherwise none.
    Usual,
    Off,
    BuiltIn,
    /// It is read once, when the first game begins.
    File(PathBuf, OnceLock<Opened>),
}

/// With the number of plies for which it is followed.
type Book = (Arc<dyn OpeningBook>, usize);
type Opened = Option<Result<Arc<dyn OpeningBook>, LabError>>;

/// A [`Searcher`] during one game.
pub struct SearchAgent {
    request: Request,
    book: Option<Book>,
    rng: Rng,
}

impl Searcher {
    pub fn new(algorithm: Algorithm) -> Self {
        let mut request = Request::default();
        request.algorithm = Some(algorithm);
        Self { request, book: BookChoice::Usual }
    }

    pub fn opens_a_file(&self) -> bool {
        matches!(self.book, BookChoice::File(..))
    }

    /// What its settings have left open is settled by the terms.
    pub fn start(&self, game: &AnyGame, terms: &Terms) -> Result<SearchAgent, LabError> {
        let mut request = self.request.clone();
        if !request.has_limit() {
            request.limits = terms.limits.clone();
        }
        request.limits.memory = terms.limits.memory;

        let mut trial = request.clone();
        trial.limits.nodes = Some(0);
        game.analyze(&trial, |_| ())?;
        request.cache = Some(Default::default());
        Ok(SearchAgent { request, book: self.book(game, terms)?, rng: Rng::with_seed(terms.seed) })
    }

    fn book(&self, game: &AnyGame, terms: &Terms) -> Result<Option<Book>, LabError> {
        let (definition, request) = (game.definition(), &self.request);
        let opened = match &self.book {
            BookChoice::Usual
                if terms.is_casual && request.algorithm == Some(Algorithm::Engine) =>
            {
                let plies = BOOK_PLIES_PER_LEVEL * usize::from(request.engine.level.number());
                return Ok(definition.book(None).transpose()?.map(|book| (book, plies)));
            }
            BookChoice::Usual | BookChoice::Off => return Ok(None),
            BookChoice::BuiltIn => definition.book(None),
            BookChoice::File(path, opened) => {
                opened.get_or_init(|| definition.book(Some(path))).clone()
            }
        };
        let no_books =
            || LabError::Unsupported(format!("{} has no opening books", game.info().name));
        Ok(Some((opened.ok_or_else(no_books)??, usize::MAX)))
    }
}

impl Agent for SearchAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, LabError> {
        let (position, seed) = (turn.position, self.rng.u64(..));
        let book = self.book.as_ref().filter(|(_, plies)| position.played().len() < *plies);
        let chosen = match book.and_then(|(book, _)| book.choose(position, seed)) {
            Some(mv) => Some(mv.into()),
            None => self.search(turn, seed)?,
        };
        // A search that had no time to finish even one ply knows no better than chance.
        Ok(chosen.or_else(|| random_move(position, &mut self.rng).map(Choice::from)))
    }
}

impl SearchAgent {
    fn search(&self, turn: &Turn<'_>, seed: u64) -> Result<Option<Choice>, LabError> {
        let (game, mut request) = (AnyGame::from(turn.position.clone()), self.request.clone());
        (request.seed, request.limits.watch) = (seed, turn.watch.part());
        request.tables = turn.tables.cloned().unwrap_or_default();
        if request.algorithm == Some(Algorithm::Engine) {
            request.engine.clock = turn.clock();
        } else {
            // The other algorithms know nothing of clocks, and get an even share.
            let times = [request.limits.time, turn.clock().map(|clock| clock.plan())];
            request.limits.time = times.into_iter().flatten().min();
        }
        let mut finding = match drawn_ending(&game, &request) {
            Some(finding) => finding,
            None => game.analyze(&request, |_| ())?,
        };
        if finding.report.line.is_empty() && request.algorithm.is_some_and(Algorithm::only_proves) {
            // Until a proof is within reach, a short look with estimates is better than chance.
            let mut guess = Request::default();
            (guess.seed, guess.limits.nodes) = (seed, Some(GUESS_NODES));
            finding = game.analyze(&guess, |_| ())?;
        }
        let Some(mv) = finding.report.best_move() else { return Ok(None) };
        let mut choice = Choice::from(mv.clone());
        (choice.score, choice.depth) = (estimate(&game, &finding), finding.report.depth);
        Ok(Some(choice))
    }
}

/// To an engine with tables, giving a piece away is as good a draw as any. Their own move keeps it.
fn drawn_ending(game: &AnyGame, request: &Request) -> Option<Finding> {
    let is_engine = request.algorithm == Some(Algorithm::Engine);
    (is_engine && request.engine.level == Level::FULL && request.tables.has_folder())
        .then_some(())?;
    let mut look_up = Request::default();
    (look_up.tables, look_up.line_length) = (request.tables.clone(), Some(1));
    // With a limit, no table is built.
    look_up.limits.time = Some(DEFAULT_TIME);
    game.solve_by_tables(&look_up).filter(|found| found.report.outcome == Some(Outcome::Draw))
}

/// A mean of playouts, a payoff and a count of outcomes are no lead that another player's can be set beside.
fn estimate(
    game: &AnyGame,
    Finding { algorithm, evaluation, report, .. }: &Finding,
) -> Option<Estimate> {
    let score =
        report.score.filter(|_| !game.info().has_payoffs && *algorithm != Algorithm::Mcts)?;
    match report.plies {
        Some(plies) => Some(Estimate::EndIn(plies as i32 * score.signum() as i32)),
        None => (*evaluation != OUTCOME).then_some(Estimate::Lead(score as i32)),
    }
}
