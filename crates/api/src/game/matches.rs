//! `match`: two computer players against each other.

use anyhow::{Result, ensure};
use itertools::Itertools;
use plyworks_lab::{GameResult, Hypothesis, Pairing, Pentanomial, Sprt, Tally};
use plyworks_search::sort::InOrder;
use serde::{Deserialize, Serialize};

use super::contest::{self, ContestArgs, Results, Supplies};
use crate::{Context, Named, Status};

const USUAL_GAMES: u32 = 100;
/// A test all but always ends long before.
const MOST_TEST_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Request {
    /// How many games; the players change sides after each [default: 100; with --sprt, as it takes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,

    /// Stop once the first player's lead in Elo is shown to be the one or the other, such as 0,10
    #[arg(long, value_name = "ELO,ELO", value_parser = sprt, allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,

    #[command(flatten)]
    pub contest: ContestArgs,

    /// The player whose result is reported [default: the first of --players]
    #[arg(help_heading = None)]
    player: Option<String>,

    /// The other player
    #[arg(help_heading = None)]
    opponent: Option<String>,
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(flatten)]
    pub score: Score,
    /// In the order of the games.
    pub forfeits: Vec<Forfeit>,
    pub pentanomial: Pentanomial,
    pub los: f64,
    pub adjudicated: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Test>,
    #[serde(flatten)]
    pub results: Results,
}

/// A tally, with what it means in Elo. An infinite number becomes null.
#[derive(Serialize)]
pub struct Score {
    games: u32,
    #[serde(flatten)]
    pub tally: Tally,
    elo: f64,
    elo_error: f64,
    elo_interval: (f64, f64),
}

#[derive(Serialize, Deserialize)]
pub struct Forfeit {
    game: u32,
    /// 1 or 2.
    pub player: usize,
    pub on_time: bool,
    reason: String,
}

/// How a sequential test stands.
#[derive(Serialize)]
pub struct Test {
    pub llr: f64,
    pub lower: f64,
    pub upper: f64,
    pub accepted: Option<Hypothesis>,
    /// The leads of the two hypotheses.
    pub elo: [f64; 2],
}

impl Request {
    pub fn answer(&self, context: &Context, supplies: Supplies<'_>) -> Result<Answer> {
        let texts =
            [&self.player, &self.opponent].into_iter().flatten().map(String::as_str).collect_vec();
        let players = supplies.lineup.players(context, &texts)?;
        ensure!(players.len() == 2, "name two players, as in `match tictactoe alphabeta random`");
        let games = match self.sprt {
            // A test counts whole pairs.
            Some(_) => self.games.unwrap_or(MOST_TEST_GAMES).max(2) / 2 * 2,
            None => self.games.unwrap_or(USUAL_GAMES),
        };
        let mut forfeits = Vec::new();
        let on_result = |result: &GameResult, pairing: &Pairing| {
            context.watch.set_note(running_score(pairing, self.sprt));
            if let Some(plyworks_lab::Forfeit { player, is_on_time, reason, .. }) =
                result.forfeit.clone()
            {
                let (game, player) = (result.index + 1, player.min(1));
                context.warn(format_args!("{} forfeits game {game}: {reason}", players[player]));
                forfeits.push(Forfeit { game, player: player + 1, on_time: is_on_time, reason });
            }
        };
        let arrange = |contest: &mut plyworks_lab::Contest| contest.sprt = self.sprt;
        let results =
            self.contest.play(context, (&players, games), supplies, arrange, on_result)?;
        Ok(Answer::new(results, forfeits, self.sprt))
    }
}

/// Adds up the JSON of a match's shards.
pub fn merge(files: impl Iterator<Item = Result<Named<String>>>) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Rest {
        forfeits: Vec<Forfeit>,
    }
    let (results, rests) = contest::merge::<Rest>(files)?;
    let forfeits =
        rests.into_iter().flat_map(|rest| rest.forfeits).in_order_of(|forfeit| forfeit.game);
    Ok(Answer::new(results, forfeits.collect(), None))
}

impl Answer {
    fn new(results: Results, forfeits: Vec<Forfeit>, sprt: Option<Sprt>) -> Self {
        let Pairing { tally, pentanomial, adjudicated, .. } = results.pairings[0];
        let sprt = sprt.map(|sprt| Test {
            llr: sprt.llr(pentanomial),
            lower: -sprt.bound(),
            upper: sprt.bound(),
            accepted: sprt.accepted(pentanomial),
            elo: sprt.elo(),
        });
        let los = pentanomial.likelihood_of_superiority();
        Self { score: tally.into(), forfeits, pentanomial, los, adjudicated, sprt, results }
    }

    pub fn status(&self) -> Status {
        let is_undecided = self.sprt.as_ref().is_some_and(|test| test.accepted.is_none());
        if is_undecided && self.results.complete { Status::Limit } else { self.results.status() }
    }
}

impl From<Tally> for Score {
    fn from(tally: Tally) -> Self {
        let elo_interval @ (low, high) = tally.elo_interval();
        Self {
            games: tally.games(),
            tally,
            elo: tally.elo(),
            elo_error: (high - low) / 2.0,
            elo_interval,
        }
    }
}

/// `+12 =5 -3  Elo +168  LLR 1.20`.
fn running_score(&Pairing { tally, pentanomial, .. }: &Pairing, sprt: Option<Sprt>) -> String {
    let llr = sprt.map(|sprt| format!("  LLR {:.2}", sprt.llr(pentanomial))).unwrap_or_default();
    format!(
        "+{} ={} -{}  Elo {:+}{llr}",
        tally.wins,
        tally.draws,
        tally.losses,
        tally.elo().round() + 0.0
    )
}

fn sprt(text: &str) -> Result<Sprt, String> {
    let leads =
        text.split(',').map(|lead| lead.trim().replace('−', "-").parse().ok()).collect_tuple();
    let test = leads.and_then(|(elo0, elo1)| Sprt::new(elo0?, elo1?));
    test.ok_or("write two leads in Elo within ±1000, the smaller first, such as 0,10".into())
}
