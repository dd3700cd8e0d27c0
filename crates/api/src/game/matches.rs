//! `match`: two computer players against each other.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context as _, Result};
use itertools::Itertools;
use plyworks_lab::{Match, MatchGame, PlayerSpec, Tally};
use serde::Serialize;

use super::{GameArgs, OpeningsFile, TermArgs};
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// How many games; the players change sides after each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Set an option in each UCI engine that has it; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    uci_option: Vec<(String, String)>,

    /// How long past its limit another program may stay silent before it loses the game
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    patience: Duration,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    terms: TermArgs,

    /// The player whose result is reported
    #[arg(help_heading = None)]
    player: String,

    /// The other player
    #[arg(help_heading = None)]
    opponent: String,
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub players: [PlayerSpec; 2],
    #[serde(flatten)]
    pub score: Score,
    /// In the order of the games.
    pub forfeits: Vec<Forfeit>,
    /// The games as one file, if they were asked for.
    #[serde(skip)]
    pub records: String,
    #[serde(skip)]
    is_complete: bool,
}

/// A tally, with what it means in Elo. An infinite number becomes null.
#[derive(Serialize)]
pub struct Score {
    #[serde(skip)]
    pub tally: Tally,
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    elo: f64,
    elo_error: f64,
    elo_interval: (f64, f64),
}

#[derive(Serialize)]
pub struct Forfeit {
    game: u32,
    /// 1 or 2.
    pub player: usize,
    pub on_time: bool,
    reason: String,
}

impl Request {
    /// The ending of the file that the games can be written to.
    pub fn record_extension(&self, context: &Context) -> Result<&'static str> {
        let game = context.games.get(&self.game.game)?;
        let format = game.record_format().map(|format| format.extension());
        format.with_context(|| format!("{} has no format for a file of games", game.info().name))
    }

    pub fn answer(
        &self,
        context: &Context,
        openings: Option<OpeningsFile>,
        keeps_records: bool,
    ) -> Result<Answer> {
        let game = self.game.open(context)?;
        let mut contest =
            Match::new(context.player(&self.player)?, context.player(&self.opponent)?);
        (contest.games, contest.seed) = (self.games, self.game.seed());
        (contest.patience, contest.uci_options) = (self.patience, self.uci_option.clone());
        self.terms.apply(&mut contest, &game, openings)?;

        // By number, since the games end in any order.
        let ended = Mutex::new(BTreeMap::new());
        let played = contest.play(&game, &context.watch, |game| {
            let forfeit = forfeit(game, &contest, context);
            let record = keeps_records.then(|| game.record()).flatten();
            if forfeit.is_some() || record.is_some() {
                ended.lock().expect("no holder panics").insert(game.number(), (forfeit, record));
            }
        });
        // Ctrl-C may come while another program is being greeted.
        let tally =
            played.or_else(|error| context.watch.is_stopped().then(Tally::default).ok_or(error))?;
        let (forfeits, records): (Vec<_>, Vec<_>) = ended.into_inner()?.into_values().unzip();
        Ok(Answer {
            players: contest.players,
            score: tally.into(),
            forfeits: forfeits.into_iter().flatten().collect(),
            records: records
                .iter()
                .flatten()
                .map(|game| format!("{}\n\n", game.trim_end()))
                .join(""),
            is_complete: tally.games() == self.games,
        })
    }
}

/// A game that was lost off the board, which is a warning too.
fn forfeit(game: &MatchGame, contest: &Match, context: &Context) -> Option<Forfeit> {
    let plyworks_lab::Forfeit { player, is_on_time, reason, .. } = game.forfeit()?.clone();
    let (number, loser) = (game.number(), &contest.players[player]);
    context.warn(format_args!("{loser} forfeits game {number}: {reason}"));
    Some(Forfeit { game: number, player: player + 1, on_time: is_on_time, reason })
}

impl Answer {
    pub fn status(&self) -> Status {
        if self.is_complete { Status::Answered } else { Status::Interrupted }
    }
}

impl From<Tally> for Score {
    fn from(tally @ Tally { wins, draws, losses, .. }: Tally) -> Self {
        let elo_interval @ (low, high) = tally.elo_interval();
        let (games, elo, elo_error) = (tally.games(), tally.elo(), (high - low) / 2.0);
        Self { tally, games, wins, draws, losses, elo, elo_error, elo_interval }
    }
}

fn name_and_value(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|_| !text.contains(char::is_control));
    let (name, value) = pair.ok_or("write an option such as \"Skill Level=3\"")?;
    Ok((name.trim().into(), value.trim().into()))
}
