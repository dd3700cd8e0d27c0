//! What the solver is told, so that its results hold under both rules for a draw.

use std::sync::Arc;

use itertools::Itertools;
use plyworks_search::Player;
use plyworks_search::solver::{Bounds, Candidates, Knowledge, Solver, wide_key};

use crate::game::MOST_QUIET_PLIES;
use crate::position::Position;
use crate::{Checkers, Move};

/// A solver for checkers, whose table may grow to `bytes`.
pub fn solver(bytes: usize) -> Solver<Checkers> {
    Solver::new(Proof, bytes)
}

struct Proof;

struct Node {
    position: Position,
    attacker: Player,
    quiet_plies: u32,
    /// The positions that the game has seen twice already, and that would draw it. No other
    /// repetition matters, because a shortest win passes through no position twice.
    seen_twice: Option<Arc<[Position]>>,
}

impl Knowledge<Checkers> for Proof {
    type Node = Node;

    fn node(&self, game: &Checkers, attacker: Player) -> Node {
        let seen_twice: Arc<[_]> = game.repeatable().copied().duplicates().collect();
        let seen_twice = Some(seen_twice).filter(|positions| !positions.is_empty());
        Node { position: game.position, attacker, quiet_plies: game.quiet_plies, seen_twice }
    }

    #[inline(always)]
    fn after(&self, node: &Node, mv: Move) -> Node {
        let (quiet_plies, seen_twice) = match node.position.is_reversible(mv) {
            true => (node.quiet_plies + 1, node.seen_twice.clone()),
            false => (0, None),
        };
        Node { position: node.position.after(mv), attacker: node.attacker, quiet_plies, seen_twice }
    }

    #[inline(always)]
    fn is_attackers_turn(&self, node: &Node) -> bool {
        node.position.to_move == node.attacker
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u128 {
        let state = u128::from(node.quiet_plies) << 1 | node.attacker.index() as u128;
        let key = wide_key(&(node.position.packed() << 8 | state));
        node.seen_twice.as_ref().map_or(key, |positions| wide_key(&(key, positions)))
    }

    #[inline(always)]
    fn examine(&self, node: &Node, within: u32, moves: &mut Candidates<Move>) -> Bounds {
        let (position, is_attackers_turn) = (&node.position, self.is_attackers_turn(node));
        if !position.has_move() {
            return if is_attackers_turn { Bounds::NEVER } else { Bounds::exactly(0) };
        }
        let is_repeated = node.seen_twice.as_ref().is_some_and(|seen| seen.contains(position));
        if is_repeated || node.quiet_plies >= MOST_QUIET_PLIES {
            return Bounds::NEVER;
        }
        // A game is won only by the winner's own move.
        let soonest = if is_attackers_turn { 1 } else { 2 };
        if soonest <= within {
            position.moves().for_each(|mv| moves.add(mv, ordering_score(position, mv)));
        }
        Bounds::at_least(soonest)
    }
}

/// Material, less what the reply takes back; and then the fewest replies.
#[inline(always)]
fn ordering_score(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let gain = mv.victims().count_ones() as i32 - i32::from(next.jumpers() != 0);
    32 * gain + 8 * i32::from(position.crowns(mv)) - next.moves().count() as i32
}
