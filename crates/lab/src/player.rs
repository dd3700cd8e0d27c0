//! Who makes the moves: a person, chance, or a search.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use plyworks_search::{MAX_DEPTH, Watch};

use crate::{Algorithm, AnyGame, LabError, NamedMove, Request};

const SETTINGS: [&str; 6] = ["depth", "time", "nodes", "playouts", "eval", "quiescence"];

/// A player, as named on the command line: `human`, `random`, or an algorithm with settings such as
/// `alphabeta:depth=4,eval=material`.
#[derive(Clone, Debug)]
pub struct PlayerSpec {
    text: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Human,
    Random,
    Search(Box<Request>),
}

impl PlayerSpec {
    /// The game's strongest algorithm, with a second for each move.
    pub fn strongest(game: &AnyGame) -> Self {
        Self { text: game.info().analyst.name().into(), kind: Kind::Search(Box::default()) }
    }

    /// Whether the moves come from outside the program.
    pub fn is_human(&self) -> bool {
        matches!(self.kind, Kind::Human)
    }

    /// A computer ready for one game, or `None` for a person. It is refused now, rather than at its
    /// first move, if it cannot play this game.
    pub(crate) fn sit_down(&self, game: &AnyGame, seed: u64) -> Result<Option<Computer>, LabError> {
        let request = match &self.kind {
            Kind::Human => return Ok(None),
            Kind::Random => None,
            Kind::Search(request) => {
                let mut trial = Request::clone(request);
                trial.limits.nodes = Some(0);
                game.analyze(&trial, |_| ())?;
                Some(Request::clone(request))
            }
        };
        Ok(Some(Computer { request, rng: Rng::with_seed(seed) }))
    }
}

/// A computer player during a game.
pub struct Computer {
    /// `None` for the one that moves at random.
    request: Option<Request>,
    rng: Rng,
}

impl Computer {
    /// A legal move; `None` only if the game is over.
    pub fn choose(&mut self, game: &AnyGame, watch: &Watch) -> Result<Option<NamedMove>, LabError> {
        if let Some(request) = &mut self.request {
            (request.seed, request.limits.watch) = (self.rng.u64(..), watch.part());
            if let Some(best) = game.analyze(request, |_| ())?.report.best_move() {
                return Ok(Some(best.clone()));
            }
        }
        // A search that had no time to finish even one ply knows no better than chance.
        Ok(random_move(game, &mut self.rng))
    }
}

pub fn random_move(game: &AnyGame, rng: &mut Rng) -> Option<NamedMove> {
    let mut moves = game.moves();
    // Drawn as a `u32`, so that a seed gives the same game on every kind of processor.
    (!moves.is_empty()).then(|| moves.swap_remove(rng.u32(..moves.len() as u32) as usize))
}

impl FromStr for PlayerSpec {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let kind = match name {
            "human" | "random" if !settings.is_empty() => {
                return Err(LabError::BadInput(format!("the player {name} has no settings")));
            }
            "human" => Kind::Human,
            "random" => Kind::Random,
            _ => {
                let names =
                    ["human", "random"].into_iter().chain(Algorithm::all().map(Algorithm::name));
                let algorithm =
                    name.parse().map_err(|_| LabError::unknown("player", name, names))?;
                let mut request = Request { algorithm: Some(algorithm), ..Request::default() };
                settings
                    .split_terminator(',')
                    .try_for_each(|setting| apply(setting, &mut request))?;
                Kind::Search(Box::new(request))
            }
        };
        Ok(Self { text: text.into(), kind })
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

fn apply(setting: &str, request: &mut Request) -> Result<(), LabError> {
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
        _ => return Err(LabError::unknown("setting", key, SETTINGS)),
    }
    Ok(())
}
