//! `perft --game`: any game but chess, through the search crate's plain count.

use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_chess_perft::{Error, Settings};
use plyworks_lab::{AnyGame, Setup};
use plyworks_search::{Limits, Stop, Watch};

use super::show::{self, Row};
use crate::commands::chess::PositionArgs;
use crate::console::{self, Console};
use crate::output::TableFormat;

pub struct GameCount {
    pub game: AnyGame,
    pub divide: bool,
    pub unique: bool,
    pub settings: Settings,
}

pub fn open(name: &str, position: &PositionArgs) -> Result<AnyGame> {
    let mut setup = Setup::default();
    setup.position.clone_from(&position.fen);
    setup.moves = position.moves.clone().unwrap_or_default();
    setup.chess960 = position.chess960;
    let game = AnyGame::open(name, &setup)?;
    game.warnings().iter().for_each(console::warning);
    Ok(game)
}

impl GameCount {
    pub fn run(
        &self,
        depths: RangeInclusive<u32>,
        format: TableFormat,
        console: &Console,
    ) -> Result<Status> {
        let count = |depth| console.with_progress("positions", |watch| self.count(depth, watch));
        if depths.start() == depths.end() {
            show::single(console, format, &count(*depths.end())?)
        } else {
            show::range(console, format, depths.map(count))
        }
    }

    fn count(&self, depth: u32, watch: &Watch) -> Result<Row> {
        let start = Instant::now();
        let paths =
            |game: &AnyGame, depth| self.within_limits(watch, |limits| game.perft(depth, limits));
        let mut row = Row { depth, ..Row::default() };
        if self.divide && depth > 0 {
            let mut divide = Vec::new();
            for mv in self.game.moves() {
                let mut next = self.game.clone();
                next.play(&mv.code)?;
                divide.push((mv.code, paths(&next, depth - 1)?));
            }
            row.nodes = divide.iter().map(|(_, nodes)| nodes).sum();
            row.divide = Some(divide);
        } else {
            row.nodes = paths(&self.game, depth)?;
            row.divide = self.divide.then(Vec::new);
        }
        if self.unique {
            row.unique = Some(
                self.within_limits(watch, |limits| self.game.distinct_positions(depth, limits))?,
            );
        }
        Ok(Row { seconds: start.elapsed().as_secs_f64(), ..row })
    }

    /// Makes one count, in the time that is left.
    fn within_limits(
        &self,
        watch: &Watch,
        count: impl FnOnce(&Limits) -> Result<u64, Stop>,
    ) -> Result<u128, Error> {
        let mut limits = Limits::default();
        limits.time =
            self.settings.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        limits.memory = self.settings.memory;
        limits.watch = watch.clone();
        Ok(count(&limits)?.into())
    }
}
