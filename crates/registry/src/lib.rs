#![doc = include_str!("../README.md")]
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

pub use agent::{Agent, Choice, Estimate, Log, Terms, Turn};
pub use algorithm::Algorithm;
pub use arbiter::{Arbiter, Rule};
pub use book::OpeningBook;
pub use definition::{Builder, Definition};
pub use error::Error;
pub use info::{EvaluationInfo, GameInfo};
pub use methods::Methods;
pub use position::{NamedMove, Position};
pub use presentation::{Gesture, Hint, MoveSquares, Presentation, Standing};
pub use puzzle::{AnyPuzzle, At, PathFinding, PathSettings, PathTrace};
pub use puzzle::{PuzzleBuilder, PuzzleNotation, Step};
pub use record::{Annotations, RecordFormat, Transcript};
pub use registry::Registry;
pub use request::{EngineSettings, Finding, Request};
pub use start::{Input, SetupOption, Start};
#[doc(hidden)]
pub use {
    agent::{CLOCK_MARGIN, DEFAULT_TIME},
    erased::ErasedScore,
    info::OUTCOME,
    methods::{AddedEvaluation, Either, Endgames, Found, Job, Leaf, Mode, SearchCache},
    move_list::{bare_list, play_list, split_squares},
    position::View,
    presentation::Commentary,
    puzzle::{NO_HEURISTIC, StateGraph},
};
