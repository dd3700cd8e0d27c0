//! How a game is defined, so that every command, player and front end of plyworks has it.
//!
//! A game that implements [`Game`](plyworks_search::Game), [`Keyed`](plyworks_search::Keyed) and
//! [`Notation`](plyworks_search::Notation) needs only a name:
//!
//! ```
//! # use plyworks_search::{Game, Keyed, Notation, Outcome, Player};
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
//! use plyworks_registry::{Definition, Registry, Start};
//!
//! let heap = Definition::builder("heap", "take one or two of ten", Heap(10, Player::First)).build();
//! let mut position = Registry::new().with(heap).open("heap", &Start::default())?;
//! position.play("2")?;
//! assert_eq!(position.to_move(), Player::Second);
//! # Ok::<(), plyworks_registry::Error>(())
//! ```
//!
//! The rest is optional, and has plain defaults. The [`Builder`] takes it:
//!
//! | Part | Says |
//! |---|---|
//! | [`Input`] | which sizes, positions and options the game can be set up with |
//! | Evaluations and hints | what a position is worth, and which moves to try first |
//! | [`Methods`] | what the solver and the engine know about the game |
//! | [`Presentation`] | how moves are typed and pointed at, how the board looks, why a hint is good |
//! | [`Arbiter`] | by which rule the game has ended, and whether a draw can be claimed |
//! | [`RecordFormat`], [`OpeningBook`] | how games are saved, and how they begin |
//! | [`Agent`] | players that only this game has, such as another program |
//!
//! A puzzle whose answer is a shortest path begins with [`Definition::puzzle`] instead.

mod agent;
mod algorithm;
mod arbiter;
mod book;
mod definition;
mod erased;
mod error;
mod info;
mod marks;
mod methods;
mod move_list;
mod position;
mod presentation;
mod puzzle;
mod record;
mod registry;
mod request;
mod start;

pub use agent::{Agent, CLOCK_MARGIN, Choice, DEFAULT_TIME, Estimate, Log, Terms, Turn};
pub use algorithm::Algorithm;
pub use arbiter::{Arbiter, Rule};
pub use book::OpeningBook;
pub use definition::{Builder, Definition};
pub use error::Error;
pub use info::{EvaluationInfo, GameInfo};
pub use methods::Methods;
pub use position::{NamedMove, Position};
pub use presentation::{Commentary, Gesture, Hint, MoveSquares, Presentation, Standing};
pub use puzzle::{AnyPuzzle, At, NO_HEURISTIC, PathFinding, PathSettings, PathTrace};
pub use puzzle::{PuzzleBuilder, PuzzleNotation, StateGraph, Step};
pub use record::{Annotations, RecordFormat, Transcript};
pub use registry::Registry;
pub use request::{EngineSettings, Finding, Request};
pub use start::{Input, SetupOption, Start};
#[doc(hidden)]
pub use {
    erased::ErasedScore,
    info::OUTCOME,
    methods::{AddedEvaluation, Either, Endgames, Found, Job, Leaf, Mode, SearchCache},
    move_list::{bare_list, play_list, split_squares},
    position::View,
};
