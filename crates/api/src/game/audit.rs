//! `audit`: every game that can be played against a player.

use std::time::Duration;

use anyhow::Result;
use plyworks_lab::{AnyGame, Audit, AuditedSide, PlayerSpec};
use serde::{Serialize, Serializer};

use super::finding::codes;
use super::search::LimitArgs;
use super::{GameArgs, Lineup};
use crate::schema::stop_name;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// Break games off after so many plies
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// The most lost games to list for each side
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    list: u32,

    /// How long past its second another program may stay silent before it loses the game
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    patience: Duration,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,

    /// The player to audit
    #[arg(help_heading = None)]
    player: String,
}

pub struct Answer {
    pub game: AnyGame,
    pub player: PlayerSpec,
    pub sides: [AuditedSide; 2],
}

impl Request {
    pub fn answer(&self, context: &Context, lineup: &Lineup) -> Result<Answer> {
        let game = self.game.open(context)?;
        let mut audit = Audit::new(lineup.player(context, &self.player)?);
        audit.limits = self.limits.with(self.depth, context);
        (audit.most_listed, audit.seed) = (self.list as usize, self.game.seed());
        audit.patience = self.patience;
        let sides = audit.play(&game)?;
        if let Some(reason) = sides.iter().find_map(|side| side.first_forfeit.as_ref()) {
            context.warn(format_args!("{} forfeits for the first time: {reason}", audit.player));
        }
        Ok(Answer { sides, game, player: audit.player })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        self.sides.iter().find_map(|side| side.stop).map_or(Status::Answered, Status::from)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    first: SideJson<'a>,
    second: SideJson<'a>,
}

#[derive(Serialize)]
struct SideJson<'a> {
    games: u128,
    wins: u128,
    draws: u128,
    losses: u128,
    unfinished: u128,
    forfeits: u64,
    lost_games: Vec<Vec<&'a str>>,
    stopped: Option<&'static str>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [first, second] = self.sides.each_ref().map(side_json);
        Json { first, second }.serialize(serializer)
    }
}

fn side_json(
    AuditedSide { results, lost_games, stop, forfeits, .. }: &AuditedSide,
) -> SideJson<'_> {
    SideJson {
        games: results.games(),
        wins: results.wins,
        draws: results.draws,
        losses: results.losses,
        unfinished: results.unfinished,
        forfeits: *forfeits,
        lost_games: lost_games.iter().map(|moves| codes(moves)).collect(),
        stopped: stop.map(stop_name),
    }
}
