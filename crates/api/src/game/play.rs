//! `play`: a game in progress, and the replies to what its players type.

use std::time::Duration;

use anyhow::{Result, ensure};
use plyworks_lab::{Ending, NamedMove, PlayerSpec, Rule, Session};
use plyworks_search::Outcome;
use plyworks_search::engine::{Clock, Level};
use serde::Serialize;

use super::finding::codes;
use super::{GameArgs, Lineup};
use crate::chess::review::Reviewed;
use crate::{Context, Settings, values};

#[derive(clap::Args)]
pub struct Request {
    /// Who moves first, as X or White
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    first: String,

    /// Who moves second [default: the strongest algorithm]
    #[arg(long, value_name = "PLAYER")]
    second: Option<String>,

    /// Short for --second level:N, from 1 (gentle) to 10
    #[arg(long, value_name = "N", conflicts_with = "second", value_parser = level)]
    level: Option<Level>,

    /// Minutes for each side, and seconds added after each move: 3+2, 10, or with units 90s+1s
    #[arg(long, value_name = "TIME", value_parser = clock)]
    clock: Option<Clock>,

    #[command(flatten)]
    pub game: GameArgs,
}

impl Request {
    /// Begins the game. `seed` decides the players' random choices.
    pub fn answer(&self, context: &Context, lineup: &Lineup, seed: u64) -> Result<Session> {
        let game = self.game.open(context)?;
        let second = self.second.clone().or(self.level.map(|level| format!("level:{level}")));
        ensure!(
            second.is_none() || !game.info().is_puzzle(),
            "{} has one player: choose it with --first",
            game.info().name
        );
        let second = second
            .map_or(Ok(PlayerSpec::strongest(&game)), |text| lineup.player(context, &text))?;
        let mut session =
            Session::new(&game, [lineup.player(context, &self.first)?, second], seed)?;
        self.clock.into_iter().for_each(|clock| session.set_clock(clock));
        Ok(session)
    }
}

/// One line of `play --format json`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply<'a> {
    State {
        #[serde(rename = "move")]
        last_move: Option<&'a str>,
        position: String,
        to_move: &'static str,
        result: Option<&'static str>,
        rule: Option<Rule>,
    },
    Error {
        error: String,
    },
    Help {
        help: &'a [&'a str],
    },
    Hint {
        hint: &'a str,
        reason: &'a str,
    },
    History {
        history: Vec<&'a str>,
    },
    Moves {
        moves: Vec<&'a str>,
    },
    Position {
        position: &'a str,
    },
    Review {
        review: &'a Reviewed,
    },
    Saved {
        saved: &'a str,
    },
    Settings {
        settings: serde_json::Value,
    },
}

impl<'a> Reply<'a> {
    pub fn state(session: &'a Session) -> Self {
        let (game, ending) = (session.game(), session.ending());
        Self::State {
            last_move: session.history().last().map(|(_, mv)| mv.code.as_str()),
            position: game.position_text(),
            to_move: ["first", "second"][game.to_move().index()],
            result: ending.map(result_name),
            rule: ending.map(|ending| ending.rule),
        }
    }

    pub fn history(session: &'a Session) -> Self {
        Self::History {
            history: session.history().iter().map(|(_, mv)| mv.code.as_str()).collect(),
        }
    }

    pub fn moves(moves: &'a [NamedMove]) -> Self {
        Self::Moves { moves: codes(moves) }
    }

    pub fn settings(settings: &Settings) -> Self {
        Self::Settings {
            settings: settings.list().into_iter().map(|(key, value, _)| (key, value)).collect(),
        }
    }
}

/// The winner, or `draw`.
pub(crate) fn result_name(ending: Ending) -> &'static str {
    match ending.outcome {
        Outcome::Win => "first",
        Outcome::Draw => "draw",
        Outcome::Loss => "second",
    }
}

fn level(text: &str) -> Result<Level, String> {
    text.trim().parse().ok().and_then(Level::new).ok_or("the levels are 1 to 10".into())
}

/// A number without a unit means what it does to chess players.
fn clock(text: &str) -> Result<Clock, String> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    let read = |text: &str, unit: f64| match text.trim().parse::<f64>() {
        Ok(number) => Duration::try_from_secs_f64(number * unit).ok(),
        Err(_) => values::duration(text.trim()).ok(),
    };
    match (read(time, 60.0), read(increment, 1.0)) {
        (Some(time), Some(increment)) if !time.is_zero() => Ok(Clock::new(time, increment)),
        _ => Err("write minutes and seconds, such as 3+2 or 10".into()),
    }
}
