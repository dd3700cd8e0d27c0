//! `chess endgame`: an ending's table, and what it says of the ending as a whole.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use plyworks_chess::{Chess, Color};
use plyworks_chess_endgame::{Ending, Side, Summary, Tablebase};
use plyworks_search::{Limits, Stop};
use plyworks_text::grouped;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use web_time::Instant;

use crate::picture::{self, Draw, Form};
use crate::schema::stop_name;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// White's men and then Black's, at most five in all: KQKR, KPK, KRPKR
    ending: Ending,

    /// Refuse an ending that takes more memory than this to build
    #[arg(long, alias = "hash", value_name = "MIB", default_value_t = 4096)]
    memory: u64,
}

pub struct Answer {
    pub ending: Ending,
    pub summary: Result<Summary, Stop>,
    pub time: Duration,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (ending, tables) = (self.ending, Tablebase::shared(&context.tables));
        let needed = ending.memory_needed().div_ceil(1 << 20);
        ensure!(
            needed <= self.memory || tables.has(ending),
            "building {ending} takes {} MiB of memory, and --memory allows {}",
            grouped(needed),
            grouped(self.memory)
        );
        let (mut limits, started) = (Limits::default(), Instant::now());
        limits.watch = context.watch.clone();
        let summary = tables.summary(ending, &limits, rayon::current_num_threads());
        match summary {
            Err(Stop::Memory) => bail!("this computer cannot give {ending} its {needed} MiB"),
            Ok(_) if context.tables.has_folder() && !tables.has(ending) => {
                context.warn("the cache folder cannot be written, so the table is not kept");
            }
            _ => {}
        }
        Ok(Answer { ending, summary, time: started.elapsed() })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        self.summary.as_ref().map_or_else(|&stop| stop.into(), |_| Status::Answered)
    }

    /// Whether some mate takes so long that the fifty-move rule might come first.
    pub fn has_long_mates(&self) -> bool {
        self.summary.iter().flatten().any(|side| side.longest_mate_in_moves() >= 50)
    }

    /// The position with the longest mate of all, White's before Black's.
    pub fn hardest(&self) -> Option<Chess> {
        let mates = self.summary.as_ref().ok()?.iter().rev().filter_map(|side| side.longest_mate);
        mates.max_by_key(|&(plies, _)| plies).map(|(_, position)| Chess::new(position))
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let board = self.hardest().map(|game| plyworks_lab::chess_diagram(&game, None));
        picture::board(board, &format!("The longest mate in {}", self.ending), form)
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ending, seconds) = (self.ending.to_string(), self.time.as_secs_f64());
        let json = match &self.summary {
            Ok(sides) => json!({
                "ending": ending,
                "positions": sides.iter().map(Side::positions).sum::<u64>(),
                "to_move": by_color(sides, |side| {
                    json!({ "won": side.won, "drawn": side.drawn, "lost": side.lost })
                }),
                "longest_mate": by_color(sides, |side| side.longest_mate_in_moves().into()),
                "longest_mate_fen": by_color(sides, |side| {
                    side.longest_mate.map(|(_, position)| position.to_string()).into()
                }),
                "seconds": seconds,
                "stopped": null,
            }),
            Err(stop) => {
                json!({ "ending": ending, "seconds": seconds, "stopped": stop_name(*stop) })
            }
        };
        json.serialize(serializer)
    }
}

fn by_color(sides: &Summary, figure: fn(&Side) -> Value) -> Value {
    let [white, black] = Color::ALL.map(|color| figure(&sides[color.index()]));
    json!({ "white": white, "black": black })
}
