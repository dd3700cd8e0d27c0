//! The solver for games that are scored: it finds the exact margin, which is the final lead of the
//! player to move when both sides play for the most.
//!
//! Each of its searches is alpha-beta with a null window, and answers one question: can the player
//! to move reach this *target*? The answers close in on the margin, as in MTD(f). It has the table
//! and the threads of the [solver for outcomes](super), and a game supplies [`Knowledge`].
//!
//! ```
//! use plyworks_search::solver::margin::{Plain, Solver};
//! use plyworks_search::{Game, Keyed, Limits, Outcome, Player, Scored};
//!
//! const COINS: [i32; 4] = [8, 15, 3, 7];
//!
//! /// The players take turns to take a coin from either end of a row.
//! #[derive(Clone, Copy)]
//! struct Row { left: usize, right: usize, lead: i32, turn: Player }
//!
//! impl Game for Row {
//!     type Move = usize;
//!     type Moves = [usize; 2];
//!     type Undo = Self;
//!     fn to_move(&self) -> Player { self.turn }
//!     fn moves(&self) -> [usize; 2] { [self.left, self.right - 1] }
//!     fn play(&mut self, coin: usize) -> Self {
//!         let before = *self;
//!         if coin == self.left { self.left += 1 } else { self.right -= 1 }
//!         (self.lead, self.turn) = (-self.lead - COINS[coin], !self.turn);
//!         before
//!     }
//!     fn undo(&mut self, before: Self) { *self = before }
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.left == self.right).then(|| Outcome::of_margin(self.lead))
//!     }
//! }
//! impl Keyed for Row {
//!     type Key = (usize, usize, i32);
//!     fn key(&self) -> Self::Key { (self.left, self.right, self.lead) }
//! }
//! impl Scored for Row {
//!     fn margin(&self) -> i32 { self.lead }
//! }
//!
//! let row = Row { left: 0, right: 4, lead: 0, turn: Player::First };
//! let report = Solver::new(Plain::new(()), 1 << 20).solve(&row, &Limits::default());
//! assert_eq!((report.margin, report.best_move()), (Some(7 + 15 - 8 - 3), Some(&3)));
//! ```

mod bounds;
mod cache;
mod driver;
mod knowledge;
mod lookahead;
mod plain;
mod search;

pub use bounds::Bounds;
use driver::Driver;
pub use knowledge::{Knowledge, POINT, Subtree};
#[doc(hidden)]
pub use lookahead::Lookahead;
pub use plain::Plain;

use super::Resources;
use crate::{Goal, Limits, Outcome, Report, Scored};

/// Proves by how much positions of `G` are won. What it learns from one position helps with the next.
pub struct Solver<G: Scored> {
    /// The knowledge's type is erased, so that a game can choose it by the size of the board.
    knowledge: Box<dyn Prove<G>>,
    resources: Resources,
}

impl<G: Scored> Solver<G> {
    /// A solver on one thread, whose table may grow to `bytes`.
    pub fn new(knowledge: impl Knowledge<G>, bytes: usize) -> Self {
        Self { knowledge: Box::new(knowledge), resources: Resources::new(bytes) }
    }

    /// Searches on so many threads; with one, no thread is started. The results stay the same, but
    /// for the counts and the choice among equally good moves.
    pub fn set_threads(&mut self, threads: usize) {
        self.resources.threads = threads.max(1);
    }

    /// Gives at most so many moves of best play, and not the whole line: 1 for just the best move.
    pub fn set_line_length(&mut self, plies: usize) {
        self.resources.line_length = plies;
    }

    /// The margin for the player to move, which is also the report's score, and best play to the end.
    ///
    /// The counts and the time are those of the proof. Finding the line obeys the same limits, which
    /// may cut it short. A line that outlasts the limit on depth, as in a game that can go round in
    /// circles, ends the search with [`Stop::Depth`](crate::Stop::Depth).
    pub fn solve(&mut self, game: &G, limits: &Limits) -> Report<G::Move> {
        self.knowledge.solve(&mut self.resources, game, Goal::Margin, limits)
    }

    /// Only who wins, which takes less work.
    pub fn solve_outcome(&mut self, game: &G, limits: &Limits) -> Report<G::Move> {
        self.knowledge.solve(&mut self.resources, game, Goal::Outcome, limits)
    }
}

/// [`Knowledge`] with the search compiled for it.
trait Prove<G: Scored>: Send + Sync {
    fn solve(
        &self,
        resources: &mut Resources,
        game: &G,
        goal: Goal,
        limits: &Limits,
    ) -> Report<G::Move>;
}

impl<G: Scored, K: Knowledge<G>> Prove<G> for K {
    fn solve(
        &self,
        resources: &mut Resources,
        game: &G,
        goal: Goal,
        limits: &Limits,
    ) -> Report<G::Move> {
        let line_length = resources.line_length;
        let mut driver = Driver::new(self, resources, limits);
        let proven = if goal == Goal::Margin { driver.margin(game) } else { driver.sign(game) };
        let (counts, time) = (driver.runner.counts, driver.runner.timer.elapsed());
        let report = Report { counts, time, depth: limits.depth, ..Report::default() };
        match proven {
            Err(stop) => Report { stop: Some(stop), ..report },
            Ok(value) => Report {
                score: Some(value.into()),
                outcome: Some(Outcome::of_margin(value)),
                margin: (goal == Goal::Margin).then_some(value),
                line: driver.line(game, value, goal == Goal::Margin, line_length),
                ..report
            },
        }
    }
}
