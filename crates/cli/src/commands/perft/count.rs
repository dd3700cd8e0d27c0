//! `perft DEPTH`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_chess::Position;
use plyworks_chess_perft::{Error, Job, MAX_DEPTH, Report, Settings, Shard, unique_positions};

use super::boards::Board;
use super::game::{self, GameCount};
use super::means::{Means, with_bar};
use super::show::{self, Row};
use crate::commands::chess::PositionArgs;
use crate::console::Console;
use crate::output::TableFormat;

#[derive(clap::Args)]
pub struct Args {
    /// The length of the paths in plies, or a range such as 1..6 for a table
    #[arg(value_name = "DEPTH", required = true, value_parser = values::depths)]
    depths: Option<RangeInclusive<u32>>,

    /// The game, such as tictactoe or knight:5x5; --position and --moves are then that game's
    #[arg(long, default_value = "chess")]
    game: String,

    #[command(flatten)]
    position: PositionArgs,

    /// Count the paths that begin with each move
    #[arg(long)]
    divide: bool,

    /// Count the captures, checks, mates and so on among the last moves
    #[arg(long)]
    stats: bool,

    /// Count the distinct positions at the ends of the paths
    #[arg(long, conflicts_with_all = ["checkpoint", "shard"])]
    unique: bool,

    /// The board representation to count with
    #[arg(long, value_enum, default_value_t)]
    board: Board,

    /// Save finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only part I of N; `perft merge` adds up the parts' JSON
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,

    #[command(flatten)]
    means: Means,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let depths = self.depths.clone().expect("clap requires a depth unless a tool is named");
        let is_range = depths.start() != depths.end();
        let is_split = self.checkpoint.is_some() || self.shard.is_some();
        ensure!(
            !(is_range && (is_split || self.divide)),
            "--divide, --checkpoint and --shard need one depth, not a range"
        );
        let settings = self.means.settings(console);
        if !self.game.eq_ignore_ascii_case("chess") {
            ensure!(
                self.board == Board::Bitboard && !is_split && !self.stats,
                "--board, --stats, --checkpoint and --shard are for chess only"
            );
            let game = game::open(&self.game, &self.position)?;
            let count = GameCount { game, divide: self.divide, unique: self.unique, settings };
            return count.run(depths, self.format, console);
        }
        ensure!(
            self.board == Board::Bitboard || !(is_split || self.stats || self.unique),
            "--stats, --unique, --checkpoint and --shard need --board bitboard"
        );
        ensure!(*depths.end() <= MAX_DEPTH, Error::TooDeep(*depths.end()));

        let position = *self.position.game()?.position();
        let count = |depth| self.count(&position, depth, &settings, console);
        if is_range {
            return show::range(
                console,
                self.format,
                depths.map(|depth| Ok(Row::from(&count(depth)?))),
            );
        }
        let report = count(*depths.end());
        if let Err(Error::Stopped { at_least, .. }) = report {
            show::unfinished(console, self.format, at_least, self.checkpoint.as_deref())?;
        }
        show::report(console, self.format, &report?)
    }

    fn count(
        &self,
        position: &Position,
        depth: u32,
        settings: &Settings,
        console: &Console,
    ) -> Result<Report, Error> {
        let start = Instant::now();
        // This comes first, since it may refuse the memory that it is given.
        let unique = |settings: &Settings| unique_positions(position, depth, settings);
        let unique =
            self.unique.then(|| with_bar(console, "positions", settings, unique)).transpose()?;

        let unique_seconds = start.elapsed().as_secs_f64();

        let mut job = Job::new(*position, depth);
        (job.divide, job.stats) = (self.divide, self.stats);
        (job.shard, job.checkpoint) = (self.shard, self.checkpoint.clone());
        let mut report = self.board.count(&job, settings, console)?;
        report.unique = unique;
        report.seconds += unique_seconds;
        Ok(report)
    }
}
