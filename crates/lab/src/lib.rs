#![doc = include_str!("../README.md")]
//!
//! | Folder | Holds |
//! |---|---|
//! | `analysis/` | what can be asked about one position |
//! | `players/` | who makes the moves |
//! | `matches/` | many games between computers |
//! | `session/` | one game in progress, and its file |

mod analysis;
mod any_game;
mod games;
mod matches;
mod players;
mod session;
mod shortcuts;

pub use analysis::{Comparison, Exercise, Prover, Row, Solution};
pub use any_game::AnyGame;
pub use games::games;
pub use matches::{
    Ablation, Audit, AuditedSide, Forfeit, Match, MatchGame, Openings, Results, Tally,
};
pub use players::PlayerSpec;
pub use plyworks_registry::{
    Algorithm, EngineSettings, Error as LabError, EvaluationInfo, Finding, GameInfo, Hint,
    NamedMove, Request, Rule,
};
pub use session::{Ending, Record, Session};
pub use shortcuts::{Setup, TreeSetup, catalogue, chess_diagram};
#[doc(hidden)]
pub use {
    analysis::Exploration,
    analysis::PathComparison,
    analysis::{Attempt, Failure, SearchCheck},
    analysis::{Case, Cases, Examiner, Grade, Grader, Marks, Slip, Submission, Worksheet},
    matches::{Adjudication, Hypothesis, Pentanomial, Sprt},
    matches::{Contest, GameResult, Pairing, Rating, position_lines, ratings, read_clock},
    session::{MovesFrom, line_at, toml_error},
};
// Other names for the same types.
pub use {Ablation as Worth, Match as Duel, MatchGame as Bout};
