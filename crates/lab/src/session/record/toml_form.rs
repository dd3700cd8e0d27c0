//! A saved game that has no format of its own.

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_registry::{Input, Registry, Start};
use plyworks_search::{Outcome, Player};
use plyworks_text::excerpt;
use serde::{Deserialize, Serialize};

use super::{Record, check_format, read_clock, read_players};
use crate::session::{Ending, Session};
use crate::{LabError, Rule};

/// The newest version, which adds `options`. A file without any is written as version 1.
const FORMAT: u32 = 2;
/// Far more than the longest game on the largest board takes.
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    game: String,
    position: Option<String>,
    /// Given where it is not the first player who begins.
    begins: Option<Side>,
    /// In version 1, who moves at each level of a tree. It is read as the option `layers`.
    #[serde(default, skip_serializing)]
    layers: Vec<Side>,
    first: String,
    second: String,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    undone: String,
    clock: Option<String>,
    ending: Option<Rule>,
    /// With an `ending` that is no draw.
    winner: Option<Side>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Version {
    format: toml::Value,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    First,
    Second,
}

/// No line of PGN begins like this, outside a comment.
pub fn is_one(text: &str) -> bool {
    let keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.take(20).contains(&"format") && !text.trim_start().starts_with('[')
}

pub fn read(text: &str, games: &Registry) -> Result<Record, LabError> {
    if text.len() > MOST_BYTES {
        return Err(LabError::bad_input("a saved game has at most 1 MiB"));
    }
    let Version { format } = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
    check_format(format.try_into().ok(), FORMAT)?;
    let file: File = toml::from_str(text).map_err(|error| toml_error(text, &error))?;

    let mut start = Start::default();
    (start.position, start.moves, start.options) = (file.position, file.moves, file.options);
    start.to_move = file.begins.map(|side| [Player::First, Player::Second][side as usize]);
    if !file.layers.is_empty() {
        let layers = file.layers.iter().map(|&side| ["max", "min"][side as usize]).join(",");
        start.options.insert("layers".into(), layers);
    }
    let outcome =
        file.winner.map_or(Outcome::Draw, |side| [Outcome::Win, Outcome::Loss][side as usize]);
    Ok(Record {
        game: games.open(&file.game, &start)?.into(),
        undone: file.undone.split_whitespace().map(String::from).collect(),
        players: Some(read_players([&file.first, &file.second], games)?),
        clock: file.clock.as_deref().map(read_clock).transpose()?,
        verdict: file.ending.map(|rule| Ending { outcome, rule }),
        tags: Vec::new(),
        warnings: Vec::new(),
    })
}

pub fn write(session: &Session) -> String {
    let (game, inputs) = (&session.start, session.start.info().inputs);
    let mut options = game.start().options.clone();
    let saved =
        || inputs.iter().filter_map(|input| input.option()).filter(|option| option.is_saved);
    options.retain(|name, _| saved().any(|option| option.name == name));
    let side = |is_first| if is_first { Side::First } else { Side::Second };
    let decided = session.verdict.filter(|ending| ending.outcome != Outcome::Draw);
    let file = File {
        format: if options.is_empty() { 1 } else { FORMAT },
        game: game.game_name(),
        position: inputs.contains(&Input::Position).then(|| game.position_text()),
        begins: game.start().to_move.map(|player| side(player == Player::First)),
        layers: Vec::new(),
        options,
        first: session.players[0].to_string(),
        second: session.players[1].to_string(),
        moves: session.history.iter().map(|(_, mv)| &mv.code).join(" "),
        undone: session.undone_text(),
        clock: session.clock_text(),
        ending: session.verdict.map(|ending| ending.rule),
        winner: decided.map(|ending| side(ending.outcome == Outcome::Win)),
    };
    let text = toml::to_string(&file).expect("it has only strings and numbers");
    format!("# A game saved by `plyworks play`.\n{text}")
}

/// The line at fault and the cause, where the library's own message would draw a picture.
pub fn toml_error(text: &str, error: &toml::de::Error) -> LabError {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default());
    LabError::BadInput(format!("line {line}: `{quoted}`: {}", error.message()))
}

/// The number of the line that holds this byte.
pub fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}
