//! The endgame tables, as the registry and the engine take them.

use plyworks_cache::Cache;
use plyworks_chess::{Chess, Move};
use plyworks_chess_endgame::{FEW_MEN, Tablebase};
use plyworks_registry::{Endgames, Request};
use plyworks_search::engine::Probe;
use plyworks_search::{Game, Report};

pub struct Tables;

impl Endgames<Chess> for Tables {
    fn look_up(&self, game: &Chess, request: &Request) -> Option<Report<Move>> {
        if game.outcome().is_some() {
            return None;
        }
        let length = request.line_length.unwrap_or(usize::MAX);
        Tablebase::shared(&request.tables).answer(game, length, &request.limits, request.threads)
    }

    fn advice(&self, game: &Chess, cache: &Cache) -> Option<String> {
        let ending = Tablebase::shared(cache).missing_for(game)?;
        let is_large = ending.men() > FEW_MEN;
        is_large
            .then(|| format!("`plyworks chess endgame {ending}` builds the table that it lacks"))
    }

    /// Without a folder the engine does without, so that its play does not depend on what else the
    /// process has been asked.
    fn probe(&self, cache: &Cache) -> Option<Box<Probe<Chess>>> {
        let tables = cache.has_folder().then(|| Tablebase::shared(cache))?;
        Some(Box::new(move |game| tables.foresee(game)))
    }
}
