//! The search that plays: deep, selective and on a clock, for any game.
//!
//! It is alpha-beta with two dozen [`Technique`]s on top, each a small function that can be
//! switched off. What it needs to know about a game comes through a [`Guide`]. To read it, follow a
//! search down:
//!
//! | File | Does |
//! |---|---|
//! | `root.rs` | searches one ply deeper each round, in a window around the last score |
//! | `node.rs` | alpha-beta at one position |
//! | `assessment.rs` | what the table and the evaluation say about it |
//! | `pruning.rs` | what is not worth searching at all |
//! | `depth.rs` | how deep the rest is searched: extensions and reductions |
//! | `quiescence.rs` | plays out the captures where the depth ends |
//! | `picker.rs` | the order of moves |
//! | `learning.rs`, `history.rs` | what a search teaches about moves and estimates, and its tables |
//! | `table.rs` | the transposition table |
//! | `clock.rs`, `level.rs` | when to stop, and how to play less well |

mod analysis;
mod assessment;
mod clock;
mod depth;
mod guide;
mod history;
mod learning;
mod level;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod request;
mod root;
mod table;
mod technique;
#[cfg(test)]
mod tests;
mod value;
mod worker;

use std::panic::resume_unwind;
use std::thread;

pub use analysis::{Analysis, Line};
pub use clock::Clock;
pub use guide::{Exposure, Guide};
pub use level::Level;
pub use request::Request;
pub use table::Bound;
pub use technique::{Technique, Techniques, UnknownTechnique};
pub use value::plies_to_end;

use crate::retrograde::Value;
use crate::{Evaluation, Keyed};
use history::HistoryTables;
use table::TranspositionTable;
use worker::{Shared, Worker};

/// The engine deepens no further than this, whatever the limits allow.
pub const MAX_ENGINE_DEPTH: u32 = 120;

/// Room for the longest line, on a helper thread.
const STACK_BYTES: usize = 8 << 20;

/// Looks a position up in endgame tables.
#[doc(hidden)]
pub type Probe<G> = dyn Fn(&G) -> Option<Value> + Sync;

/// The engine. Its transposition table and history tables carry over from one search to the next.
///
/// ```
/// # use plyworks_search::{Game, Keyed, Outcome, Outcomes, Player};
/// # #[derive(Clone)]
/// # struct Nim { stones: u8, turn: Player }
/// # impl Game for Nim {
/// #     type Move = u8;
/// #     type Moves = std::ops::RangeInclusive<u8>;
/// #     type Undo = u8;
/// #     fn to_move(&self) -> Player { self.turn }
/// #     fn moves(&self) -> Self::Moves { 1..=self.stones.min(3) }
/// #     fn play(&mut self, n: u8) -> u8 { self.stones -= n; self.turn = !self.turn; n }
/// #     fn undo(&mut self, n: u8) { self.stones += n; self.turn = !self.turn }
/// #     fn outcome(&self) -> Option<Outcome> { (self.stones == 0).then_some(Outcome::Loss) }
/// # }
/// # impl Keyed for Nim {
/// #     type Key = (u8, Player);
/// #     fn key(&self) -> Self::Key { (self.stones, self.turn) }
/// # }
/// use plyworks_search::engine::{Engine, Request, plies_to_end};
///
/// // Take one to three stones; whoever takes the last one wins.
/// let game = Nim { stones: 10, turn: Player::First };
/// let mut request = Request::default();
/// request.limits.depth = Some(12);
/// let analysis = Engine::new(Outcomes, (), 1 << 20).search(&game, &request, |_| {});
/// assert_eq!(analysis.best_move(), Some(2));
/// assert_eq!(plies_to_end(analysis.score), Some(5));
/// ```
pub struct Engine<E, H> {
    evaluation: E,
    guide: H,
    techniques: Techniques,
    threads: usize,
    table: TranspositionTable,
    /// One for each thread that has searched.
    history: Vec<HistoryTables>,
}

impl<E, H> Engine<E, H> {
    /// An engine on one thread with every technique on, and a table of at most `table_bytes`.
    pub fn new(evaluation: E, guide: H, table_bytes: usize) -> Self {
        Self {
            evaluation,
            guide,
            techniques: Techniques::ALL,
            threads: 1,
            table: TranspositionTable::new(table_bytes),
            history: Vec::new(),
        }
    }

    /// Searches on this many threads. With one, no thread is started. With more, a search no longer
    /// repeats exactly.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Uses only these techniques.
    pub fn set_techniques(&mut self, techniques: Techniques) {
        self.techniques = techniques;
    }

    /// Changes the evaluation, and forgets what was found with the old one.
    #[doc(hidden)]
    pub fn set_evaluation(&mut self, evaluation: E) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Replaces the table with an empty one of at most `bytes`.
    pub fn resize_table(&mut self, bytes: usize) {
        // Free the old one first: there may not be room for both.
        self.table = TranspositionTable::new(0);
        self.table = TranspositionTable::new(bytes);
    }

    /// Forgets all earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history.clear();
    }

    /// Searches `game` until a limit is reached, and calls `report` after each depth.
    ///
    /// The threads all search the same tree, and help each other only through the table: what one
    /// has finished, the others skip ("lazy SMP").
    pub fn search<G>(
        &mut self,
        game: &G,
        request: &Request<G::Move>,
        report: impl FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move>
    where
        G: Keyed<Move: Send + Sync> + Send,
        E: Evaluation<G, Score = i32> + Send,
        H: Guide<G> + Sync,
    {
        self.search_probing(game, request, None, report)
    }

    /// The same, with endgame tables. Only the full level uses them.
    #[doc(hidden)]
    pub fn search_probing<G>(
        &mut self,
        game: &G,
        request: &Request<G::Move>,
        probe: Option<&Probe<G>>,
        mut report: impl FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move>
    where
        G: Keyed<Move: Send + Sync> + Send,
        E: Evaluation<G, Score = i32> + Send,
        H: Guide<G> + Sync,
    {
        self.table.start_search();
        let shared = Shared::new(&self.table, self.techniques, request);
        // A weak level is the same on every computer.
        let threads = if request.level == Level::FULL { self.threads } else { 1 };
        self.history.resize_with(threads, || HistoryTables::new(H::MOVE_INDICES));
        let mut workers = self.history.iter_mut().map(|history| {
            let mut worker =
                Worker::new(game.clone(), self.evaluation.clone(), &self.guide, history, &shared);
            worker.probe = probe.filter(|_| request.level == Level::FULL);
            worker
        });
        let leader = workers.next().expect("there is at least one thread");
        if threads == 1 {
            return leader.lead(&mut report);
        }

        thread::scope(|scope| {
            // If the system has no thread to give, the search does without.
            let helpers: Vec<_> = workers
                .flat_map(|helper| {
                    let thread = thread::Builder::new().stack_size(STACK_BYTES);
                    thread.spawn_scoped(scope, move || helper.help())
                })
                .collect();
            let mut analysis = leader.lead(&mut report);
            for helper in helpers {
                analysis.add_work(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            analysis
        })
    }
}
