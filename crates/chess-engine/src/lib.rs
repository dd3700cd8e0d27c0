#![doc = include_str!("../README.md")]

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
pub use definition::definition;
#[doc(hidden)]
pub use definition::diagram;
/// The name that [`Handcrafted`] was released under.
pub use evaluation::Handcrafted as Judgement;
pub use evaluation::{Explanation, Handcrafted, Term};
#[doc(hidden)]
pub use evaluator::best_move;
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
