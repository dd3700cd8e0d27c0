//! `plyworks play`: the same words from a keyboard as from a pipe.

mod files;
mod screen;
mod talk;
mod word;

use std::time::Duration;

use anyhow::{Result, ensure};
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{PlayerSpec, Session};
use plyworks_search::engine::Clock;

use super::game::GameArgs;
use crate::console::Console;
use crate::output::Format;
use crate::user_files;

#[derive(clap::Args)]
#[command(mut_arg("game", |game| {
    game.required(false).required_unless_present("resume").default_value_if("resume", "true", "")
}))]
#[command(after_help = "\
A PLAYER is `human`, `random`, level:1 to level:10, uci:COMMAND, gomocup:COMMAND, or an algorithm
with settings, such as alphabeta:depth=2. In a game, `help` lists what you can type.

Examples:
  plyworks play chess --level 1
  plyworks play chess --first level:4 --second human --clock 3+2
  plyworks play connect4 --second human
  plyworks play knight:5x5 --position c3
  plyworks play --resume")]
pub struct Args {
    /// Who plays X, or White
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    first: PlayerSpec,

    /// Who plays O, or Black [default: the strongest algorithm]
    #[arg(long, value_name = "PLAYER")]
    second: Option<PlayerSpec>,

    /// Short for --second level:N, from 1 (gentle) to 10
    #[arg(long, value_name = "N", conflicts_with = "second", value_parser = level)]
    level: Option<PlayerSpec>,

    /// Minutes for each side, and seconds added after each move: 3+2, 10, or with units 90s+1s
    #[arg(long, value_name = "TIME", value_parser = clock)]
    clock: Option<Clock>,

    /// Go on with the game that was last played at a terminal, or with the last of this kind
    #[arg(long, conflicts_with_all = ["first", "second", "level", "clock", "position", "moves"])]
    resume: bool,

    /// The form of the output; JSON is one object a line
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        let mut settings = user_files::settings();
        settings.letters = *self.game.letters.get_or_insert(settings.letters);
        let seed = self.game.seed.unwrap_or_else(crate::seed::fresh);
        let session = match self.resume {
            true => files::resume(&self.game.game, seed)?,
            false => self.new_session(seed)?,
        };
        talk::Talk::new(console, self.format, settings, session, seed)?.run()
    }

    fn new_session(&self, seed: u64) -> Result<Session> {
        let game = self.game.open()?;
        let second = self.second.clone().or(self.level.clone());
        ensure!(
            second.is_none() || game.info().players.len() > 1,
            "{} has one player: choose it with --first",
            game.info().name
        );
        let second = second.unwrap_or_else(|| PlayerSpec::strongest(&game));
        let mut session = Session::new(&game, [self.first.clone(), second], seed)?;
        self.clock.into_iter().for_each(|clock| session.set_clock(clock));
        Ok(session)
    }
}

fn level(text: &str) -> Result<PlayerSpec, String> {
    format!("level:{text}").parse().map_err(|_| "the levels are 1 to 10".into())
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
