//! Proves a win with an adviser, such as the engine, who proposes the attacker's moves.
//!
//! Every defence is still tried, so bad advice can make the proof fail, but never make it wrong.

use super::driver::Driver;
use super::table::Entry;
use super::{Bounds, Distance, Knowledge};
use crate::{Game, Player, Stop};

/// A position that the solver settles within so many nodes needs no advice.
const NODES_UNADVISED: u64 = 500;

/// Proposes a move that wins within so many plies.
pub type Adviser<'a, G> = &'a mut dyn FnMut(&G, u32) -> Option<<G as Game>::Move>;

impl<G: Game, K: Knowledge<G>> Driver<'_, G, K> {
    /// Whether the advice leads to a win `within` so many plies. What is proved stays in the table,
    /// so a proof that meets a limit can be taken up again.
    pub fn proves(
        &mut self,
        game: &G,
        attacker: Player,
        within: Distance,
        adviser: Adviser<G>,
    ) -> Result<bool, Stop> {
        let (mut root, nodes_before) = (self.root(game, attacker), self.runner.counts.nodes);
        if let Some(wins) = self.wins(&mut root, within, NODES_UNADVISED)? {
            return Ok(wins);
        }
        let plies = within.to_bits() as u32;
        let moves: Vec<_> = match game.to_move() == attacker {
            true => adviser(game, plies).into_iter().collect(),
            false => game.moves().into_iter().collect(),
        };
        for &mv in &moves {
            let mut next = game.clone();
            next.play(mv);
            if !self.proves(&next, attacker, within.nearer(), adviser)? {
                return Ok(false);
            }
        }
        let Some(node) = root.node.filter(|_| !moves.is_empty()) else { return Ok(false) };
        let address = self.knowledge.key(&node).into();
        let known = self.runner.table.get::<Bounds>(address);
        let entry = Entry { bounds: known.bounds.and(Bounds::at_most(plies)), ..known };
        self.runner.table.put(address, entry, self.runner.counts.nodes - nodes_before);
        Ok(true)
    }
}
