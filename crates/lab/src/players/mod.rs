//! Who makes the moves: a person, chance, a search, another program, or one of the game's own players.

#[cfg(feature = "programs")]
mod program;
mod random;
mod roster;
mod searcher;
mod settings;

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use plyworks_registry::{Agent, Log, Registry, Terms};
use plyworks_search::engine::Clock;
use random::RandomAgent;
pub(crate) use random::random_move;
use searcher::Searcher;

use crate::matches::clock_text;
use crate::{Algorithm, AnyGame, LabError, Request};

/// A player, as named on the command line: `human`, `random`, `level:3`, an algorithm with settings
/// such as `alphabeta:depth=4,eval=material`, `program:COMMAND`, or one of a game's own, such as
/// `uci:COMMAND`.
#[derive(Clone)]
pub struct PlayerSpec {
    text: String,
    /// Makes its agent for one game. A person has none.
    start: Option<Arc<StartAgent>>,
    reaches_outside: bool,
    /// Whether its settings limit its depth, nodes or time.
    has_limit: bool,
    /// One that a file of players gives it.
    name: Option<String>,
    own: OwnTerms,
    log: Option<Log>,
}

/// What a file of players sets for one of them, in place of the match's.
#[derive(Clone, Default)]
struct OwnTerms {
    options: Vec<(String, String)>,
    clock: Option<Clock>,
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
    memory: Option<usize>,
}

type StartAgent = dyn Fn(&AnyGame, &Terms) -> Result<Box<dyn Agent>, LabError> + Send + Sync;

// It never changes, so a panic cannot leave it half changed.
impl UnwindSafe for PlayerSpec {}
impl RefUnwindSafe for PlayerSpec {}

impl PlayerSpec {
    /// Reads the name of a player for any of these games. That starts no program and opens no file.
    pub fn read(text: &str, games: &Registry) -> Result<Self, LabError> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let searching = |searcher: Searcher| match searcher.request.threads {
            2.. if games.is_sealed() => Err(sealed("a player has one thread")),
            _ => Ok(Self::searching(text, searcher)),
        };
        let player = match name {
            "human" | "random" if !rest.is_empty() => {
                Err(LabError::BadInput(format!("the player {name} has no settings")))
            }
            "human" => Ok(Self::human()),
            #[cfg(feature = "programs")]
            "program" => {
                let command = rest.parse().map_err(LabError::BadInput)?;
                Ok(Self::new(text, true, move |_, terms| {
                    Ok(Box::new(program::ProgramAgent::start(&command, terms)?))
                }))
            }
            "random" => {
                Ok(Self::new(text, false, |_, terms| Ok(Box::new(RandomAgent::new(terms.seed)))))
            }
            "level" => searching(Searcher::level(rest)?),
            _ => match name.parse() {
                Ok(algorithm) => searching(Searcher::new(algorithm).with(rest)?),
                Err(_) => Self::of_a_game(text, (name, rest), games),
            },
        }?;
        if player.reaches_outside && games.is_sealed() {
            return Err(sealed("no player may start a program or open a file"));
        }
        Ok(player)
    }

    /// The game's strongest algorithm, with a second for each move.
    pub fn strongest(game: &AnyGame) -> Self {
        let algorithm = game.algorithm_or(&Request::default(), game.info().best_for_play);
        Self::searching(algorithm.name(), Searcher::new(algorithm))
    }

    fn human() -> Self {
        let own = OwnTerms::default();
        Self {
            text: "human".into(),
            start: None,
            reaches_outside: false,
            has_limit: false,
            name: None,
            own,
            log: None,
        }
    }

    fn new(
        text: &str,
        reaches_outside: bool,
        start: impl Fn(&AnyGame, &Terms) -> Result<Box<dyn Agent>, LabError> + Send + Sync + 'static,
    ) -> Self {
        Self { text: text.into(), start: Some(Arc::new(start)), reaches_outside, ..Self::human() }
    }

    fn searching(text: &str, searcher: Searcher) -> Self {
        let has_limit = searcher.request.has_limit();
        let player = Self::new(text, searcher.opens_a_file(), move |game, terms| {
            Ok(Box::new(searcher.start(game, terms)?))
        });
        Self { has_limit, ..player }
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
            let names = ["human", "random", "level", "program"].into_iter();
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

    /// The name that it was given, or else its [`text`](Self::text).
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.text)
    }

    /// The same player under this name.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The same player. If it is another program, all that is said to it and by it goes to `log`.
    #[doc(hidden)]
    pub fn logged(self, log: Option<Log>) -> Self {
        Self { log, ..self }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.name.is_some()
    }

    pub(crate) fn clock(&self) -> Option<Clock> {
        self.own.clock
    }

    /// All that decides how it plays.
    pub(crate) fn description(&self) -> serde_json::Value {
        let OwnTerms { options, clock, time, nodes, depth, memory } = &self.own;
        let (clock, time) = (clock.map(clock_text), time.map(|time| time.as_secs_f64()));
        serde_json::json!([self.name(), self.text, options, clock, time, nodes, depth, memory])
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
        let Some(start) = &self.start else { return Ok(None) };
        let (own, mut terms) = (&self.own, terms.clone());
        let limits = &mut terms.limits;
        if own.time.is_some() || own.nodes.is_some() || own.depth.is_some() || own.clock.is_some() {
            (limits.time, limits.nodes, limits.depth) = (own.time, own.nodes, own.depth);
        }
        limits.memory = own.memory.unwrap_or(limits.memory);
        terms.options.extend(own.options.iter().cloned());
        terms.log.clone_from(&self.log);
        let agent = start(game, &terms)?;
        check_options(&own.options, agent.options())
            .map_err(|error| LabError::BadInput(format!("{self}: {error}")))?;
        Ok(Some(agent))
    }
}

fn sealed(rule: &str) -> LabError {
    LabError::Unsupported(format!("{rule} here; the command line has no such limit"))
}

/// Refuses an option that is not offered, which would otherwise be ignored in silence.
pub(crate) fn check_options(
    options: &[(String, String)],
    offered: &[String],
) -> Result<(), LabError> {
    match options
        .iter()
        .find(|(name, _)| !offered.iter().any(|known| known.eq_ignore_ascii_case(name)))
    {
        None => Ok(()),
        Some((name, _)) if offered.is_empty() => Err(LabError::Unsupported(format!(
            "there is no engine with options to set `{name}` in"
        ))),
        Some((name, _)) => {
            Err(LabError::unknown("option", name, offered.iter().map(String::as_str).unique()))
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PlayerSpec").field(&self.text).finish()
    }
}
