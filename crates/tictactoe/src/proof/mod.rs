//! What the solver is told about m,n,k games.
//!
//! | File | Proves |
//! |---|---|
//! | `node.rs` | that some squares are dead, and some are twins |
//! | `threats.rs` | which replies are forced |
//! | `chain.rs` | a win by one forcing move after another |
//! | `potential.rs` | a draw by the bound of Erdős and Selfridge |
//! | `pairing.rs` | a draw by pairing, or the zone outside which there is one |
//! | `examination.rs` | what follows from them all, and which moves are left |

mod chain;
mod examination;
mod geometry;
mod node;
mod order;
mod pairing;
mod potential;
mod set;
mod shortfall;
#[cfg(test)]
mod tests;
mod threats;

use plyworks_search::solver::{Bounds, Candidates, Knowledge, Plain, Solver};
use plyworks_search::{Game, Player};

use crate::WinsFirst;
use crate::mnk::{Mnk, Point, Rules};
use geometry::Geometry;
use node::Node;

/// A solver whose table may grow to `bytes`, for positions under these rules only.
///
/// It has the proofs for boards of up to 448 squares and 1,536 lines, as any game on 20×20 is.
/// They assume that a mark never hurts its owner, so where a line may be too long it goes without.
///
/// # Panics
///
/// The solver may panic if it is given a position under other rules.
pub fn solver(rules: Rules, bytes: usize) -> Solver<Mnk> {
    fn with<const S: usize, const L: usize>(rules: Rules, bytes: usize) -> Option<Solver<Mnk>> {
        let geometry = Geometry::<S, L>::new(rules).filter(|_| !rules.is_exact())?;
        Some(Solver::new(geometry, bytes))
    }
    with::<1, 1>(rules, bytes)
        .or_else(|| with::<2, 4>(rules, bytes))
        .or_else(|| with::<7, 24>(rules, bytes))
        .unwrap_or_else(|| Solver::new(Plain::new(WinsFirst), bytes))
}

impl<const S: usize, const L: usize> Knowledge<Mnk> for Geometry<S, L> {
    type Node = Node<S, L>;

    fn node(&self, game: &Mnk, attacker: Player) -> Self::Node {
        assert_eq!(game.rules(), self.rules, "the solver is for other rules");
        Node::new(self, game, attacker)
    }

    #[inline(always)]
    fn after(&self, node: &Self::Node, point: Point) -> Self::Node {
        node.after(self, self.index(point))
    }

    #[inline(always)]
    fn is_attackers_turn(&self, node: &Self::Node) -> bool {
        node.is_attackers_turn
    }

    #[inline(always)]
    fn key(&self, node: &Self::Node) -> u128 {
        node.key(self)
    }

    #[inline(always)]
    fn examine(&self, node: &Self::Node, within: u32, moves: &mut Candidates<Point>) -> Bounds {
        examination::examine(self, node, within, |square, promise| {
            moves.add(self.points[square], promise);
        })
    }

    fn longest(&self, game: &Mnk) -> Option<u32> {
        Some(game.moves().count() as u32)
    }
}
