//! Which moves to try first. These are guesses, and a wrong one costs only time.

use super::node::Node;
use crate::bits::Bits;
use crate::layout::Layout;

/// For each threat that cannot be played yet, and so lasts.
const THREAT: i32 = 12;
/// On top of that, in the rows that fall to its owner when the board fills up.
const ON_OWN_ROWS: i32 = 32;
/// And again, if no threat of the opponent's lies below it.
const UNDERCUTS: i32 = 16;
/// Two threats, one on the other: blocking the lower opens the upper.
const STACKED: i32 = 40;
/// A move that leaves one reply has a small tree.
const FORCING: i32 = 40;
/// And each reply that does not lose at once makes it larger.
const REPLY: i32 = -12;
/// Playing under one's own threat lets the opponent block it.
const WASTED_THREAT: i32 = -120;
/// For each half column away from the middle.
const OFF_CENTRE: i32 = -4;
/// For each stone of the opponent's that dies, and against each empty square.
const KILLED: i32 = 2;

/// How good the stone in `column` looks, which leads from `node` to `next`.
#[inline(always)]
pub fn promise<B: Bits>(layout: &Layout<B>, node: &Node<B>, next: &Node<B>, column: u32) -> i32 {
    let count = |squares: B| squares.count() as i32;
    let playable = layout.playable(next.occupied);
    // A threat right above the opponent's never gets its turn.
    let threats = next.other.threats & !node.other.threats.forth(1);
    let (lasting, urgent) = (threats & !playable, threats & playable);
    let stacked = threats & threats.back(1);
    let own_rows =
        if next.empties.is_multiple_of(2) { layout.upper_rows } else { !layout.upper_rows };
    let above_stone = (next.occupied ^ node.occupied).forth(1);
    let killed = node.other.room ^ next.mover.room;

    THREAT * count(lasting)
        + ON_OWN_ROWS * count(lasting & own_rows)
        + UNDERCUTS * count(lasting & own_rows & !layout.above(node.other.threats))
        + STACKED * i32::from(stacked.any())
        + FORCING * i32::from(urgent.any())
        + REPLY * count(next.safe_squares(layout))
        + WASTED_THREAT * i32::from((above_stone & node.mover.threats).any())
        + OFF_CENTRE * (2 * column + 1).abs_diff(layout.width) as i32
        + KILLED * (count(killed & node.other.stones) - count(killed & !next.occupied))
}
