//! What one of the engine's techniques is worth, found by taking it away.

use plyworks_search::Watch;
use plyworks_search::engine::{Technique, Techniques};

use crate::{AnyGame, LabError, Match, Tally};

/// The whole engine beside the engine without one technique.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ablation {
    /// The one that was switched off.
    pub technique: Technique,
    /// The nodes that a benchmark takes with it.
    pub nodes_with: u64,
    /// The nodes that it takes without.
    pub nodes_without: u64,
    /// The whole engine's games against the other.
    pub tally: Tally,
}

impl Ablation {
    /// `nodes` runs the benchmark. The match is played on these `terms`, with players of its own.
    pub(crate) fn of(
        technique: Technique,
        start: &AnyGame,
        nodes: &(dyn Fn(Techniques) -> u64 + Sync),
        terms: &Match,
        watch: &Watch,
    ) -> Result<Option<Self>, LabError> {
        let (nodes_with, nodes_without) =
            rayon::join(|| nodes(Techniques::ALL), || nodes(Techniques::ALL.without(technique)));

        let players = ["engine".parse()?, format!("engine:without={technique}").parse()?];
        let tally =
            Match { players, ..terms.clone() }.play(start, &watch.part(), |_| watch.advance(1))?;
        Ok((!watch.is_stopped()).then_some(Self { technique, nodes_with, nodes_without, tally }))
    }
}
