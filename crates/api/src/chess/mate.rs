//! `chess mate`: a problem's keys and variations.

use std::time::Duration;

use anyhow::Result;
use plyworks_chess::notation::uci;
use plyworks_chess::{Chess, Position};
use plyworks_chess_engine::{MateSearch, Solution, Variation};
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::PositionArgs;
use crate::game::search::LimitArgs;
use crate::schema::stop_name;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The most moves that the mate may take
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..=200))]
    pub within: u32,

    /// Show the tree of defences and replies up to this move; 1 for none
    #[arg(long, value_name = "MOVE", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tree: u32,

    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.position.game(context)?;
        let (limits, started) = (self.limits.with(None, context), Instant::now());
        let mut search = MateSearch::new(&game, limits, rayon::current_num_threads());
        let solution = search.solve(self.within, self.tree);
        Ok(Answer { game, solution, nodes: search.nodes(), time: started.elapsed() })
    }
}

pub struct Answer {
    pub game: Chess,
    pub solution: Solution,
    pub nodes: u64,
    pub time: Duration,
}

impl Answer {
    pub fn status(&self) -> Status {
        let verdict = if self.solution.moves.is_some() { Status::Answered } else { Status::No };
        self.solution.stop.map_or(verdict, Status::from)
    }
}

#[derive(Serialize)]
struct Json {
    moves: Option<u32>,
    keys: Vec<String>,
    variations: Vec<VariationJson>,
    nodes: u64,
    seconds: f64,
    stopped: Option<&'static str>,
}

#[derive(Serialize)]
struct VariationJson {
    defence: String,
    reply: String,
    moves: u32,
    variations: Vec<VariationJson>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (position, Solution { moves, keys, variations, stop }) =
            (self.game.position(), &self.solution);
        let after_key = keys.first().map(|key| position.after(key.mv));
        let json = Json {
            moves: *moves,
            keys: keys.iter().map(|key| uci(position, key.mv)).collect(),
            variations: after_key.map_or(Vec::new(), |next| tree_json(&next, variations)),
            nodes: self.nodes,
            seconds: self.time.as_secs_f64(),
            stopped: stop.map(stop_name),
        };
        json.serialize(serializer)
    }
}

fn tree_json(position: &Position, variations: &[Variation]) -> Vec<VariationJson> {
    let json = |Variation { defence, reply, variations, .. }: &Variation| {
        let next = position.after(*defence);
        VariationJson {
            defence: uci(position, *defence),
            reply: uci(&next, reply.mv),
            moves: reply.moves,
            variations: tree_json(&next.after(reply.mv), variations),
        }
    };
    variations.iter().map(json).collect()
}
