//! The part of a request that only the searches for a path take.

use plyworks_search::path::{Conventions, GoalTest, Repeats, Ties};

use crate::{Algorithm, Error};

/// How to search for a path. What is left `None` is the puzzle's own choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathSettings {
    /// Which of the puzzle's heuristics.
    pub heuristic: Option<String>,
    /// What becomes of a state that is reached again.
    pub repeats: Option<Repeats>,
    /// When a node is tested for being a goal.
    pub goal_test: GoalTest,
    /// Which of several equal nodes is taken first.
    pub ties: Ties,
}

impl PathSettings {
    /// Whether it asks for a convention, which only the textbook algorithms follow.
    pub(crate) fn has_conventions(&self) -> bool {
        Self { heuristic: None, ..*self } != Self::default()
    }

    /// Whether `algorithm` can follow the conventions that are asked for.
    #[doc(hidden)]
    pub fn suit(&self, algorithm: Algorithm) -> bool {
        self.check_for(algorithm).is_ok()
    }

    pub(super) fn conventions(&self, usual: Repeats) -> Conventions {
        let mut conventions = Conventions::default();
        (conventions.repeats, conventions.goal_test, conventions.ties) =
            (self.repeats.unwrap_or(usual), self.goal_test, self.ties);
        conventions
    }

    /// Refuses the conventions that `algorithm` would silently ignore.
    pub(super) fn check_for(&self, algorithm: Algorithm) -> Result<(), Error> {
        let why = match (algorithm, self.repeats) {
            (Algorithm::Iddfs | Algorithm::IdaStar, Some(repeats))
                if !matches!(repeats, Repeats::Path | Repeats::Tree) =>
            {
                "keeps no set of states: its --search is path or tree"
            }
            (Algorithm::Bfs | Algorithm::Dfs, Some(Repeats::Reopen)) => {
                "does not go by costs, and so never reopens a state"
            }
            (Algorithm::Bidirectional, Some(repeats)) if repeats != Repeats::Graph => {
                "needs the set of states to find where the sides meet: its --search is graph"
            }
            (Algorithm::Bidirectional, _) if self.goal_test == GoalTest::Generated => {
                "has no test for the goal: it ends where the two sides meet"
            }
            _ => return Ok(()),
        };
        Err(Error::Unsupported(format!("{algorithm} {why}")))
    }
}
