//! The `plyworks` command line, for the built-in games and for your own.
//!
//! Implement [`Game`], [`Keyed`] and [`Notation`], give the game a name, and [`run`] it:
//!
//! ```no_run
//! # use plyworks::{Game, Keyed, Notation, Outcome, Player};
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
//! # impl Keyed for Heap { type Key = (u32, Player); fn key(&self) -> Self::Key { (self.0, self.1) } }
//! # impl Notation for Heap { fn move_name(&self, taken: u32) -> String { taken.to_string() } }
//! use plyworks::Definition;
//!
//! fn main() -> std::process::ExitCode {
//!     let heap = Definition::builder("heap", "take one or two of ten", Heap(10, Player::First));
//!     plyworks::run(plyworks::games().with(heap.build()))
//! }
//! ```
//!
//! That program has `solve heap`, `trace heap`, `play heap` and every other verb. The example
//! `hexapawn` is a whole game, and [`registry`] lists what else a definition can say.

mod app;
mod commands;
mod console;
mod help;
mod input;
mod interrupt;
mod line_reader;
mod output;
mod overwrite;
mod progress;
mod seed;
mod status;
mod user_files;

pub use app::{run, run_with};
pub use plyworks_lab::games;
pub use plyworks_registry::{Definition, PuzzleNotation, Registry};
pub use plyworks_search::path::{Puzzle, Reversible};
pub use plyworks_search::{
    Evaluation, Game, Hints, Keyed, Notation, Outcome, Player, Sketch, Symmetric,
};
#[doc(hidden)]
pub use user_files::cache;
pub use {
    plyworks_draw as draw, plyworks_grid as grid, plyworks_lab as lab,
    plyworks_registry as registry, plyworks_search as search,
};
