//! The follow-up strategy, which proves many positions without a search.
//!
//! The waiting player answers each stone by playing on top of it, and so gets every second square of
//! each column, whatever the mover does. If the squares that are left hold no four, the mover cannot
//! win. (Allis calls the parts of this claimeven, baseinverse and aftereven.)
//!
//! ```text
//!  o o o o o o o     X is to move, and O can be sure of the squares marked o. Two columns begin
//!  x x x x x x x     with a single square (?): when X takes one, O takes the other.
//!  o o o o o o o
//!  x x x x x x x
//!  o o ? O ? o o
//!  x x O X X x x
//! ```

use super::node::Node;
use crate::bits::Bits;
use crate::layout::{Layout, starts};

/// What the waiting player achieves by following up.
pub enum FollowUp {
    Fails,
    /// The mover never gets a four.
    Holds,
    /// Nor can the mover stop the follower's four, which comes within so many plies.
    WinsWithin(u32),
}

#[inline(always)]
pub fn of_waiting_player<B: Bits>(layout: &Layout<B>, node: &Node<B>) -> FollowUp {
    let (empty, playable) = (layout.board ^ node.occupied, layout.playable(node.occupied));
    let threats = node.other.threats & !playable;
    let mut claimed = layout.upper_rows;
    if node.empties % 2 == 1 {
        // The follower would get the last square but one, so one column has to be counted from a
        // threat in the other rows instead of from its top.
        let threat = (threats & !claimed & !layout.above(threats)).lowest();
        if !threat.any() {
            return FollowUp::Fails;
        }
        claimed = claimed ^ layout.column(layout.column_index(threat));
    }
    // The game ends at a claimed threat, so nobody gets the squares above it.
    let in_play = empty & !layout.above(threats & claimed);
    let singles = playable & claimed;
    let followers = node.other.stones | in_play & claimed & !singles;
    let movers = node.mover.stones | in_play & !followers;

    let (mut followers_fours, mut movers_fours) = (B::NONE, starts(movers, 1));
    for &step in &layout.directions()[1..] {
        let own = starts(followers, step);
        // A four that lies right above one of the follower's comes too late.
        movers_fours = movers_fours | starts(movers, step) & !layout.above(own);
        followers_fours = followers_fours | own;
    }
    if movers_fours.any() {
        FollowUp::Fails
    } else if followers_fours.any() {
        FollowUp::WinsWithin(in_play.count())
    } else {
        FollowUp::Holds
    }
}
