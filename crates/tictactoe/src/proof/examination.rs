//! Tries the proofs on a position, the cheapest first, and lists the moves that they leave open.

use plyworks_search::solver::Bounds;

use super::geometry::Geometry;
use super::node::Node;
use super::order::Order;
use super::potential::Potential;
use super::set::Set;
use super::shortfall::Shortfalls;
use super::threats::Threats;
use super::{chain, pairing};

/// With more potential than this, a pairing is so rare that looking for one does not pay.
const MOST_POTENTIAL_TO_PAIR: i32 = 5;

/// What is known of the attacker's win. `add` is given each square to search, with its promise.
#[inline(always)]
pub fn examine<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    node: &Node<S, L>,
    within: u32,
    mut add: impl FnMut(usize, i32),
) -> Bounds {
    let attacks = node.is_attackers_turn;
    let mover_wins = |bounds| if attacks { bounds } else { Bounds::NEVER };
    let mover_loses = |bounds| if attacks { Bounds::NEVER } else { bounds };
    if node.attack.is_empty() || node.lets_defender_steal() {
        return Bounds::NEVER;
    }

    let shortfalls = Shortfalls::of(geometry, node);
    let (own_lines, other_lines) = node.lines_from_movers_side();
    let own = Threats::of(geometry, &shortfalls, own_lines, node.free);
    let other = Threats::of(geometry, &shortfalls, other_lines, node.free);
    if !own.wins.is_empty() {
        return mover_wins(Bounds::exactly(1));
    } else if other.wins.has_several() {
        return mover_loses(Bounds::exactly(2));
    } else if let Some(block) = other.wins.first() {
        add(block, 0);
        return Bounds::at_least(3);
    } else if own.against_forks.is_some() {
        return mover_wins(Bounds::exactly(3));
    }
    let mut squares = other.against_forks.map_or(node.free, |spoilers| spoilers | own.forcing);
    if other.against_forks.is_some() && squares.is_empty() {
        return mover_loses(Bounds::exactly(4));
    }

    let marks = shortfalls.least(node.attack);
    let soonest = if attacks { (2 * marks - 1).max(5) } else { (2 * marks).max(4) };
    if soonest > node.free.len() {
        return Bounds::NEVER;
    } else if soonest > within {
        return Bounds::at_least(soonest);
    }
    if let Some(plies) = chain::win(geometry, node, own.forcing)
        && (plies <= within || !attacks)
    {
        return mover_wins(Bounds::at_most(plies));
    }

    let potential = Potential::of(&shortfalls, node.attack);
    if !attacks && potential.is_below(1) {
        return Bounds::NEVER;
    } else if attacks && potential.is_below(MOST_POTENTIAL_TO_PAIR) {
        squares = squares & pairing::zone(geometry, node.attack, node.free);
        if potential.is_below(1) {
            let is_enough = |&square: &usize| potential.reaches_one(geometry.lines_through[square]);
            squares = squares.filter(is_enough).collect();
        }
    }

    let order = Order::new(&shortfalls, node);
    for square in undominated(geometry, node, squares) {
        add(square, order.promise(geometry.lines_through[square]));
    }
    // An attacker who is left without a move never wins.
    Bounds::at_least(soonest)
}

/// Leaves out each square whose open lines all pass through one other square, which is as good.
#[inline(always)]
pub fn undominated<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    node: &Node<S, L>,
    squares: Set<S>,
) -> Set<S> {
    let mut kept = squares;
    for square in squares {
        let others = kept - Set::of(square);
        let mut rivals = others;
        for line in geometry.lines_through[square] & (node.attack | node.defence) {
            rivals = rivals & geometry.lines[line];
            if rivals.is_empty() {
                break;
            }
        }
        if !rivals.is_empty() {
            kept = others;
        }
    }
    kept
}
