//! What the solver is told about Nim. It is not told the theorem, which its tests use.

use plyworks_search::solver::{Bounds, Candidates, Knowledge, Solver};
use plyworks_search::{Game, Outcome, Player};

use crate::{Nim, Take};

/// A solver for Nim, whose table may grow to `bytes`.
///
/// The same heaps come up after few moves and after many. The table holds what is proven about them,
/// whatever the ply, so each is solved once.
pub fn solver(bytes: usize) -> Solver<Nim> {
    Solver::new(Heaps, bytes)
}

struct Heaps;

impl Knowledge<Nim> for Heaps {
    /// The position, and the attacker.
    type Node = (Nim, Player);

    const LOOKS_AHEAD: bool = true;

    fn node(&self, nim: &Nim, attacker: Player) -> Self::Node {
        (*nim, attacker)
    }

    fn after(&self, &(mut nim, attacker): &Self::Node, take: Take) -> Self::Node {
        nim.play(take);
        (nim, attacker)
    }

    fn is_attackers_turn(&self, (nim, attacker): &Self::Node) -> bool {
        nim.to_move == *attacker
    }

    /// The rules are part of it, since one solver may be given games of several kinds.
    fn key(&self, node @ (nim, _): &Self::Node) -> u128 {
        let flags = u128::from(self.is_attackers_turn(node)) << 1 | u128::from(nim.is_misere);
        let bytes = nim.sorted_heaps().into_iter().chain([nim.most_taken]);
        bytes.fold(flags, |key, byte| key << 8 | u128::from(byte))
    }

    fn examine(
        &self,
        node @ (nim, _): &Self::Node,
        _: u32,
        moves: &mut Candidates<Take>,
    ) -> Bounds {
        if let Some(outcome) = nim.outcome() {
            let has_won = (outcome == Outcome::Win) == self.is_attackers_turn(node);
            return if has_won { Bounds::exactly(0) } else { Bounds::NEVER };
        }
        // Taking many leaves a small tree, whose results then help with the larger ones.
        nim.takes().for_each(|take| moves.add(take, take.count.into()));
        Bounds::at_least(1)
    }

    fn longest(&self, nim: &Nim) -> Option<u32> {
        Some(nim.objects())
    }
}
