//! `perft --game`: any game but chess, through the search crate's plain count.

use anyhow::Result;
use plyworks_chess_perft::{Error, Settings};
use plyworks_lab::{AnyGame, LabError, Setup};
use plyworks_search::{Limits, Stop};
use web_time::Instant;

use super::Row;
use crate::Context;
use crate::chess::PositionArgs;

pub struct GameCount {
    pub game: AnyGame,
    pub divide: bool,
    pub unique: bool,
}

pub fn open(context: &Context, name: &str, position: &PositionArgs) -> Result<AnyGame> {
    let mut setup = Setup::default();
    setup.position.clone_from(&position.fen);
    setup.moves = position.moves.clone().unwrap_or_default();
    setup.chess960 = position.chess960;
    context.open(name, &(&setup).into())
}

impl GameCount {
    pub fn row(&self, depth: u32, settings: &Settings) -> Result<Row> {
        let start = Instant::now();
        let paths =
            |game: &AnyGame, depth| within(settings, |limits| game.count_paths(depth, limits));
        let mut row = Row { depth, ..Row::default() };
        if self.divide && depth > 0 {
            let mut divide = Vec::new();
            for mv in self.game.moves() {
                let next = self.game.after(&mv)?;
                divide.push((mv.code, paths(&next, depth - 1)?));
            }
            row.nodes = divide.iter().map(|(_, nodes)| nodes).sum();
            row.divide = Some(divide);
        } else {
            row.nodes = paths(&self.game, depth)?;
            row.divide = self.divide.then(Vec::new);
        }
        if self.unique {
            row.unique = Some(within(settings, |limits| self.game.count_positions(depth, limits))?);
        }
        Ok(Row { seconds: start.elapsed().as_secs_f64(), ..row })
    }
}

/// Makes one count, in the time that is left.
fn within(
    settings: &Settings,
    count: impl FnOnce(&Limits) -> Result<Result<u64, Stop>, LabError>,
) -> Result<u128> {
    let mut limits = Limits::default();
    limits.time = settings.deadline.map(|end| end.saturating_duration_since(Instant::now()));
    (limits.memory, limits.watch) = (settings.memory, settings.watch.clone());
    Ok(count(&limits)?.map_err(Error::from)?.into())
}
