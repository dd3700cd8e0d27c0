//! What can be wrong with a request.

use itertools::Itertools;
use plyworks_search::SearchError;
use plyworks_search::tree::TreeError;
use plyworks_text::{excerpt, nearest};

/// Why something cannot be done as asked. Each message names the cause and, if it can, the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name that is not known.
    #[error("{0}")]
    Unknown(String),
    /// A position, a move or a setting that cannot be read, or is not legal.
    #[error("{0}")]
    BadInput(String),
    /// Things that are each in order, but do not go together.
    #[error("{0}")]
    Unsupported(String),
    /// Another program has crashed, hung, or broken the rules.
    #[error("{0}")]
    Program(String),
    /// A game's own code has broken a promise of its traits.
    #[error("{0}")]
    Rules(String),
    /// The search itself has refused.
    #[error(transparent)]
    Search(#[from] SearchError),
}

impl Error {
    /// `name` is none of the `known` names for this `kind` of thing.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let (known, name) = (known.into_iter().collect_vec(), excerpt(name));
        Self::Unknown(match nearest(&name, known.iter().copied()) {
            Some(nearest) => format!("there is no {kind} `{name}` (did you mean `{nearest}`?)"),
            None => format!("there is no {kind} `{name}`: choose from {}", known.join(", ")),
        })
    }

    /// [`BadInput`](Self::BadInput), from a message or another error.
    pub fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// [`Unsupported`](Self::Unsupported), from a message or another error.
    pub fn unsupported(cause: impl ToString) -> Self {
        Self::Unsupported(cause.to_string())
    }
}

impl From<TreeError> for Error {
    fn from(error: TreeError) -> Self {
        match error {
            TreeError::HasChance => Self::unsupported(error),
            _ => Self::bad_input(error),
        }
    }
}
