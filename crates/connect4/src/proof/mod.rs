//! What the solver is told about Connect Four.

mod follow_up;
mod node;
mod order;

use plyworks_search::solver::{Bounds, Candidates, Knowledge, Solver};
use plyworks_search::{Game, Player};

use crate::bits::Bits;
use crate::game::{NARROW_USUAL, USUAL};
use crate::layout::Layout;
use crate::{Column, ConnectFour};
use follow_up::FollowUp;
use node::Node;

/// A solver whose table may grow to `bytes`, for positions on the board of `game`.
///
/// # Panics
///
/// The solver panics if it is given a position on a board of another size.
pub fn solver(game: &ConnectFour, bytes: usize) -> Solver<ConnectFour> {
    let layout = game.layout;
    match layout.in_one_word() {
        _ if layout == USUAL => Solver::new(Proofs(Usual), bytes),
        Some(narrow) => Solver::new(Proofs(narrow), bytes),
        None => Solver::new(Proofs(layout), bytes),
    }
}

/// Where the layout comes from. That of the usual board is a constant, and so is every shift.
trait Shape: Send + Sync + 'static {
    type Bits: Bits;

    fn layout(&self) -> &Layout<Self::Bits>;
}

struct Usual;

impl Shape for Usual {
    type Bits = u64;

    #[inline(always)]
    fn layout(&self) -> &Layout<u64> {
        &NARROW_USUAL
    }
}

impl<B: Bits> Shape for Layout<B> {
    type Bits = B;

    #[inline(always)]
    fn layout(&self) -> &Self {
        self
    }
}

struct Proofs<S>(S);

impl<S: Shape> Knowledge<ConnectFour> for Proofs<S> {
    type Node = Node<S::Bits>;

    const LOOKS_AHEAD: bool = true;

    fn node(&self, game: &ConnectFour, attacker: Player) -> Self::Node {
        let layout = self.0.layout();
        assert_eq!(layout.board.into(), game.layout.board, "the solver is for another size");
        let [own, other] = [game.own, game.other()].map(Bits::narrowed);
        Node::new(layout, own, other, game.to_move() == attacker)
    }

    #[inline(always)]
    fn after(&self, node: &Self::Node, column: Column) -> Self::Node {
        let layout = self.0.layout();
        node.after(layout, layout.playable(node.occupied) & layout.column(column.index()))
    }

    #[inline(always)]
    fn is_attackers_turn(&self, node: &Self::Node) -> bool {
        node.is_attackers_turn
    }

    #[inline(always)]
    fn key(&self, node: &Self::Node) -> u128 {
        node.key(self.0.layout())
    }

    #[inline(always)]
    fn examine(&self, node: &Self::Node, within: u32, moves: &mut Candidates<Column>) -> Bounds {
        let (layout, attacks) = (self.0.layout(), node.is_attackers_turn);
        if (node.mover.threats & layout.playable(node.occupied)).any() {
            return if attacks { Bounds::exactly(1) } else { Bounds::NEVER };
        }
        let (soonest, attacker) = if attacks { (3, &node.mover) } else { (4, &node.other) };
        if node.is_trapped(layout) {
            return if attacks { Bounds::NEVER } else { Bounds::exactly(2) };
        }
        if soonest > node.empties || !attacker.room.any() {
            return Bounds::NEVER;
        }
        // The attacker wins in 3, 5, … plies on its own turn, and in 4, 6, … on the defender's.
        match (attacks, within) {
            _ if soonest > within => Bounds::at_least(soonest),
            // So near the limit, looking is quicker than listing.
            (true, ..5) if node.can_trap(layout) => Bounds::exactly(3),
            (true, ..5) => Bounds::at_least(5),
            (false, ..6) if node.can_avoid_traps(layout) => Bounds::at_least(6),
            (false, ..6) => Bounds::exactly(4),
            _ => list_moves(layout, node, within, moves),
        }
    }

    fn longest(&self, game: &ConnectFour) -> Option<u32> {
        Some((game.layout.board ^ game.occupied).count())
    }
}

/// Lists the safe moves, unless one of them settles the question.
#[inline(always)]
fn list_moves<B: Bits>(
    layout: &Layout<B>,
    node: &Node<B>,
    within: u32,
    moves: &mut Candidates<Column>,
) -> Bounds {
    let (safe, attacks) = (node.safe_squares(layout), node.is_attackers_turn);
    // A trap is the only win in three plies, and the loop will find any.
    let mut bounds = Bounds::at_least(if attacks { 5 } else { 4 });
    for square in safe.squares() {
        let next = node.after(layout, square);
        if next.is_trapped(layout) {
            return if attacks { Bounds::exactly(3) } else { Bounds::NEVER };
        }
        match (follow_up::of_waiting_player(layout, &next), attacks) {
            (FollowUp::Holds | FollowUp::WinsWithin(_), false) => return Bounds::NEVER,
            (FollowUp::WinsWithin(plies), true) if plies < within => {
                return Bounds::at_most(plies + 1);
            }
            (FollowUp::WinsWithin(plies), true) => bounds = bounds.and(Bounds::at_most(plies + 1)),
            _ => {}
        }
        let column = layout.column_index(square);
        let promise =
            if safe.has_several() { order::promise(layout, node, &next, column) } else { 0 };
        moves.add(Column(column as u8), promise);
    }
    bounds
}
