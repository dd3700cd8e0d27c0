//! Who makes the moves: a person, chance, a search, or one of the game's own players.

mod random;
mod searcher;
mod settings;

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use itertools::Itertools;
use plyworks_registry::{Agent, Registry, Terms};
use random::RandomAgent;
pub(crate) use random::random_move;
use searcher::Searcher;

use crate::{Algorithm, AnyGame, LabError, Request};

/// A player, as named on the command line: `human`, `random`, `level:3`, an algorithm with settings
/// such as `alphabeta:depth=4,eval=material`, or one of a game's own, such as `uci:COMMAND`.
#[derive(Clone)]
pub struct PlayerSpec {
    text: String,
    /// Makes its agent for one game. A person has none.
    start: Option<Arc<StartAgent>>,
    reaches_outside: bool,
}

type StartAgent = dyn Fn(&AnyGame, &Terms) -> Result<Box<dyn Agent>, LabError> + Send + Sync;

// It never changes, so a panic cannot leave it half changed.
impl UnwindSafe for PlayerSpec {}
impl RefUnwindSafe for PlayerSpec {}

impl PlayerSpec {
    /// Reads the name of a player for any of these games. That starts no program and opens no file.
    pub fn read(text: &str, games: &Registry) -> Result<Self, LabError> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        match name {
            "human" | "random" if !rest.is_empty() => {
                Err(LabError::BadInput(format!("the player {name} has no settings")))
            }
            "human" => Ok(Self { text: text.into(), start: None, reaches_outside: false }),
            "random" => {
                Ok(Self::new(text, false, |_, terms| Ok(Box::new(RandomAgent::new(terms.seed)))))
            }
            "level" => Ok(Self::searching(text, Searcher::level(rest)?)),
            _ => match name.parse() {
                Ok(algorithm) => Ok(Self::searching(text, Searcher::new(algorithm).with(rest)?)),
                Err(_) => Self::of_a_game(text, (name, rest), games),
            },
        }
    }

    /// The game's strongest algorithm, with a second for each move.
    pub fn strongest(game: &AnyGame) -> Self {
        let algorithm = game.algorithm_or(&Request::default(), game.info().best_for_play);
        Self::searching(algorithm.name(), Searcher::new(algorithm))
    }

    fn new(
        text: &str,
        reaches_outside: bool,
        start: impl Fn(&AnyGame, &Terms) -> Result<Box<dyn Agent>, LabError> + Send + Sync + 'static,
    ) -> Self {
        Self { text: text.into(), start: Some(Arc::new(start)), reaches_outside }
    }

    fn searching(text: &str, searcher: Searcher) -> Self {
        Self::new(text, searcher.opens_a_file(), move |game, terms| {
            Ok(Box::new(searcher.start(game, terms)?))
        })
    }

    fn of_a_game(
        text: &str,
        (name, argument): (&str, &str),
        games: &Registry,
    ) -> Result<Self, LabError> {
        let offers = games.games().iter().flat_map(|game| {
            game.players().map(|(player, is_program)| (player, is_program, game.info().name))
        });
        let (matching, others): (Vec<_>, Vec<_>) = offers.partition(|offer| offer.0 == name);
        if matching.is_empty() {
            let names = ["human", "random", "level"].into_iter();
            let names = names.chain(others.iter().map(|offer| offer.0).unique());
            return Err(LabError::unknown(
                "player",
                name,
                names.chain(Algorithm::all().map(Algorithm::name)),
            ));
        }
        let its_games = matching.iter().map(|offer| offer.2).join(" and ");
        let (name, argument) = (name.to_owned(), argument.to_owned());
        Ok(Self::new(text, matching.iter().any(|offer| offer.1), move |game, terms| {
            let agent = game.definition().agent((&name, &argument), game, terms);
            agent.ok_or_else(|| LabError::Unsupported(format!("{name} plays only {its_games}")))?
        }))
    }

    /// As it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this player runs a command or opens a file when its game begins.
    pub fn reaches_outside(&self) -> bool {
        self.reaches_outside
    }

    /// Whether a person makes the moves.
    pub fn is_human(&self) -> bool {
        self.start.is_none()
    }

    /// An agent that is ready for one game, or `None` for a person. It is refused now, rather than at
    /// its first move, if it cannot play this game.
    pub fn agent(&self, game: &AnyGame, terms: &Terms) -> Result<Option<Box<dyn Agent>>, LabError> {
        self.start.as_ref().map(|start| start(game, terms)).transpose()
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PlayerSpec").field(&self.text).finish()
    }
}
