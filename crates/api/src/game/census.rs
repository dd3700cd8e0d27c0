//! `census`: a game's positions, and how its games end.

use std::collections::BTreeMap;

use anyhow::Result;
use plyworks_lab::AnyGame;
use plyworks_search::Stop;
use plyworks_search::count::Census;
use plyworks_search::retrograde::Value;
use serde::{Serialize, Serializer};

use super::GameArgs;
use super::search::LimitArgs;
use crate::paths::{self, Kind};
use crate::schema::{outcome_name, stop_name};
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// Count only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Count the positions by value and distance instead, by retrograde analysis
    #[arg(long, conflicts_with = "depth")]
    pub values: bool,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub struct Answer {
    pub game: AnyGame,
    pub census: Result<Counted, Stop>,
}

pub enum Counted {
    Tree(Census),
    /// The positions that have each value for the player to move.
    Values(BTreeMap<Value, u64>),
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Kind<Answer, paths::Census>> {
        let game = self.game.open(context)?;
        let limits = self.limits.with(self.depth, context);
        Ok(match game.puzzle() {
            _ if self.values => Kind::Game(Answer {
                census: game.count_values(&limits)?.map(Counted::Values),
                game,
            }),
            Some(puzzle) => Kind::Path(paths::Census::new(puzzle, game.info(), &limits)),
            None => Kind::Game(Answer { census: game.census(&limits)?.map(Counted::Tree), game }),
        })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        self.census.as_ref().map_or_else(|&stop| stop.into(), |_| Status::Answered)
    }
}

#[derive(Serialize)]
struct Json {
    nodes: u128,
    games: u128,
    positions: u64,
    positions_up_to_symmetry: Option<u64>,
    first_wins: u128,
    second_wins: u128,
    draws: u128,
}

#[derive(Serialize)]
struct Stopped {
    stopped: &'static str,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.census {
            Ok(Counted::Tree(census)) => json_of(census).serialize(serializer),
            Ok(Counted::Values(counts)) => json_of_values(counts).serialize(serializer),
            Err(stop) => Stopped { stopped: stop_name(*stop) }.serialize(serializer),
        }
    }
}

fn json_of_values(counts: &BTreeMap<Value, u64>) -> serde_json::Value {
    let row = |(value, positions): (&Value, &u64)| {
        let outcome = outcome_name(Some(value.outcome()));
        serde_json::json!({ "outcome": outcome, "plies": value.plies(), "positions": positions })
    };
    let rows = Vec::from_iter(counts.iter().rev().map(row));
    serde_json::json!({ "positions": counts.values().sum::<u64>(), "values": rows })
}

fn json_of(&Census { tree, positions, positions_up_to_symmetry, .. }: &Census) -> Json {
    let (first_wins, second_wins, draws) = (tree.first_wins, tree.second_wins, tree.draws);
    Json {
        nodes: tree.nodes,
        games: tree.games(),
        positions,
        positions_up_to_symmetry,
        first_wins,
        second_wins,
        draws,
    }
}
