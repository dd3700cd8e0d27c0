//! The parts of a definition that depend on the game's type.

use plyworks_search::count::{self, Census};
use plyworks_search::{Keyed, Limits, Notation, Stop};

use crate::methods::AnyHints;
use crate::{Algorithm, Arbiter, Error, GameInfo, Methods, Presentation, Start};

type Open<G> = dyn Fn(&Start, &mut Vec<String>) -> Result<G, Error> + Send + Sync;
/// Takes the plies and a seed.
pub type FairOpening<G> = fn(&G, u32, u64) -> Option<Vec<<G as plyworks_search::Game>::Move>>;

pub struct Parts<G: Notation + Keyed> {
    pub open: Box<Open<G>>,
    pub methods: Methods<G>,
    /// Gives the methods margins, if the game is scored.
    pub add_margins: fn(Methods<G>, AnyHints<G>) -> Methods<G>,
    pub presentation: Box<dyn Presentation<G>>,
    pub arbiter: Box<dyn Arbiter<G>>,
    pub canonical_key: Option<fn(&G) -> G::Key>,
    pub census: TakeCensus<G>,
    pub is_too_large: fn(&G) -> bool,
    pub has_chance: fn(&G) -> bool,
    pub has_tuples: fn(&G) -> bool,
    pub opening_plies: fn(&G) -> u32,
    pub fair_opening: FairOpening<G>,
}

impl<G: Notation + Keyed + 'static> Parts<G> {
    pub fn new(open: Box<Open<G>>) -> Self {
        Self {
            open,
            methods: Methods::new(),
            add_margins: |methods, _| methods,
            presentation: Box::new(()),
            arbiter: Box::new(()),
            canonical_key: None,
            census: unless_site(count::census),
            is_too_large: |_| false,
            has_chance: |_| false,
            has_tuples: |_| false,
            opening_plies: |_| 0,
            fair_opening: |_, _, _| None,
        }
    }

    /// `general`, made to fit this size of the game.
    pub fn info(&self, general: &GameInfo, game: &G) -> GameInfo {
        let mut info = general.clone();
        (info.is_vast, info.has_chance) = ((self.is_too_large)(game), (self.has_chance)(game));
        info.opening_plies = (self.opening_plies)(game);
        if (self.has_tuples)(game) {
            info.algorithms = vec![Algorithm::Maxn];
        } else if info.has_chance {
            info.algorithms.retain(|&algorithm| algorithm == Algorithm::Expectiminimax);
        }
        info
    }
}

type TakeCensus<G> = fn(&G, &Limits) -> Result<Census, Stop>;

/// The static site's page asks for no census, so there none is compiled for each game.
pub fn unless_site<G>(census: TakeCensus<G>) -> TakeCensus<G> {
    if cfg!(feature = "site") { |_, _| Err(Stop::Memory) } else { census }
}
