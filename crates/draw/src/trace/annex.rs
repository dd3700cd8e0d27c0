//! What goes with a tree in a lesson: questions, pseudocode, and the key for working it by hand.

use super::Listing;

/// What a picture shows besides the tree.
#[derive(Clone, Debug, Default)]
pub struct Annex {
    /// Lines to print under the tree, such as the questions of an exercise.
    pub notes: Vec<String>,
    /// For a page: the pseudocode.
    pub listing: Option<Listing>,
    /// For a page: how to work the tree by hand.
    pub practice: Option<Practice>,
    /// Whether the page opens with the practice, rather than with the steps.
    pub is_exercise: bool,
}

/// A tree as a task.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    /// What is asked, a line each.
    pub questions: Vec<String>,
    /// Whether there are windows to fill in, and branches to prune.
    pub prunes: bool,
    /// All that is to be filled in, in the order of the search.
    pub key: Vec<Blank>,
    /// The number of a sheet that is to be handed in. Such a sheet has no key.
    pub sheet: Option<usize>,
}

/// One thing to fill in.
#[derive(Clone, Debug)]
pub struct Blank {
    /// Where.
    pub node: usize,
    /// What.
    pub part: Part,
    /// What messages call it: `α at B`.
    pub name: String,
    /// Each answer that is right.
    pub right: Vec<String>,
    /// The answer and its reason, in sentences.
    pub why: String,
}

/// What can be asked of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Whether it is `pruned` or `searched`.
    Pruned,
    /// α on entry.
    Alpha,
    /// β on entry.
    Beta,
    /// Whether its cutoff is `shallow`, `deep` or `neither`.
    Cutoff,
    /// What it returns.
    Value,
    /// At the root, the best move.
    Move,
}

impl Part {
    /// Its word in a page's data, and in an answer.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pruned => "pruned",
            Self::Alpha => "alpha",
            Self::Beta => "beta",
            Self::Cutoff => "cutoff",
            Self::Value => "value",
            Self::Move => "move",
        }
    }
}
