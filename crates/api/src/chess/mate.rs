//! `chess mate`: a problem's keys, variations and tries.

use std::time::Duration;

use anyhow::Result;
use plyworks_chess::notation::uci;
use plyworks_chess::{Chess, Move, Position};
use plyworks_chess_engine::{Genre, MateSearch, Solution, Stipulation, Try, Variation, Wanted};
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::PositionArgs;
use crate::game::search::LimitArgs;
use crate::schema::stop_name;
use crate::{Context, Status};

/// Up to so many moves, the tries cost too little to be asked for.
const MOST_MOVES_WITH_TRIES: u32 = 3;

#[derive(clap::Args)]
pub struct Request {
    /// The most moves that the mate may take; s#N for a selfmate, and h#N for a helpmate
    #[arg(value_name = "N")]
    within: Stipulation,

    /// Show the tree of defences and replies up to this move; 1 for none
    #[arg(long, value_name = "MOVE", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tree: u32,

    /// Stop at the first key that is proven
    #[arg(long, conflicts_with = "tries")]
    pub first_key: bool,

    /// Find the moves that fail to just one defence, even for more than three moves
    #[arg(long)]
    tries: bool,

    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Request {
    /// Calls `on_key` with the answer so far as soon as a key is proven, and for each quicker one.
    pub fn answer(&self, context: &Context, on_key: &mut dyn FnMut(&Answer)) -> Result<Answer> {
        let stipulation @ Stipulation { genre, moves } = self.within;
        let game = self.position.game_begun_by(genre.usual_starter(), context)?;
        let (limits, started) = (self.limits.with(None, context), Instant::now());
        let answer = |solution, nodes| Answer {
            game: game.clone(),
            stipulation,
            solution,
            nodes,
            time: started.elapsed(),
        };
        let tries = self.tries || moves <= MOST_MOVES_WITH_TRIES;
        let wanted = Wanted { moves, tree: self.tree, first_key: self.first_key, tries };
        let mut search = MateSearch::of_genre(genre, &game, limits, rayon::current_num_threads());
        let solution = search.solve(wanted, &mut |key| {
            let so_far = Solution { keys: vec![key], ..Solution::default() };
            on_key(&answer(so_far, context.watch.done()));
        });
        Ok(answer(solution, search.nodes()))
    }
}

pub struct Answer {
    pub game: Chess,
    pub stipulation: Stipulation,
    pub solution: Solution,
    pub nodes: u64,
    pub time: Duration,
}

impl Answer {
    pub fn status(&self) -> Status {
        let verdict = if self.solution.keys.is_empty() { Status::No } else { Status::Answered };
        self.solution.stop.map_or(verdict, Status::from)
    }

    /// The defender's moves that end a selfmate here. They have no reply, and so no variation.
    pub fn forced_mates(&self, position: &Position) -> Vec<Move> {
        let moves = position.legal_moves().into_iter();
        let is_selfmate = self.stipulation.genre == Genre::Selfmate;
        moves.filter(|&mv| is_selfmate && position.after(mv).is_checkmate()).collect()
    }
}

#[derive(Serialize)]
struct Json {
    moves: Option<u32>,
    shortest: bool,
    keys: Vec<String>,
    threats: Option<Vec<String>>,
    variations: Vec<VariationJson>,
    tries: Option<Vec<TryJson>>,
    lines: Vec<Vec<String>>,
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

#[derive(Serialize)]
struct TryJson {
    #[serde(rename = "move")]
    mv: String,
    refutation: String,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (position, solution) = (self.game.position(), &self.solution);
        let after_key = solution.keys.first().map_or(*position, |key| position.after(key.mv));
        let threats = solution.threats.as_ref().zip(after_key.after_pass());
        let try_json = |&Try { mv, refutation }: &Try| TryJson {
            mv: uci(position, mv),
            refutation: uci(&position.after(mv), refutation),
        };
        let json = Json {
            moves: solution.keys.first().map(|key| key.moves),
            shortest: solution.is_shortest,
            keys: solution.keys.iter().map(|key| uci(position, key.mv)).collect(),
            threats: threats
                .map(|(all, passed)| all.iter().map(|it| uci(&passed, it.mv)).collect()),
            variations: tree_json(&after_key, &solution.variations),
            tries: solution.tries.as_ref().map(|tries| tries.iter().map(try_json).collect()),
            lines: solution.lines.iter().map(|line| super::codes(position, line)).collect(),
            nodes: self.nodes,
            seconds: self.time.as_secs_f64(),
            stopped: solution.stop.map(stop_name),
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
