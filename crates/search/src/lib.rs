//! Game-tree search for any game: minimax, alpha-beta and their relatives.

pub mod engine;

mod evaluation;
mod game;
mod hints;
mod limits;
mod notation;
mod score;
mod watch;

pub use evaluation::{Evaluation, Outcomes};
pub use game::{Game, Keyed, Outcome, Player, Symmetric};
pub use hints::Hints;
pub use limits::{Limits, MAX_DEPTH, Stop};
pub use notation::{MoveError, Notation, Sketch};
pub use score::{Real, Score, WIN, Window};
pub use watch::Watch;
