//! What can be wrong with a request.

use itertools::Itertools;
use plyworks_search::SearchError;

/// How alike two names must be, from 0 to 1, for one to pass as a slip for the other.
const SIMILAR: f64 = 0.8;

/// Why something cannot be done as asked. Each message names the cause and, if it can, the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// A name that is not in the catalogue.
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
    /// The search itself has refused.
    #[error(transparent)]
    Search(#[from] SearchError),
}

impl LabError {
    pub(crate) fn unknown<'a>(
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let (known, name) =
            (known.into_iter().collect_vec(), name.chars().take(40).collect::<String>());
        let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        Self::Unknown(match nearest.filter(|nearest| likeness(nearest) >= SIMILAR) {
            Some(nearest) => format!("there is no {kind} `{name}` (did you mean `{nearest}`?)"),
            None => format!("there is no {kind} `{name}`: choose from {}", known.join(", ")),
        })
    }

    pub(crate) fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub(crate) fn unsupported(cause: impl ToString) -> Self {
        Self::Unsupported(cause.to_string())
    }
}
