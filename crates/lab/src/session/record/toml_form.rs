//! A saved game other than chess.

use itertools::Itertools;
use plyworks_search::tree::Layer;
use plyworks_search::{Outcome, Player};
use serde::{Deserialize, Serialize};

use super::{FORMAT, Record, check_format, read_clock, read_players};
use crate::session::{Ending, Rule, Session};
use crate::settings::toml_error;
use crate::{AnyGame, LabError, Setup};

/// Far more than the longest game on the largest board takes.
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    game: String,
    position: Option<String>,
    /// Given where it is not the first player who begins.
    begins: Option<Seat>,
    /// Who moves at each level of a tree.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layers: Vec<Seat>,
    first: String,
    second: String,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    undone: String,
    clock: Option<String>,
    ending: Option<Rule>,
    /// With an `ending` that is no draw.
    winner: Option<Seat>,
}

#[derive(Deserialize)]
struct Version {
    format: toml::Value,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Seat {
    First,
    Second,
}

/// No line of PGN begins like this, outside a comment.
pub fn is_one(text: &str) -> bool {
    let keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.take(20).contains(&"format") && !text.trim_start().starts_with('[')
}

pub fn read(text: &str) -> Result<Record, LabError> {
    if text.len() > MOST_BYTES {
        return Err(LabError::bad_input("a saved game has at most 1 MiB"));
    }
    let Version { format } = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
    check_format(format.try_into().ok())?;
    let file: File = toml::from_str(text).map_err(|error| toml_error(text, &error))?;

    let mut setup = Setup { position: file.position, moves: file.moves, ..Setup::default() };
    setup.to_move = file.begins.map(|seat| [Player::First, Player::Second][seat as usize]);
    setup.tree.layers =
        file.layers.iter().map(|&seat| [Layer::Max, Layer::Min][seat as usize]).collect();
    let outcome =
        file.winner.map_or(Outcome::Draw, |seat| [Outcome::Win, Outcome::Loss][seat as usize]);
    Ok(Record {
        game: AnyGame::open(&file.game, &setup)?,
        undone: file.undone.split_whitespace().map(String::from).collect(),
        players: Some(read_players(&file.first, &file.second)?),
        clock: file.clock.as_deref().map(read_clock).transpose()?,
        verdict: file.ending.map(|rule| Ending { outcome, rule }),
        tags: Vec::new(),
        warnings: Vec::new(),
    })
}

pub fn write(session: &Session) -> String {
    let (name, setup) = session.start.origin();
    let seat = |is_first| if is_first { Seat::First } else { Seat::Second };
    let decided = session.verdict.filter(|ending| ending.outcome != Outcome::Draw);
    let file = File {
        format: FORMAT,
        game: name.into(),
        position: Some(session.start.position_text()),
        begins: setup.to_move.map(|player| seat(player == Player::First)),
        layers: setup.tree.layers.iter().map(|&layer| seat(layer == Layer::Max)).collect(),
        first: session.players[0].to_string(),
        second: session.players[1].to_string(),
        moves: session.history.iter().map(|(_, mv)| &mv.code).join(" "),
        undone: session.undone_text(),
        clock: session.clock_text(),
        ending: session.verdict.map(|ending| ending.rule),
        winner: decided.map(|ending| seat(ending.outcome == Outcome::Win)),
    };
    let text = toml::to_string(&file).expect("it has only strings and numbers");
    format!("# A game saved by `plyworks play`.\n{text}")
}
