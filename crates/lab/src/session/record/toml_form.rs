//! A saved game that has no format of its own.

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_registry::{Annotations, Input, Position, Registry, Start};
use plyworks_search::{Outcome, Player};
use plyworks_text::excerpt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::contents::{Heading, sides};
use super::{Record, check_format, pick, read_clock, read_players};
use crate::session::{Ending, Session};
use crate::{AnyGame, LabError, Rule};

/// The newest version, which adds `options`, `tags` and files of many games. A game that needs none of
/// them is written as version 1.
const FORMAT: u32 = 2;
/// Each game of a file of many begins with this line.
const HEADING: &str = "[[games]]";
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
    first: Option<String>,
    second: Option<String>,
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
    /// What a match says about the game, such as who played it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Many<T> {
    games: [T; 1],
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
    let start = text.trim_start();
    keys.take(20).contains(&"format") && (!start.starts_with('[') || start.starts_with(HEADING))
}

/// Only the game that is asked for is parsed, so a file may hold very many.
pub fn read(text: &str, number: Option<usize>, games: &Registry) -> Result<Record, LabError> {
    let starts = starts(text).collect_vec();
    let (is_many, mut warnings) = (!starts.is_empty(), Vec::new());
    let starts = if is_many { starts } else { vec![0] };
    let (from, to) =
        pick(starts.into_iter().chain([text.len()]).tuple_windows(), number, &mut warnings)?;
    if to - from > MOST_BYTES {
        return Err(LabError::bad_input("a saved game has at most 1 MiB"));
    }
    // The blank lines give an error the number of its line in the file.
    let text = "\n".repeat(line_at(text, from) - 1) + &text[from..to];
    let Version { format } = parse(&text, is_many)?;
    check_format(format.try_into().ok(), FORMAT)?;
    let file: File = parse(&text, is_many)?;
    let players = match (&file.first, &file.second) {
        (Some(first), Some(second)) => Some([first, second].map(String::as_str)),
        (None, None) => None,
        _ => {
            return Err(LabError::bad_input(
                "it names only one of the players `first` and `second`",
            ));
        }
    };

    let (outcome, mut start) = (file.outcome(), Start::default());
    (start.position, start.moves, start.options) = (file.position, file.moves, file.options);
    start.to_move = file.begins.map(|side| [Player::First, Player::Second][side as usize]);
    if !file.layers.is_empty() {
        let layers = file.layers.iter().map(|&side| ["max", "min"][side as usize]).join(",");
        start.options.insert("layers".into(), layers);
    }
    let game = games.open(&file.game, &start)?.into();
    let players =
        players.map(|texts| read_players(texts, (&game, games), &mut warnings)).transpose()?;
    Ok(Record {
        game,
        undone: file.undone.split_whitespace().map(String::from).collect(),
        players,
        clock: file.clock.as_deref().map(read_clock).transpose()?,
        verdict: file.ending.map(|rule| Ending { outcome, rule }),
        tags: file.tags.into_iter().collect(),
        warnings,
    })
}

/// Where each game begins, in a file of many.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_line = |at: &usize| text[..*at].ends_with('\n') || *at == 0;
    text.match_indices(HEADING).map(|(at, _)| at).filter(is_line)
}

/// Those of the games that can be read, in a file of many.
pub fn headings<'a>(text: &'a str, games: &'a Registry) -> impl Iterator<Item = Heading> + 'a {
    let spans = starts(text).chain([text.len()]).tuple_windows();
    (1..).zip(spans).filter_map(|(number, (from, to))| {
        let file: File =
            parse(Some(&text[from..to]).filter(|it| it.len() <= MOST_BYTES)?, true).ok()?;
        let (names, result) = (sides(games.get(&file.game).ok()?), file.outcome());
        let tags = Vec::from_iter(file.tags);
        Some(Heading::new(number, names, &tags, file.ending.map(|_| result)))
    })
}

fn parse<T: DeserializeOwned>(text: &str, is_many: bool) -> Result<T, LabError> {
    let one_of_many = || toml::from_str(text).map(|Many { games: [game] }| game);
    if is_many { one_of_many() } else { toml::from_str(text) }
        .map_err(|error| toml_error(text, &error))
}

pub fn write(session: &Session) -> String {
    let file = File {
        first: Some(session.players[0].text().into()),
        second: Some(session.players[1].text().into()),
        undone: session.undone_text(),
        clock: session.clock_text(),
        ..File::new(
            &session.start,
            &session.game,
            session.verdict,
            session.tags.iter().cloned().collect(),
        )
    };
    let text = toml::to_string(&file).expect("it has only strings and numbers");
    format!("# A game saved by `plyworks play`.\n{text}")
}

pub fn write_one_of_many(game: &AnyGame, ending: Ending, annotations: &Annotations) -> String {
    let start = game.before_any_move().expect("it was set up before");
    let comment = annotations.comment.iter().map(|comment| ("Comment".into(), comment.clone()));
    // On one line each, so that none can pass for the heading of a game.
    let tags = annotations.tags.iter().cloned().chain(comment);
    let tags = tags.map(|(name, value)| (name, value.split_whitespace().join(" "))).collect();
    let file = File::new(&start, game, Some(ending), tags);
    toml::to_string(&Many { games: [file] }).expect("it has only strings and numbers") + "\n"
}

impl File {
    /// For the first player, if the game has an `ending`.
    fn outcome(&self) -> Outcome {
        self.winner.map_or(Outcome::Draw, |side| [Outcome::Win, Outcome::Loss][side as usize])
    }

    /// The game from `start` to `end`, without players.
    fn new(
        start: &Position,
        end: &Position,
        ending: Option<Ending>,
        tags: BTreeMap<String, String>,
    ) -> Self {
        let (inputs, mut options) = (start.info().inputs, start.start().options.clone());
        let saved =
            || inputs.iter().filter_map(|input| input.option()).filter(|option| option.is_saved);
        options.retain(|name, _| saved().any(|option| option.name == name));
        let side = |is_first| if is_first { Side::First } else { Side::Second };
        let decided = ending.filter(|ending| ending.outcome != Outcome::Draw);
        Self {
            format: if options.is_empty() && tags.is_empty() { 1 } else { FORMAT },
            game: start.game_name(),
            position: inputs.contains(&Input::Position).then(|| start.position_text()),
            begins: start.start().to_move.map(|player| side(player == Player::First)),
            layers: Vec::new(),
            first: None,
            second: None,
            moves: end.played().join(" "),
            undone: String::new(),
            clock: None,
            ending: ending.map(|ending| ending.rule),
            winner: decided.map(|ending| side(ending.outcome == Outcome::Win)),
            options,
            tags,
        }
    }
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
