//! What the commands answer for a puzzle whose answer is a shortest path. Their requests are those of
//! the games, with the few flags of [`PathArgs`].

mod census;
mod compare;
mod exercise;
mod finding;
mod flags;
mod trace;

use anyhow::Result;
pub use census::Census;
pub use compare::Comparison;
pub use exercise::{Exercises, Marked, Sheet};
pub(crate) use finding::FindingJson;
pub(crate) use finding::FlawsJson;
pub use finding::{cost_text, describe, judgement, method, result, route, status};
pub use flags::PathArgs;
use serde::Serialize;
pub use trace::Traced;

use crate::picture::{Draw, Form};

/// The answer of a command that takes games and such puzzles alike.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Kind<G, P> {
    Game(G),
    Path(P),
}

impl<G: Draw, P: Draw> Draw for Kind<G, P> {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        match self {
            Self::Game(answer) => answer.draw(form),
            Self::Path(answer) => answer.draw(form),
        }
    }
}

/// Gives a command's `Kind` the status of whichever answer it holds.
macro_rules! with_status {
    ($game:ty, $path:ty) => {
        impl Kind<$game, $path> {
            pub fn status(&self) -> crate::Status {
                match self {
                    Self::Game(answer) => answer.status(),
                    Self::Path(answer) => answer.status(),
                }
            }
        }
    };
}

with_status!(crate::game::trace::Answer, Traced);
with_status!(crate::game::compare::Answer, Comparison);
with_status!(crate::game::census::Answer, Census);
