//! The solver: an exact search on all cores, with a transposition table that it keeps.
//!
//! It finds a game's value by alpha-beta searches with a null window. Each answers one question: can
//! this player force a win within so many plies? A game supplies [`Knowledge`]: keys, the order of
//! moves, forced moves and proven bounds. For a game that is scored, [`margin`] finds by how much
//! it is won.
//!
//! ```
//! # use plyworks_search::{Game, Keyed, Outcome, Player};
//! # /// Take one or two from a heap; who takes the last one wins.
//! # #[derive(Clone)]
//! # struct Heap(u32, Player);
//! # impl Game for Heap {
//! #     type Move = u32;
//! #     type Moves = std::ops::RangeInclusive<u32>;
//! #     type Undo = Self;
//! #     fn to_move(&self) -> Player { self.1 }
//! #     fn moves(&self) -> Self::Moves { 1..=self.0.min(2) }
//! #     fn play(&mut self, taken: u32) -> Self { std::mem::replace(self, Heap(self.0 - taken, !self.1)) }
//! #     fn undo(&mut self, before: Self) { *self = before }
//! #     fn outcome(&self) -> Option<Outcome> { (self.0 == 0).then_some(Outcome::Loss) }
//! # }
//! # impl Keyed for Heap { type Key = u32; fn key(&self) -> u32 { self.0 } }
//! use plyworks_search::solver::{Plain, Solver};
//! use plyworks_search::{Goal, Limits};
//!
//! // Each move takes one or two from a heap of 100, and whoever takes the last one wins.
//! let mut solver = Solver::new(Plain::new(()), 1 << 20);
//! let report = solver.solve(&Heap(100, Player::First), Goal::Fastest, &Limits::default());
//! assert_eq!((report.outcome, report.plies), (Some(Outcome::Win), Some(67)));
//! assert_eq!(report.best_move(), Some(&1));
//! ```

pub mod margin;

mod advised;
mod distance;
mod driver;
mod knowledge;
mod line;
mod plain;
mod runner;
mod search;
mod shared;
mod table;
mod verdict;

use std::hash::Hash;

use advised::Adviser;
pub use distance::Bounds;
use distance::Distance;
use driver::Driver;
pub use knowledge::{Candidates, Knowledge};
pub use plain::Plain;
use table::BoundsTable;

use crate::{Counts, Game, Goal, Limits, MAX_DEPTH, Outcome, Player, Report, Stop};

/// A [key](Knowledge::key) for a node that is too large to pack.
#[inline]
pub fn wide_key(node: &impl Hash) -> u128 {
    crate::hash::wide_hash(node)
}

/// Proves how positions of `G` end. What it learns from one position helps with the next.
pub struct Solver<G: Game> {
    /// The knowledge's type is erased, so that a game can choose it by the size of the board.
    knowledge: Box<dyn Prove<G>>,
    resources: Resources,
}

/// The answer of [`Solver::shortest_win`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShortestWin {
    /// Its length, or `None` if there is no win within reach; or the limit that came first.
    pub plies: Result<Option<u32>, Stop>,
    /// The work that it took.
    pub counts: Counts,
}

impl ShortestWin {
    /// No win, after no work.
    #[doc(hidden)]
    pub fn none() -> Self {
        Self { plies: Ok(None), counts: Counts::default() }
    }
}

/// What is asked about an attacker's wins within some plies.
enum Question<'a, G: Game> {
    Shortest,
    Any,
    Advised(Adviser<'a, G>),
}

/// The part of a solver that does not depend on the game.
struct Resources {
    table: BoundsTable,
    threads: usize,
    line_length: usize,
}

impl Resources {
    fn new(bytes: usize) -> Self {
        Self { table: BoundsTable::new(bytes), threads: 1, line_length: usize::MAX }
    }
}

impl<G: Game> Solver<G> {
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

