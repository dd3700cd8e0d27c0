//! A saved game of chess: standard PGN, with what PGN has no place for in tags of our own.

use plyworks_chess::Chess;
use plyworks_chess::notation::uci;
use plyworks_chess_pgn::{Game, GameResult, Note, Reader};
use plyworks_search::Outcome;
use serde::Deserialize;

use super::{FORMAT, MOST_MOVES, Record, check_format, control_text, read_clock, read_players};
use crate::session::{Ending, Rule, Session};
use crate::{AnyGame, LabError, Setup};

const OWN_PREFIX: &str = "Plyworks";
const VERSION: &str = "PlyworksFormat";
const PLAYERS: [&str; 2] = ["PlyworksWhite", "PlyworksBlack"];
const UNDONE: &str = "PlyworksUndone";
const CLOCK: &str = "PlyworksClock";
const ENDING: &str = "PlyworksEnding";
/// These follow from the game, and would be out of date once it goes on.
const DERIVED: [&str; 5] = ["Result", "FEN", "SetUp", "PlyCount", "Termination"];

pub fn read(text: &str) -> Result<Record, LabError> {
    let in_line = |note: &Note| format!("line {}: {}", note.line, note.message);
    let mut entries = Reader::new(text.as_bytes());
    let entry = entries.next().ok_or_else(|| LabError::bad_input("it holds no game"))?;
    let entry = entry.map_err(LabError::bad_input)?;
    entry.error.as_ref().map_or(Ok(()), |note| Err(LabError::BadInput(in_line(note))))?;
    let mut warnings: Vec<_> = entry.warnings.iter().map(in_line).collect();
    if entries.next().is_some() {
        warnings.push("it holds several games, and this is the first".into());
    }

    let pgn = &entry.game;
    pgn.tag(VERSION).map_or(Ok(()), |version| check_format(version.parse().ok()))?;
    let players = pgn.tag(PLAYERS[0]).zip(pgn.tag(PLAYERS[1]));
    let is_kept =
        |(name, _): &(&str, &str)| !name.starts_with(OWN_PREFIX) && !DERIVED.contains(name);
    Ok(Record {
        game: replay(pgn, &mut warnings)?,
        undone: pgn.tag(UNDONE).unwrap_or_default().split_whitespace().map(String::from).collect(),
        players: players.map(|(white, black)| read_players(white, black)).transpose()?,
        clock: pgn.tag(CLOCK).map(read_clock).transpose()?,
        verdict: verdict(pgn),
        tags: pgn.tags().filter(is_kept).map(|(name, value)| (name.into(), value.into())).collect(),
        warnings,
    })
}

fn replay(pgn: &Game, warnings: &mut Vec<String>) -> Result<AnyGame, LabError> {
    let mut position = *pgn.start();
    let (fen, chess960) = (Some(position.to_string()), position.is_chess960());
    let mut game = AnyGame::open("chess", &Setup { position: fen, chess960, ..Setup::default() })?;
    for mv in pgn.moves().take(MOST_MOVES) {
        if game.outcome().is_some() {
            warnings
                .push("its last moves are left out: the rules had ended the game before".into());
            break;
        }
        let mv =
            mv.ok_or_else(|| LabError::bad_input("it has a null move, which cannot be played"))?;
        game.play(&uci(&position, mv))?;
        position.play(mv);
    }
    Ok(game)
}

fn verdict(pgn: &Game) -> Option<Ending> {
    let outcome = match pgn.result() {
        GameResult::WhiteWins => Outcome::Win,
        GameResult::BlackWins => Outcome::Loss,
        GameResult::Draw => Outcome::Draw,
        _ => return None,
    };
    let rule = pgn.tag(ENDING).and_then(|name| Rule::deserialize(toml::Value::from(name)).ok());
    Some(Ending { outcome, rule: rule.unwrap_or(Rule::Recorded) })
}

pub fn write(session: &Session, chess: &Chess) -> String {
    let mut pgn = Game::from(chess);
    pgn.set_tag("White", session.players[0].text());
    pgn.set_tag("Black", session.players[1].text());
    if let Some(clock) = &session.clock {
        pgn.set_tag("TimeControl", control_text(clock.control));
    }
    session.tags.iter().for_each(|(name, value)| pgn.set_tag(name, value));

    let rule = session.verdict.and_then(|ending| toml::Value::try_from(ending.rule).ok());
    let own = [
        (VERSION, Some(FORMAT.to_string())),
        (PLAYERS[0], Some(session.players[0].to_string())),
        (PLAYERS[1], Some(session.players[1].to_string())),
        (UNDONE, Some(session.undone_text()).filter(|moves| !moves.is_empty())),
        (CLOCK, session.clock_text()),
        (ENDING, rule.and_then(|rule| rule.as_str().map(String::from))),
    ];
    for (name, value) in own {
        value.into_iter().for_each(|value| pgn.set_tag(name, value));
    }
    pgn.set_result(match session.ending().map(|ending| ending.outcome) {
        Some(Outcome::Win) => GameResult::WhiteWins,
        Some(Outcome::Loss) => GameResult::BlackWins,
        Some(Outcome::Draw) => GameResult::Draw,
        None => GameResult::Unknown,
    });
    pgn.to_string()
}
