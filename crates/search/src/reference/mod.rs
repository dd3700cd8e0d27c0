//! The algorithms as the books print them, to read, copy and change.
//!
//! Each is one short function in a file of its own, and each file compiles unchanged in any crate
//! that depends on this one. A function returns the position's value and the best move.
//!
//! ```
//! use plyworks_search::Notation;
//! use plyworks_search::reference::{minimax, utility};
//! use plyworks_search::tree::{Tree, Values};
//!
//! let mut game = "[[3,12,8],[2,4,6],[14,5,2]]".parse::<Tree>()?.game()?;
//! let (value, best_move) = minimax(&mut game, &utility(Values));
//! assert_eq!(value, 3.0);
//! assert_eq!(best_move.map(|mv| game.move_name(mv)).as_deref(), Some("1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! MAX is [`Player::First`], and a *utility* is any function that says what a position is worth to
//! MAX. Turns need not alternate. Among equally good moves the first is chosen.
//!
//! These functions have no limits and count nothing. [`record`](crate::record) counts and draws
//! them, or a copy that you have changed. Their twins in [`textbook`](crate::textbook) and
//! [`chance`](crate::chance) visit the same nodes in the same order, within limits.

mod alpha_beta;
mod depth_limited;
mod expectiminimax;
mod minimax;
mod negamax;

pub use alpha_beta::alpha_beta;
pub use depth_limited::depth_limited;
pub use expectiminimax::expectiminimax;
pub use minimax::minimax;
pub use negamax::negamax;

use crate::{Evaluation, Game, Player, Score};

/// An [`Evaluation`] as a utility: its result for a finished game and its estimate for any other,
/// both as MAX sees them.
///
/// `utility(Outcomes)` gives +1, 0 or −1 in any game, and `utility(Values)` the numbers in a typed
/// tree. The evaluation is not told of the moves, so it must not be one that keeps a running total.
///
/// # Panics
///
/// The function panics at a position that the evaluation [refuses](Evaluation::refusal), such as a
/// leaf typed as `?`. The searches here have no other way to fail.
pub fn utility<G: Game>(evaluation: impl Evaluation<G>) -> impl Fn(&G) -> f64 {
    move |game| {
        if let Some(why) = evaluation.refusal(game) {
            panic!("{why}");
        }
        let score = match game.outcome() {
            Some(outcome) => evaluation.result(game, outcome),
            None => evaluation.clone().estimate(game),
        };
        (if game.to_move() == Player::First { score } else { -score }).to_f64()
    }
}
