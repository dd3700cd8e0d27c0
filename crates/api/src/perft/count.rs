//! `perft DEPTH`.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use plyworks_chess::Position;
use plyworks_chess_perft::{Error, Job, MAX_DEPTH, Report, Settings, Shard, unique_positions};
use plyworks_search::Stop;
use serde::Serialize;
use web_time::Instant;

use super::boards::Board;
use super::counting::{CountingArgs, stage};
use super::game::{self, GameCount};
use super::{Range, Row, Stages};
use crate::chess::PositionArgs;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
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
    #[arg(long, conflicts_with = "shard")]
    unique: bool,

    /// The board representation to count with
    #[arg(long, value_enum, default_value_t)]
    board: Board,

    /// Count only part I of N; `perft merge` adds up the parts' JSON
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    counting: CountingArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// One count in chess. Its JSON has all that `perft merge` needs.
    Chess(Report),
    /// One count in another game.
    Game(Row),
    Range(Range),
    /// Its JSON has no `nodes`, so that no script or merge takes it for a finished count.
    Unfinished {
        at_least: u128,
        #[serde(skip)]
        stop: Stop,
    },
}

impl Answer {
    pub fn stop(&self) -> Option<Stop> {
        match self {
            Self::Chess(_) | Self::Game(_) => None,
            Self::Range(range) => range.stop,
            Self::Unfinished { stop, .. } => Some(*stop),
        }
    }

    pub fn status(&self) -> Status {
        self.stop().map_or(Status::Answered, Status::from)
    }
}

impl Request {
    /// The perft crate keeps its finished work in the `checkpoint`, and resumes from it.
    pub fn answer(
        &self,
        context: &Context,
        checkpoint: Option<&Path>,
        stages: Stages,
    ) -> Result<Answer> {
        let depths = self.depths.clone().context("give a depth")?;
        let (is_range, last) = (depths.start() != depths.end(), *depths.end());
        let is_split = checkpoint.is_some() || self.shard.is_some();
        ensure!(
            !(is_range && (is_split || self.divide)),
            "--divide, --checkpoint and --shard need one depth, not a range"
        );
        let settings = self.counting.settings(context);
        if !self.game.eq_ignore_ascii_case("chess") {
            ensure!(
                self.board == Board::Bitboard && !is_split && !self.stats,
                "--board, --stats, --checkpoint and --shard are for chess only"
            );
            let game = game::open(context, &self.game, &self.position)?;
            let count = GameCount { game, divide: self.divide, unique: self.unique };
            let row = |depth| stage(stages, "positions", &settings, |own| count.row(depth, own));
            return Ok(match is_range {
                true => Answer::Range(Range::collect(depths.map(row))?),
                false => Answer::Game(row(last)?),
            });
        }
        ensure!(
            self.board == Board::Bitboard || !(is_split || self.stats || self.unique),
            "--stats, --unique, --checkpoint and --shard need --board bitboard"
        );
        ensure!(last <= MAX_DEPTH, Error::TooDeep(last));

        let position = *self.position.game(context)?.position();
        let count = |depth| self.count(&self.job(position, depth, checkpoint), &settings, stages);
        if is_range {
            let rows = depths.map(|depth| Ok(Row::from(&count(depth)?)));
            return Ok(Answer::Range(Range::collect(rows)?));
        }
        match count(last) {
            Err(Error::Stopped { stop, at_least, .. }) => Ok(Answer::Unfinished { at_least, stop }),
            report => Ok(Answer::Chess(report?)),
        }
    }

    fn job(&self, position: Position, depth: u32, checkpoint: Option<&Path>) -> Job {
        let mut job = Job::new(position, depth);
        (job.divide, job.stats) = (self.divide, self.stats);
        (job.shard, job.checkpoint) = (self.shard, checkpoint.map(Path::to_owned));
        job
    }

    fn count(&self, job: &Job, settings: &Settings, stages: Stages) -> Result<Report, Error> {
        let start = Instant::now();
        // This comes first, since it may refuse the memory that it is given.
        let unique = |settings: &Settings| unique_positions(&job.position, job.depth, settings);
        let unique =
            self.unique.then(|| stage(stages, "positions", settings, unique)).transpose()?;
        let unique_seconds = start.elapsed().as_secs_f64();

        let mut report = self.board.count(job, settings, stages)?;
        report.unique = unique;
        report.seconds += unique_seconds;
        Ok(report)
    }
}
