//! Which squares to try first. These are guesses, and a wrong one costs only time.

use super::node::Node;
use super::set::Set;
use super::shortfall::{Shortfalls, Weighed};

/// What a line through a square adds to its promise, if it lacks two, three or four marks. Each
/// further mark halves that. They were tuned for the fewest nodes on boards of 8×4 and 9×4.
struct Weights {
    attack: [i32; 3],
    defence: [i32; 3],
}

/// The attacker makes new threats rather than use them up, and hardly looks at the defender's lines.
const FOR_ATTACKER: Weights = Weights { attack: [320, 384, 32], defence: [32, 16, 32] };
/// The defender does best to gain time with threats.
const FOR_DEFENDER: Weights = Weights { attack: [160, 56, 24], defence: [320, 104, 32] };

pub struct Order<const L: usize>([Weighed<L>; 2]);

impl<const L: usize> Order<L> {
    #[inline(always)]
    pub fn new<const S: usize>(shortfalls: &Shortfalls<L>, node: &Node<S, L>) -> Self {
        let weights = if node.is_attackers_turn { FOR_ATTACKER } else { FOR_DEFENDER };
        let weight = |of: [i32; 3], marks: usize| of[marks.min(4) - 2] >> marks.saturating_sub(4);
        Self([
            shortfalls.weigh(node.attack, |marks| weight(weights.attack, marks)),
            shortfalls.weigh(node.defence, |marks| weight(weights.defence, marks)),
        ])
    }

    /// The promise of the square on which these lines cross.
    #[inline(always)]
    pub fn promise(&self, lines: Set<L>) -> i32 {
        self.0[0].among(lines) + self.0[1].among(lines)
    }
}
