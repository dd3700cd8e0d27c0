//! What the verbs for every game share: the flags that name files, and the words for a result.

mod files;
mod finding;

pub use files::{LogArg, OpeningsArg, PlayerFiles, PositionFile};
pub use finding::{line_text, outcome_text, score_text, scored_for, worth_text};
pub use plyworks_api::game::describe_method;
