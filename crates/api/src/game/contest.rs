//! What `match` and `tournament` share: their flags, their results, and adding up their shards.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use itertools::Itertools;
use plyworks_chess_perft::Shard;
use plyworks_lab::{Contest, GameResult, LabError, Match, Pairing, PlayerSpec, Record};
use serde::{Deserialize, Serialize};

use super::{GameArgs, Lineup, OpeningsFile, TermArgs};
use crate::{Context, Named, Status, values};

#[derive(clap::Args)]
pub struct ContestArgs {
    /// Set an option in each UCI engine that has it; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    uci_option: Vec<(String, String)>,

    /// How long past its limit another program may stay silent before it loses the game
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    patience: Duration,

    /// Play only part I of N, for `merge` to add up
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    terms: TermArgs,
}

/// What a front end brings to a contest.
#[derive(Default)]
pub struct Supplies<'a> {
    pub lineup: Lineup,
    pub openings: Option<OpeningsFile>,
    /// The lab keeps each game there as it ends, and goes on from it.
    pub checkpoint: Option<&'a Path>,
    /// Takes the text of each game, in order.
    pub on_record: Option<&'a mut OnRecord<'a>>,
}

pub type OnRecord<'a> = dyn FnMut(&str) -> Result<()> + Send + 'a;

/// All that was counted, in the form that a shard hands to `merge`.
#[derive(Serialize, Deserialize)]
pub struct Results {
    pub game: String,
    /// Their names. A pairing gives places in this list, from 0.
    pub players: Vec<String>,
    pub pairings: Vec<Pairing>,
    /// Whether every game was played, or a test has ended the match.
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// A fingerprint of the players and the terms.
    job: String,
}

impl ContestArgs {
    /// The ending of the file that the games can be written to.
    pub fn record_extension(&self, context: &Context) -> Result<&'static str> {
        Ok(Record::extension(context.games.get(&self.game.game)?))
    }

    /// Plays so many games in each pairing. `arrange` says who plays whom.
    pub(super) fn play(
        &self,
        context: &Context,
        (players, games): (&[PlayerSpec], u32),
        supplies: Supplies<'_>,
        arrange: impl FnOnce(&mut Contest),
        mut on_result: impl FnMut(&GameResult, &Pairing) + Send,
    ) -> Result<Results> {
        let Supplies { openings, checkpoint, mut on_record, .. } = supplies;
        let game = self.game.open(context)?;
        let mut terms = Match::new(players[0].clone(), players[1].clone());
        (terms.games, terms.seed) = (games, self.game.seed());
        (terms.patience, terms.uci_options) = (self.patience, self.uci_option.clone());
        self.terms.apply(&mut terms, &game, openings)?;

        let mut contest = Contest::new(&terms, players);
        (contest.checkpoint, contest.keeps_records) = (checkpoint, on_record.is_some());
        contest.shard = self.shard.map_or((0, 1), |shard| (shard.number() - 1, shard.count()));
        arrange(&mut contest);
        let played = contest.play(&game, &context.watch, &|_| (), &mut |result, pairing| {
            on_result(result, pairing);
            let Some((write, record)) = on_record.as_mut().zip(result.record.as_ref()) else {
                return Ok(());
            };
            write(record).map_err(|error| LabError::BadInput(format!("{error:#}")))
        });
        // Ctrl-C may come while another program is being greeted.
        let not_begun = || contest.pairings.iter().map(|&players| Pairing::new(players)).collect();
        let pairings: Vec<_> =
            played.or_else(|error| context.watch.is_stopped().then(not_begun).ok_or(error))?;
        let is_settled =
            contest.sprt.is_some_and(|sprt| sprt.accepted(pairings[0].pentanomial).is_some());
        let games: u64 = pairings.iter().map(|pairing| u64::from(pairing.tally.games())).sum();
        Ok(Results {
            game: game.game_name(),
            players: players.iter().map(|player| player.name().into()).collect(),
            complete: is_settled || games == contest.games(),
            shard: self.shard,
            job: contest.fingerprint(&game),
            pairings,
        })
    }
}

impl Results {
    pub fn status(&self) -> Status {
        if self.complete { Status::Answered } else { Status::Interrupted }
    }
}

/// The JSON of a shard, with whatever else its command has kept.
#[derive(Deserialize)]
struct Part<T> {
    #[serde(flatten)]
    results: Results,
    #[serde(flatten)]
    rest: T,
}

/// Adds up the shards of one job, which must all be there, each once.
pub(super) fn merge<T: serde::de::DeserializeOwned>(
    files: impl Iterator<Item = Result<Named<String>>>,
) -> Result<(Results, Vec<T>)> {
    let (mut whole, mut numbers, mut rests) = (None::<Results>, BTreeSet::new(), Vec::new());
    for file in files {
        let Named { name, content } = file?;
        for part in serde_json::Deserializer::from_str(&content).into_iter::<Part<T>>() {
            let Part { results, rest } =
                part.with_context(|| format!("{name} is not the JSON of such a shard"))?;
            let shard =
                results.shard.with_context(|| format!("{name} is from a run without --shard"))?;
            ensure!(results.complete, "shard {shard} in {name} is unfinished: run it again");
            let players = results.players.len();
            ensure!(players <= MOST_PLAYERS, "{name} has more than {MOST_PLAYERS} players");
            let is_sound = results.pairings.iter().all(|pairing| is_possible(pairing, players));
            ensure!(is_sound && !results.pairings.is_empty(), "shard {shard} in {name} is damaged");
            match &mut whole {
                None => whole = Some(results),
                Some(whole) => {
                    let job = |of: &Results| {
                        (of.job.clone(), of.shard.map(Shard::count), of.pairings.len())
                    };
                    ensure!(
                        job(whole) == job(&results),
                        "shard {shard} in {name} is from another job"
                    );
                    whole
                        .pairings
                        .iter_mut()
                        .zip(&results.pairings)
                        .for_each(|(sum, more)| sum.merge(more));
                }
            }
            ensure!(
                numbers.insert(shard.number()),
                "shard {shard} is given twice, again in {name}"
            );
            rests.push(rest);
        }
    }
    let Some(mut whole) = whole else { bail!("there is no shard in the files") };
    let count = whole.shard.take().map_or(0, Shard::count);
    let missing = (1..=count).filter(|number| !numbers.contains(number)).take(100).join(",");
    ensure!(missing.is_empty(), "of {count} shards, these are missing: {missing}");
    Ok((whole, rests))
}

/// The ratings take a time that grows as the cube of this.
pub(super) const MOST_PLAYERS: usize = 500;

fn name_and_value(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|_| !text.contains(char::is_control));
    let (name, value) = pair.ok_or("write an option such as \"Skill Level=3\"")?;
    Ok((name.trim().into(), value.trim().into()))
}

/// Whether two of so many players could have had these results.
fn is_possible(pairing: &Pairing, players: usize) -> bool {
    let Pairing { players: [first, second], tally, forfeits, pentanomial, .. } = pairing;
    let sum = |counts: &[u32]| counts.iter().copied().map(u64::from).sum::<u64>();
    let games = sum(&[tally.wins, tally.draws, tally.losses]);
    first != second
        && *first.max(second) < players
        && games <= u32::MAX.into()
        && sum(forfeits) <= games
        && 2 * sum(&pentanomial.0) <= games
}