    /// The outcome for the player to move, and best play to the end. Under [`Goal::Fastest`], a win
    /// or a loss comes with its exact distance. [`Goal::Margin`] takes a [`margin::Solver`], and gives
    /// only the outcome here.
    ///
    /// The counts and the time are those of the proof. Finding the line obeys the same limits, which
    /// may cut it short.
    pub fn solve(&mut self, game: &G, goal: Goal, limits: &Limits) -> Report<G::Move> {
        self.knowledge.solve(&mut self.resources, game, goal, limits)
    }

    /// The shortest win that `attacker` can force, if it takes at most `within` plies.
    pub fn shortest_win(
        &mut self,
        game: &G,
        attacker: Player,
        within: u32,
        limits: &Limits,
    ) -> ShortestWin {
        self.knowledge.ask(&mut self.resources, game, attacker, within, limits, Question::Shortest)
    }

    /// The same without ruling out shorter wins, so that the length is only an upper bound.
    #[doc(hidden)]
    pub fn wins(
        &mut self,
        game: &G,
        attacker: Player,
        within: u32,
        limits: &Limits,
    ) -> ShortestWin {
        self.knowledge.ask(&mut self.resources, game, attacker, within, limits, Question::Any)
    }

    /// The same where `adviser` proposes a legal move that wins within so many plies. No win then
    /// means only that the advice has not led to one.
    #[doc(hidden)]
    pub fn prove(
        &mut self,
        game: &G,
        attacker: Player,
        within: u32,
        limits: &Limits,
        adviser: Adviser<G>,
    ) -> ShortestWin {
        let question = Question::Advised(adviser);
        self.knowledge.ask(&mut self.resources, game, attacker, within, limits, question)
    }
}

/// [`Knowledge`] with the searches compiled for it.
trait Prove<G: Game>: Send + Sync {
    fn solve(
        &self,
        resources: &mut Resources,
        game: &G,
        goal: Goal,
        limits: &Limits,
    ) -> Report<G::Move>;

    fn ask(
        &self,
        resources: &mut Resources,
        game: &G,
        attacker: Player,
        within: u32,
        limits: &Limits,
        question: Question<G>,
    ) -> ShortestWin;
}

impl<G: Game, K: Knowledge<G>> Prove<G> for K {
    fn solve(
        &self,
        resources: &mut Resources,
        game: &G,
        goal: Goal,
        limits: &Limits,
    ) -> Report<G::Move> {
        let line_length = resources.line_length;
        let mut driver = Driver::new(self, resources, limits);
        let verdict = driver.verdict(game, goal);
        let (counts, time) = (driver.runner.counts, driver.runner.timer.elapsed());
        let report = Report { counts, time, depth: limits.depth, ..Report::default() };
        let win = match verdict {
            Ok(win) => win,
            Err(stop) => return Report { stop: Some(stop), ..report },
        };
        let outcome = win.map_or(Outcome::Draw, |win| match win.winner == game.to_move() {
            true => Outcome::Win,
            false => Outcome::Loss,
        });
        Report {
            score: Some((outcome as i32).into()),
            outcome: Some(outcome),
            plies: win.filter(|_| goal == Goal::Fastest).and_then(|win| win.distance.plies()),
            line: driver.line(game, win, goal, line_length),
            ..report
        }
    }

    fn ask(
        &self,
        resources: &mut Resources,
        game: &G,
        attacker: Player,
        within: u32,
        limits: &Limits,
        question: Question<G>,
    ) -> ShortestWin {
        let mut driver = Driver::new(self, resources, limits);
        let within = Distance::new(within.min(MAX_DEPTH));
        let length = |is_won: bool| within.plies().filter(|_| is_won);
        let plies = match question {
            Question::Shortest => driver.shortest_win(game, attacker, within),
            Question::Any => {
                let wins = driver.wins(&mut driver.root(game, attacker), within, u64::MAX);
                wins.map(|wins| length(wins == Some(true)))
            }
            Question::Advised(adviser) => {
                driver.proves(game, attacker, within, adviser).map(length)
            }
        };
        ShortestWin { plies, counts: driver.runner.counts }
    }
}
