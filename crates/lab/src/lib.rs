//! Every game and algorithm of plyworks, chosen by name: solving, comparing, matches and play.
//!
//! The games and the searches are generic, and meet at compile time. This crate holds those
//! meetings in a catalogue, so that a program can pick one while it runs.
//!
//! ```
//! use plyworks_lab::{AnyGame, Request, Setup};
//! use plyworks_search::Outcome;
//!
//! let mut setup = Setup::default();
//! setup.moves = "b2 b3".into();
//! let game = AnyGame::open("tictactoe", &setup)?;
//! assert_eq!(game.solve(&Request::default())?.report.outcome, Some(Outcome::Win));
//! # Ok::<(), plyworks_lab::LabError>(())
//! ```

mod algorithm;
mod analyze;
mod any_game;
mod audit;
mod bout;
mod compare;
mod computer;
mod duel;
mod elo;
mod engine;
mod entry;
mod error;
mod exercise;
mod games;
mod gomocup_player;
mod openings;
mod player;
mod position;
mod prover;
mod request;
mod seat;
mod session;
mod settings;
mod setup;
mod solve;
mod solver;
mod uci_player;
mod worth;

pub use algorithm::Algorithm;
pub use any_game::{AnyGame, NamedMove};
pub use audit::{Audit, AuditedSide, Results};
pub use bout::{Bout, Forfeit};
pub use compare::{Comparison, Row};
pub use duel::{Duel, Tally};
pub use engine::EngineSettings;
pub use entry::{EvaluationInfo, GameInfo};
pub use error::LabError;
pub use exercise::Exercise;
pub use games::{catalogue, chess_diagram};
pub use openings::Openings;
pub use player::PlayerSpec;
pub use prover::{Prover, Solution};
pub use request::{Finding, Request};
pub use session::{Ending, Hint, Record, Rule, Session, Side};
pub use settings::Settings;
pub use setup::{Setup, TreeSetup};
pub use worth::Worth;
