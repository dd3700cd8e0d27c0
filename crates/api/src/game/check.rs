//! `check`: random games, in search of slips in a game's rules.

use anyhow::Result;
use plyworks_registry::NO_HEURISTIC;
use plyworks_search::check::{Check, SlipKind};
use plyworks_search::path::Flaws;
use plyworks_search::{Limits, Stop};
use serde::{Serialize, Serializer};

use super::GameArgs;
use crate::paths::FlawsJson;
use crate::schema::stop_name;
use crate::{Context, Status};

const USUAL_GAMES: u32 = 1000;
/// About a second's worth. A game with many moves reaches it before the usual games are played.
const USUAL_MOVES: u64 = 200_000;
/// A heuristic is judged at every state, if there are no more than this.
const MOST_STATES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Request {
    /// How many games to play [default: 1000, or fewer if they are long]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,

    #[command(flatten)]
    pub game: GameArgs,
}

pub struct Answer {
    pub game: &'static str,
    pub check: Check,
    /// A puzzle's heuristics, each with its flaws, or with the limit that its states exceed.
    pub heuristics: Vec<(&'static str, Result<Flaws, Stop>)>,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.game.open(context)?;
        let mut limits = Limits::default();
        (limits.nodes, limits.watch) =
            (self.games.is_none().then_some(USUAL_MOVES), context.watch.clone());
        let mut check = game.check(self.games.unwrap_or(USUAL_GAMES), self.game.seed(), &limits);
        check.stop.take_if(|stop| *stop == Stop::Nodes);
        let (mut request, mut heuristics) = (plyworks_lab::Request::default(), Vec::new());
        (request.limits.nodes, request.limits.watch) = (Some(MOST_STATES), context.watch.part());
        request.tables = context.tables.clone();
        if let Some(puzzle) = game.puzzle() {
            let names = game.info().evaluations.iter().map(|heuristic| heuristic.name);
            for name in names.filter(|&name| name != NO_HEURISTIC) {
                heuristics.push((name, puzzle.judge(name, &request)?));
            }
        }
        Ok(Answer { game: game.info().name, check, heuristics })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        let unfinished = self.check.stop.map_or(Status::Answered, Status::from);
        let mut flaws = self.heuristics.iter().flat_map(|(_, flaws)| flaws);
        if self.check.slip.is_some() || flaws.any(|flaws| !flaws.is_admissible()) {
            Status::No
        } else {
            unfinished
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    games: u32,
    unfinished: u32,
    moves_tried: u64,
    slip: Option<SlipJson<'a>>,
    stopped: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heuristics: Vec<HeuristicJson>,
}

#[derive(Serialize)]
struct HeuristicJson {
    name: &'static str,
    #[serde(flatten)]
    flaws: Option<FlawsJson>,
    stopped: Option<&'static str>,
}

#[derive(Serialize)]
struct SlipJson<'a> {
    kind: &'static str,
    moves: &'a [String],
    text: &'a str,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Check { games, unfinished, moves, ref slip, stop, .. } = self.check;
        let slip = slip.as_ref().map(|slip| SlipJson {
            kind: match slip.kind {
                SlipKind::NoMoves => "no-moves",
                SlipKind::MoveList => "move-list",
                SlipKind::Undo => "undo",
                SlipKind::Key => "key",
                SlipKind::Name => "name",
                _ => "panic",
            },
            moves: &slip.moves,
            text: &slip.fault,
        });
        let heuristic = |(name, flaws): &(&'static str, Result<Flaws, Stop>)| HeuristicJson {
            name,
            flaws: flaws.as_ref().ok().map(Into::into),
            stopped: flaws.as_ref().err().copied().map(stop_name),
        };
        let heuristics = self.heuristics.iter().map(heuristic).collect();
        Json {
            games,
            unfinished,
            moves_tried: moves,
            slip,
            stopped: stop.map(stop_name),
            heuristics,
        }
        .serialize(serializer)
    }
}
