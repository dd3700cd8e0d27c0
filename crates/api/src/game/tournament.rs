//! `tournament`: many players, with a crosstable and ratings.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use itertools::Itertools;
use plyworks_lab::{Contest, GameResult, Pairing, PlayerSpec, ratings};
use plyworks_search::sort::InOrder;
use serde::{Deserialize, Serialize};

use super::contest::{self, ContestArgs, MOST_PLAYERS, Results, Supplies};
use crate::schema::number;
use crate::{Context, Named};

#[derive(clap::Args)]
pub struct Request {
    /// The games of each pairing; the players change sides after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Only the first player plays each of the others
    #[arg(long)]
    gauntlet: bool,

    #[command(flatten)]
    pub contest: ContestArgs,

    /// The players [default: all those of --players]
    #[arg(value_name = "PLAYER", help_heading = None)]
    player: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    /// The best first.
    pub standings: Vec<Standing>,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct Standing {
    /// From 1. Equals share theirs.
    pub rank: usize,
    pub name: String,
    pub games: u64,
    #[serde(serialize_with = "half_number")]
    pub points: f64,
    pub elo: f64,
    pub elo_error: f64,
    pub forfeits: u64,
    /// The points against each player in the order of the standings; null where they did not meet.
    pub against: Vec<Option<f64>>,
}

impl Request {
    pub fn answer(&self, context: &Context, supplies: Supplies<'_>) -> Result<Answer> {
        let texts = self.player.iter().map(String::as_str).collect_vec();
        let players = told_apart(supplies.lineup.players(context, &texts)?);
        ensure!(
            (2..=MOST_PLAYERS).contains(&players.len()),
            "a tournament has 2 to {MOST_PLAYERS} players"
        );
        // A program that is broken would otherwise fill the screen.
        let mut has_forfeited = HashSet::new();
        let on_result = |result: &GameResult, pairing: &Pairing| {
            let [first, second] = pairing.players.map(|place| &players[place]);
            let points =
                (pairing.tally.points(), f64::from(pairing.tally.games()) - pairing.tally.points());
            context.watch.set_note(format!(
                "players {} and {}: {} to {}",
                pairing.players[0] + 1,
                pairing.players[1] + 1,
                points.0,
                points.1
            ));
            let Some(forfeit) = &result.forfeit else { return };
            let (loser, other) =
                if forfeit.player == 0 { (first, second) } else { (second, first) };
            if has_forfeited.insert(loser.name().to_owned()) {
                let (game, reason) = (result.index + 1, &forfeit.reason);
                context.warn(format_args!(
                    "{loser} forfeits for the first time, in game {game} against {other}: {reason}"
                ));
            }
        };
        let arrange = |contest: &mut Contest| {
            contest.pairings.retain(|pairing| !self.gauntlet || pairing[0] == 0)
        };
        self.contest
            .play(context, (&players, self.games), supplies, arrange, on_result)
            .map(Answer::new)
    }
}

/// Adds up the JSON of a tournament's shards.
pub fn merge(files: impl Iterator<Item = Result<Named<String>>>) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Rest {}
    Ok(Answer::new(contest::merge::<Rest>(files)?.0))
}

/// A name that comes again gets a number: `random (2)`.
fn told_apart(players: Vec<PlayerSpec>) -> Vec<PlayerSpec> {
    let mut uses = HashMap::new();
    let numbered = |player: PlayerSpec| match *uses
        .entry(player.name().to_owned())
        .and_modify(|uses| *uses += 1)
        .or_insert(1)
    {
        1 => player,
        number => player.clone().named(format!("{player} ({number})")),
    };
    players.into_iter().map(numbered).collect()
}

impl Answer {
    fn new(results: Results) -> Self {
        let count = results.players.len();
        let standing = |(name, rating): (&String, plyworks_lab::Rating)| Standing {
            rank: 0,
            name: name.clone(),
            games: 0,
            points: 0.0,
            // Rounded, so that equals are equal.
            elo: (rating.elo * 100.0).round() / 100.0 + 0.0,
            elo_error: (rating.error * 100.0).round() / 100.0,
            forfeits: 0,
            against: vec![None; count],
        };
        let mut rows = results
            .players
            .iter()
            .zip(ratings(count, &results.pairings))
            .map(standing)
            .collect_vec();
        let order =
            (0..count).in_order_by(|&a, &b| rows[b].elo.total_cmp(&rows[a].elo)).collect_vec();
        let mut column = vec![0; count];
        order.iter().enumerate().for_each(|(at, &player)| column[player] = at);
        for &Pairing { players: [a, b], tally, forfeits, .. } in &results.pairings {
            let (games, points) = (tally.games(), tally.points());
            for (own, other, points, forfeits) in
                [(a, b, points, forfeits[0]), (b, a, f64::from(games) - points, forfeits[1])]
            {
                let row = &mut rows[own];
                (row.games, row.points) = (row.games + u64::from(games), row.points + points);
                row.forfeits += u64::from(forfeits);
                row.against[column[other]] = (games > 0).then_some(points);
            }
        }
        let elos = rows.iter().map(|row| row.elo).collect_vec();
        rows.iter_mut()
            .for_each(|row| row.rank = 1 + elos.iter().filter(|&&elo| elo > row.elo).count());
        let standings =
            rows.into_iter().zip(column).in_order_of(|row| row.1).map(|row| row.0).collect();
        Self { standings, results }
    }
}

fn half_number<S: serde::Serializer>(points: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    number(Some(*points)).serialize(serializer)
}
