//! What each of the engine's techniques is worth in chess, found by taking it away.

use plyworks_chess_engine::Bench;
use plyworks_search::engine::{Technique, Techniques};
use plyworks_search::{Limits, Watch};

use crate::{AnyGame, Duel, LabError, Setup, Tally};

/// The whole engine beside the engine without one technique.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Worth {
    /// The one that was switched off.
    pub technique: Technique,
    /// The nodes that the [`Bench`] takes with it.
    pub nodes_with: u64,
    /// The nodes that it takes without.
    pub nodes_without: u64,
    /// The whole engine's games against the other.
    pub tally: Tally,
}

impl Worth {
    /// Runs the benchmark to `depth`, and a match on the terms of `duel`, whose own players are not
    /// used. `None` if `watch` was stopped. Each game is counted on it.
    pub fn measure(
        technique: Technique,
        depth: u32,
        duel: &Duel,
        watch: &Watch,
    ) -> Result<Option<Self>, LabError> {
        let mut limits = Limits::default();
        (limits.depth, limits.watch) = (Some(depth), watch.part());
        let nodes = |techniques| Bench::run(techniques, &limits).nodes;
        let (nodes_with, nodes_without) =
            rayon::join(|| nodes(Techniques::ALL), || nodes(Techniques::ALL.without(technique)));

        let players = ["engine".parse()?, format!("engine:without={technique}").parse()?];
        let start = AnyGame::open("chess", &Setup::default())?;
        let tally =
            Duel { players, ..duel.clone() }.play(&start, &watch.part(), |_| watch.advance(1))?;
        Ok((!watch.is_stopped()).then_some(Self { technique, nodes_with, nodes_without, tally }))
    }
}
