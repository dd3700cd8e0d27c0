//! What the verbs for every game share: the flags for the position and the search, and the words
//! for a result.

mod finding;
mod position;
mod search;
mod tree;

pub use finding::{
    FindingJson, describe_method, line_codes, line_text, outcome_name, outcome_text, score_text,
    status_of,
};
pub use position::GameArgs;
pub use search::{ConventionArgs, LimitArgs, MethodArgs};
pub use tree::reordered_tree;
