//! What a front end lends to a request.

use anyhow::Result;
use plyworks_cache::Cache;
use plyworks_lab::AnyGame;
use plyworks_registry::{Registry, Start};
use plyworks_search::Watch;

use crate::Interrupted;

/// The surroundings in which a request is answered.
#[derive(Clone)]
pub struct Context<'a> {
    pub games: &'a Registry,
    /// Stops the work, and counts its progress.
    pub watch: Watch,
    /// Takes each warning as it arises, which may be long before the answer.
    pub on_warning: &'a (dyn Fn(&str) + Sync),
    /// Where tables are kept between runs.
    pub tables: Cache,
}

impl<'a> Context<'a> {
    /// With a watch of its own, and no folder for tables.
    pub fn new(games: &'a Registry, on_warning: &'a (dyn Fn(&str) + Sync)) -> Self {
        Self { games, watch: Watch::new(), on_warning, tables: Cache::default() }
    }

    pub fn warn(&self, warning: impl ToString) {
        (self.on_warning)(&warning.to_string());
    }

    /// For work that has no answer unless it is finished: an error once the watch is stopped.
    pub(crate) fn check_watch(&self) -> Result<(), Interrupted> {
        if self.watch.is_stopped() { Err(Interrupted) } else { Ok(()) }
    }

    /// The same context, for a part of the work that is not counted as progress.
    pub(crate) fn part(&self) -> Self {
        Self { watch: self.watch.part(), ..self.clone() }
    }

    /// Sets a game up, and warns of whatever had to be repaired.
    pub(crate) fn open(&self, name: &str, start: &Start) -> Result<AnyGame> {
        let position = self.games.open(name, start)?;
        position.warnings().iter().for_each(|warning| self.warn(warning));
        Ok(position.into())
    }
}
