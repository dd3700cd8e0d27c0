//! `plyworks chess mate`.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::schema::stop_name;
use plyworks_chess::Position;
use plyworks_chess::notation::{san, uci};
use plyworks_chess_engine::{Attack, MateSearch, Variation};
use plyworks_search::Stop;
use serde::Serialize;

use super::PositionArgs;
use crate::commands::game::LimitArgs;
use crate::console::Console;
use crate::output::{Format, number};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  plyworks chess mate 2 --fen \"kbK5/pp6/1P6/8/8/8/8/R7 w - -\"")]
pub struct Mate {
    /// The most moves that the mate may take
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..=200))]
    within: u32,

    /// Show the tree of defences and replies up to this move; 1 for none
    #[arg(long, value_name = "MOVE", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tree: u32,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

/// As much as was found before any limit.
#[derive(Default)]
struct Answer {
    moves: Option<u32>,
    keys: Vec<Attack>,
    variations: Vec<Variation>,
    stop: Option<Stop>,
    nodes: u64,
    time: Duration,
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

impl Mate {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.position.game()?;
        let answer = console.with_progress("nodes", |watch| {
            let (mut limits, started) = (self.limits.with_depth(None), Instant::now());
            limits.watch = watch.clone();
            let mut search = MateSearch::new(&game, limits, rayon::current_num_threads());
            let mut answer = Answer::default();
            answer.stop = self.ask(&mut search, &mut answer).err();
            Answer { nodes: search.nodes(), time: started.elapsed(), ..answer }
        });
        let position = game.position();
        match self.format {
            Format::Json => console.json(&json(position, &answer))?,
            Format::Text => {
                let board = plyworks_lab::chess_diagram(&game, None);
                console.print(format_args!("{}\n", board.text(console.board_style())))?;
                console.print(self.text(position, &answer))?;
            }
        }
        let verdict = if answer.moves.is_some() { Status::Answered } else { Status::No };
        Ok(answer.stop.map_or(verdict, Status::from))
    }

    fn ask(&self, search: &mut MateSearch, answer: &mut Answer) -> Result<(), Stop> {
        answer.moves = search.shortest(self.within)?;
        if answer.moves.is_some() {
            answer.keys = search.keys(self.within)?;
        }
        if let Some(&key) = answer.keys.first() {
            answer.variations = search.variations(key, self.tree)?;
        }
        Ok(())
    }

    fn text(&self, position: &Position, answer: &Answer) -> String {
        let (side, within) = (position.turn(), number::counted(self.within, "move", "moves"));
        let mut lines = vec![match (answer.moves, answer.stop) {
            (Some(moves), _) => format!("{side} mates in {moves}."),
            (None, None) => format!("{side} has no mate in {within}: every try has a defence."),
            (None, Some(stop)) => format!("Whether {side} mates in {within} is unknown ({stop})."),
        }];
        if let [key, others @ ..] = &answer.keys[..] {
            if !others.is_empty() {
                let name = |key: &Attack| format!("{} (in {})", san(position, key.mv), key.moves);
                let names = answer.keys.iter().map(name).join(", ");
                lines.push(format!("There is more than one key: {names}."));
            }
            lines.push(format!("\n1. {}!", san(position, key.mv)));
            write_tree(&position.after(key.mv), &answer.variations, 1, &mut lines);
        }
        if let Some(stop) = answer.stop.filter(|_| answer.moves.is_some()) {
            let rest = if answer.keys.is_empty() { "keys" } else { "variations" };
            lines.push(format!("The {rest} are unknown ({stop})."));
        }
        let nodes = number::counted(answer.nodes, "node", "nodes");
        lines.push(format!("\nSearch  {nodes}, {}", number::time(answer.time)));
        lines.join("\n")
    }
}

/// Defences share a line where the rest of their variations reads the same.
fn write_tree(position: &Position, variations: &[Variation], number: u32, lines: &mut Vec<String>) {
    let mut groups: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for Variation { defence, reply, variations, .. } in variations {
        let next = position.after(*defence);
        let mut rest = vec![format!("{}. {}", number + 1, san(&next, reply.mv))];
        if variations.is_empty() && reply.moves > 1 {
            rest[0] += &format!(" and mate on move {}", number + reply.moves);
        }
        write_tree(&next.after(reply.mv), variations, number + 1, &mut rest);
        match groups.iter_mut().find(|(_, shared)| *shared == rest) {
            Some((defences, _)) => defences.push(san(position, *defence)),
            None => groups.push((vec![san(position, *defence)], rest)),
        }
    }
    for (defences, rest) in groups {
        let indent = "   ".repeat(number as usize);
        lines.push(format!("{indent}{number}... {}  {}", defences.join(", "), rest.join("\n")));
    }
}

fn json(position: &Position, answer: &Answer) -> Json {
    let after_key = answer.keys.first().map(|key| position.after(key.mv));
    Json {
        moves: answer.moves,
        keys: answer.keys.iter().map(|key| uci(position, key.mv)).collect(),
        variations: after_key.map_or(Vec::new(), |next| tree_json(&next, &answer.variations)),
        nodes: answer.nodes,
        seconds: answer.time.as_secs_f64(),
        stopped: answer.stop.map(stop_name),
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
