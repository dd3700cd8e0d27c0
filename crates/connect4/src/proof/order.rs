//! Which moves to try first. These are guesses, and a wrong one costs only time.

use super::node::Node;
use crate::bits::Bits;
use crate::layout::Layout;

const THREAT: i32 = 16;

#[inline(always)]
pub fn promise<B: Bits>(layout: &Layout<B>, node: &Node<B>, next: &Node<B>, column: u32) -> i32 {
    let threats = next.other.threats & !node.other.threats.forth(1);
    THREAT * threats.count() as i32 - (2 * column + 1).abs_diff(layout.width) as i32
}
