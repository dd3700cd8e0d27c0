//! Who makes the moves: a person, chance, a search or another program.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use plyworks_chess_engine::Book;
use plyworks_protocol::CommandLine;
use plyworks_search::MAX_DEPTH;
use plyworks_search::engine::{Level, Techniques};

use crate::{Algorithm, AnyGame, LabError, Request};

const SETTINGS: [&str; 9] =
    ["depth", "time", "nodes", "playouts", "eval", "quiescence", "without", "threads", "book"];
const MOST_THREADS: u64 = 1024;

/// A player, as named on the command line: `human`, `random`, `level:3`, `uci:COMMAND`,
/// `gomocup:COMMAND`, or an algorithm with settings such as `alphabeta:depth=4,eval=material`.
#[derive(Clone, Debug)]
pub struct PlayerSpec {
    text: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Human,
    Random,
    Search(Box<Searcher>),
    Uci(CommandLine),
    Gomocup(CommandLine),
}

/// One of our own algorithms.
#[derive(Clone, Debug)]
pub struct Searcher {
    pub request: Request,
    pub book: BookChoice,
}

#[derive(Clone, Debug)]
pub enum BookChoice {
    /// The main lines for the engine in a casual game, and otherwise none.
    Usual,
    Off,
    MainLines,
    File(Arc<BookFile>),
}

/// Read when its player first sits down, since naming a player must open nothing.
#[derive(Debug)]
pub struct BookFile {
    path: PathBuf,
    book: OnceLock<Result<Book, LabError>>,
}

impl BookFile {
    pub fn open(&self) -> Result<&Book, LabError> {
        let unread =
            |error| LabError::BadInput(format!("cannot read {}: {error}", self.path.display()));
        self.book
            .get_or_init(|| Book::open(&self.path).map_err(unread))
            .as_ref()
            .map_err(Clone::clone)
    }
}

impl PlayerSpec {
    /// The game's strongest algorithm, with a second for each move.
    pub fn strongest(game: &AnyGame) -> Self {
        let algorithm = game.algorithm_or(&Request::default(), game.info().analyst);
        Self { text: algorithm.name().into(), kind: Kind::Search(Searcher::new(algorithm)) }
    }

    /// As it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether seating this player runs a command or opens a file.
    pub fn reaches_outside(&self) -> bool {
        match &self.kind {
            Kind::Human | Kind::Random => false,
            Kind::Search(searcher) => matches!(searcher.book, BookChoice::File(_)),
            Kind::Uci(_) | Kind::Gomocup(_) => true,
        }
    }

    /// Whether a person makes the moves.
    pub fn is_human(&self) -> bool {
        matches!(self.kind, Kind::Human)
    }
}

impl FromStr for PlayerSpec {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let kind = match name {
            "human" | "random" if !rest.is_empty() => {
                return Err(LabError::BadInput(format!("the player {name} has no settings")));
            }
            "human" => Kind::Human,
            "random" => Kind::Random,
            "uci" => Kind::Uci(rest.parse().map_err(LabError::BadInput)?),
            "gomocup" => Kind::Gomocup(rest.parse().map_err(LabError::BadInput)?),
            "level" => {
                let (number, settings) = rest.split_once(',').unwrap_or((rest, ""));
                let level = number.trim().parse().ok().and_then(Level::new);
                let mut searcher = Searcher::new(Algorithm::Engine);
                searcher.request.engine.level = level
                    .ok_or_else(|| LabError::bad_input("the levels are level:1 to level:10"))?;
                searcher.with(settings)?
            }
            _ => {
                let others = ["human", "random", "level", "uci", "gomocup"];
                let names = others.into_iter().chain(Algorithm::all().map(Algorithm::name));
                let algorithm =
                    name.parse().map_err(|_| LabError::unknown("player", name, names))?;
                Searcher::new(algorithm).with(rest)?
            }
        };
        Ok(Self { text: text.into(), kind })
    }
}

impl Searcher {
    fn new(algorithm: Algorithm) -> Box<Self> {
        let request = Request { algorithm: Some(algorithm), ..Request::default() };
        Box::new(Self { request, book: BookChoice::Usual })
    }

    fn with(mut self: Box<Self>, settings: &str) -> Result<Kind, LabError> {
        settings.split_terminator(',').try_for_each(|setting| apply(setting, &mut self))?;
        Ok(Kind::Search(self))
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

fn apply(setting: &str, Searcher { request, book }: &mut Searcher) -> Result<(), LabError> {
    let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
    let (key, value) = (key.trim(), value.trim());
    let wrong = |wanted: &str| LabError::BadInput(format!("`{setting}`: {key} takes {wanted}"));
    let count = |most: u64| {
        let count = value.parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| wrong(&format!("a whole number from 1 to {most}")))
    };
    match key {
        "depth" => request.limits.depth = Some(count(MAX_DEPTH.into())? as u32),
        "nodes" => request.limits.nodes = Some(count(u64::MAX)?),
        "playouts" if request.algorithm != Some(Algorithm::Mcts) => {
            return Err(LabError::unsupported("only mcts makes playouts"));
        }
        "playouts" => request.playouts = Some(count(u32::MAX.into())? as u32),
        "time" => {
            request.limits.time =
                Some(humantime::parse_duration(value).map_err(|_| wrong("a time such as 100ms"))?)
        }
        "eval" => request.evaluation = Some(value.into()),
        "quiescence" => {
            request.quiescence = Some(match value {
                "" | "on" | "true" => true,
                "off" | "false" => false,
                _ => return Err(wrong("on or off")),
            });
        }
        "without" => {
            request.engine.techniques = Techniques::all_but(value).map_err(LabError::bad_input)?
        }
        "threads" => request.threads = count(MOST_THREADS)? as usize,
        "book" => {
            *book = match value {
                "" | "on" | "true" => BookChoice::MainLines,
                "off" | "false" => BookChoice::Off,
                path => BookChoice::File(Arc::new(BookFile {
                    path: path.into(),
                    book: OnceLock::new(),
                })),
            };
        }
        _ => return Err(LabError::unknown("setting", key, SETTINGS)),
    }
    Ok(())
}
