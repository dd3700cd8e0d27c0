//! A saved game in its own format, such as PGN. What that has no place for goes into tags of our own.

use plyworks_registry::{Annotations, Definition, RecordFormat, Registry, Transcript};
use serde::Deserialize;

use super::{MOST_MOVES, Record, check_format, control_text, pick, read_clock, read_players};
use crate::session::{Ending, Session};
use crate::{AnyGame, LabError, Rule};

/// The version of these tags.
const FORMAT: u32 = 1;
const OWN_PREFIX: &str = "Plyworks";
const VERSION: &str = "PlyworksFormat";
const UNDONE: &str = "PlyworksUndone";
const CLOCK: &str = "PlyworksClock";
const ENDING: &str = "PlyworksEnding";

/// A game of the text, in the format that claims it, or else in the first that reads it. If none
/// does, the first one's error.
pub fn read(text: &str, number: Option<usize>, games: &Registry) -> Result<Record, LabError> {
    let mut first_error = None;
    for (game, format) in formats(text, games) {
        let mut warnings = Vec::new();
        match pick(format.read(Box::new(text.as_bytes())), number, &mut warnings).flatten() {
            Ok(mut transcript) => {
                transcript.warnings.extend(warnings);
                return record(transcript, game, games);
            }
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.unwrap_or_else(|| LabError::bad_input("it holds no game")))
}

/// The games whose formats claim the text, or else those that may read it.
pub fn formats<'a>(
    text: &'a str,
    games: &'a Registry,
) -> impl Iterator<Item = (&'a Definition, &'a dyn RecordFormat)> {
    let formats = games.games().iter().filter_map(|game| Some((game, game.record_format()?)));
    let claim = formats.clone().any(|(_, format)| format.recognizes(text) == Some(true));
    formats.filter(move |(_, format)| format.recognizes(text) == claim.then_some(true))
}

fn record(transcript: Transcript, game: &Definition, games: &Registry) -> Result<Record, LabError> {
    let Transcript { mut start, annotations, mut warnings, .. } = transcript;
    let tag = |name: &str| annotations.tag(name);
    tag(VERSION).map_or(Ok(()), |version| check_format(version.parse().ok(), FORMAT))?;

    let moves = std::mem::take(&mut start.moves);
    let mut game = AnyGame::from(game.open(start)?);
    for (code, number) in moves.split_whitespace().take(MOST_MOVES).zip(1..) {
        if game.outcome().is_some() {
            warnings
                .push("its last moves are left out: the rules had ended the game before".into());
            break;
        }
        game.play_code(code)
            .map_err(|error| LabError::BadInput(format!("ply {number}: {error}")))?;
    }

    let [first, second] = player_tags(&game).map(|(_, own)| tag(&own));
    let players =
        first.zip(second).map(|(a, b)| read_players([a, b], (&game, games), &mut warnings));
    let rule = tag(ENDING).and_then(|name| Rule::deserialize(toml::Value::from(name)).ok());
    let rule = rule.unwrap_or(Rule::Recorded);
    Ok(Record {
        undone: tag(UNDONE).unwrap_or_default().split_whitespace().map(String::from).collect(),
        players: players.transpose()?,
        clock: tag(CLOCK).map(read_clock).transpose()?,
        verdict: annotations.result.map(|outcome| Ending { outcome, rule }),
        tags: annotations.tags.into_iter().filter(|tag| !tag.0.starts_with(OWN_PREFIX)).collect(),
        game,
        warnings,
    })
}

pub fn write(session: &Session, format: &dyn RecordFormat) -> String {
    let mut annotations = Annotations::default();
    let players = player_tags(&session.game).into_iter().zip(&session.players);
    players.clone().for_each(|((side, _), player)| annotations.add_tag(side, player));
    if let Some(clock) = &session.clock {
        annotations.add_tag("TimeControl", control_text(clock.control));
    }
    annotations.tags.extend(session.tags.iter().cloned());

    annotations.add_tag(VERSION, FORMAT);
    players.for_each(|((_, own), player)| annotations.add_tag(own, player));
    let rule = session.verdict.and_then(|ending| toml::Value::try_from(ending.rule).ok());
    let own = [
        (UNDONE, Some(session.undone_text()).filter(|moves| !moves.is_empty())),
        (CLOCK, session.clock_text()),
        (ENDING, rule.and_then(|rule| rule.as_str().map(String::from))),
    ];
    for (name, value) in own {
        value.into_iter().for_each(|value| annotations.add_tag(name, value));
    }
    annotations.result = session.ending().map(|ending| ending.outcome);
    format.write(&session.game, &annotations)
}

/// For each side, the usual tag with its player's name (`White`), and ours with the player.
fn player_tags(game: &AnyGame) -> [(&'static str, String); 2] {
    use plyworks_search::Player::{First, Second};
    [First, Second]
        .map(|side| game.player_name(side))
        .map(|side| (side, format!("{OWN_PREFIX}{side}")))
}
