//! The flags that set the terms of a match.

use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result};
use plyworks_lab::{AnyGame, LabError, Match, Openings};
use plyworks_search::MAX_DEPTH;
use plyworks_search::engine::Clock;

use crate::{Named, values};

pub type OpeningsFile = Named<Box<dyn Read + Send>>;

#[derive(clap::Args)]
#[command(next_help_heading = "Terms")]
pub struct TermArgs {
    /// Each player's time for the game, and for each move made, such as 2s+20ms or 1m
    #[arg(long, value_name = "TIME+INCREMENT", value_parser = clock)]
    clock: Option<Clock>,

    /// Time for each move, for a player with no limit of its own
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Nodes for each move, likewise
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Plies for each move, likewise
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_DEPTH.into()))]
    depth: Option<u32>,

    /// Each player's memory
    #[arg(long, value_name = "MIB", default_value = "32", value_parser = values::mebibytes)]
    hash: usize,

    /// Random plies at the start of each pair of games [default: a few; none with --openings]
    #[arg(long, value_name = "N", value_parser = values::depth)]
    opening_plies: Option<u32>,
}

impl TermArgs {
    pub fn apply(
        &self,
        contest: &mut Match,
        game: &AnyGame,
        openings: Option<OpeningsFile>,
    ) -> Result<()> {
        let limits = &mut contest.limits;
        (limits.time, limits.nodes, limits.depth) = (self.time, self.nodes, self.depth);
        (limits.memory, contest.clock, contest.opening_plies) =
            (self.hash, self.clock, self.opening_plies);
        if let Some(Named { name, content }) = openings {
            let openings = read_openings(game, &name, content);
            contest.openings = Some(openings.with_context(|| format!("cannot read {name}"))?);
        }
        Ok(())
    }

    pub fn has_limit(&self) -> bool {
        self.clock.is_some() || self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
    }
}

fn read_openings(
    game: &AnyGame,
    path: &str,
    source: impl Read + Send,
) -> Result<Openings, LabError> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let extension = game.definition().record_format().map(|format| format.extension());
    // It may be compressed, as in `book.pgn.gz`.
    let has_games = name.split('.').skip(1).any(|ending| Some(ending) == extension);
    if has_games {
        Openings::from_games(game, source)
    } else {
        Openings::from_positions(game, source)
    }
}

/// Units are required: `2+1` means minutes and seconds to players, and seconds to engine testers.
fn clock(text: &str) -> Result<Clock, String> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0s"));
    match [time, increment].map(|part| values::duration(part.trim())) {
        [Ok(time), Ok(increment)] if !time.is_zero() => Ok(Clock::new(time, increment)),
        _ => Err("write a clock with its units, such as 2s+20ms, 3m+2s or 1m".into()),
    }
}
