//! What the generic searches need to know in order to play chess well.
//!
//! There is no search here. [`Neural`], [`Handcrafted`] and [`Material`] score positions, and
//! [`Tactics`] tells a search about captures, checks and repetition. [`definition`] hands it all to the registry.
//!
//! ```
//! use plyworks_chess::Chess;
//! use plyworks_chess_engine::{Neural, Tactics};
//! use plyworks_search::Notation;
//! use plyworks_search::engine::{Engine, Request};
//!
//! let game = Chess::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?);
//! let mut request = Request::default();
//! request.limits.depth = Some(4);
//! let mut engine = Engine::new(Neural::default(), Tactics, 1 << 20);
//! let best = engine.search(&game, &request, |_| {}).best_move();
//! assert_eq!(best.map(|mv| game.move_name(mv)).as_deref(), Some("Ra8#"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod tuning;

mod bench;
mod book;
mod chances;
mod definition;
mod evaluation;
mod evaluator;
mod exchange;
mod helpmate;
mod mate;
mod material;
mod neural;
mod problem;
mod score;
mod tactics;
mod uci;

use evaluator::{DefaultEngine, Evaluator, default_engine};

pub use bench::Bench;
pub use book::{Book, BookError, BookMove};
#[doc(hidden)]
pub use chances::Chances;
pub use definition::{definition, diagram};
/// The name that [`Handcrafted`] was released under.
pub use evaluation::Handcrafted as Judgement;
pub use evaluation::{Explanation, Handcrafted, Term};
pub use mate::{Attack, MateSearch, Variation, solver};
#[doc(hidden)]
pub use mate::{Genre, Solution, Stipulation, Try, Wanted};
pub use material::Material;
pub use neural::Neural;
pub use problem::{Problem, ProblemError};
#[doc(hidden)]
pub use score::WhiteScore;
pub use tactics::Tactics;
pub use uci::serve_uci;
#[doc(hidden)]
pub use uci::serve_uci_with_tables;

/// The engine search with the handcrafted evaluation. `Engine<Neural, Tactics>` is stronger.
pub type ChessEngine = plyworks_search::engine::Engine<Handcrafted, Tactics>;

/// The move of a fresh engine with the handcrafted evaluation, within so many nodes. A caller
/// need not compile the engine again.
#[doc(hidden)]
pub fn best_move(
    game: &plyworks_chess::Chess,
    nodes: u64,
    table_bytes: usize,
) -> Option<plyworks_chess::Move> {
    let mut request = plyworks_search::engine::Request::default();
    request.limits.nodes = Some(nodes);
    DefaultEngine::new(Evaluator::full(), Tactics, table_bytes)
        .search(game, &request, |_| {})
        .best_move()
}
