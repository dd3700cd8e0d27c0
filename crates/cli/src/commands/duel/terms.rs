//! The flags that set the terms of a match.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use plyworks_api::values;
use plyworks_lab::{Duel, Openings};
use plyworks_search::MAX_DEPTH;
use plyworks_search::engine::Clock;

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

    /// Chess openings: PGN if the name ends in .pgn, and otherwise a FEN or EPD on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    /// Random plies at the start of each pair of games [default: a few; none with --openings]
    #[arg(long, value_name = "N", value_parser = values::depth)]
    opening_plies: Option<u32>,
}

impl TermArgs {
    pub fn apply(&self, duel: &mut Duel) -> Result<()> {
        let limits = &mut duel.limits;
        (limits.time, limits.nodes, limits.depth) = (self.time, self.nodes, self.depth);
        (limits.memory, duel.clock, duel.opening_plies) =
            (self.hash, self.clock, self.opening_plies);
        if let Some(path) = &self.openings {
            let openings = read_openings(path);
            duel.openings =
                Some(openings.with_context(|| format!("cannot read {}", path.display()))?);
        }
        Ok(())
    }

    pub fn has_limit(&self) -> bool {
        self.clock.is_some() || self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
    }
}

fn read_openings(path: &Path) -> Result<Openings> {
    let source: Box<dyn Read + Send> =
        if path == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
    // It may be compressed, as in `book.pgn.gz`.
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_pgn = name.split('.').skip(1).any(|ending| ending == "pgn");
    Ok(if is_pgn { Openings::from_pgn(source) } else { Openings::from_epd(source) }?)
}

/// Units are required: `2+1` means minutes and seconds to players, and seconds to engine testers.
fn clock(text: &str) -> Result<Clock, String> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0s"));
    match [time, increment].map(|part| values::duration(part.trim())) {
        [Ok(time), Ok(increment)] if !time.is_zero() => Ok(Clock::new(time, increment)),
        _ => Err("write a clock with its units, such as 2s+20ms, 3m+2s or 1m".into()),
    }
}
