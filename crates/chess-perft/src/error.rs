//! Why a count has no answer.

use std::io;
use std::path::PathBuf;

use plyworks_search::Stop;

/// The greatest depth accepted. Only the barest endings can be counted anywhere near it.
pub const MAX_DEPTH: u32 = 32;

/// Why a count has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The depth is above [`MAX_DEPTH`].
    #[error("depth {0} is too deep: perft counts up to {MAX_DEPTH} plies")]
    TooDeep(u32),
    /// The work was ended early.
    #[error("stopped: {stop}")]
    #[non_exhaustive]
    Stopped {
        /// What ended it.
        stop: Stop,
        /// The count is at least this.
        at_least: u128,
    },
    /// Distinct positions cannot be counted in this little memory.
    #[error("counting distinct positions needs at least 1 MiB to keep them in")]
    NoMemory,
    /// The file cannot be resumed from, and has not been touched.
    #[error("{}: {reason}; it is left as it is, so name another file to start afresh", path.display())]
    #[non_exhaustive]
    CheckpointRefused {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The file cannot be read or written.
    #[error("cannot use the checkpoint {}", path.display())]
    #[non_exhaustive]
    CheckpointAccess {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A divide can be understood in more than one way, or not at all.
    #[error("the divide is unclear: {0}")]
    UnclearDivide(String),
    /// The program under test has failed.
    #[cfg(feature = "programs")]
    #[error(transparent)]
    Program(#[from] plyworks_protocol::Error),
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped { stop, at_least: 0 }
    }
}

pub fn check_depth(depth: u32) -> Result<(), Error> {
    if depth > MAX_DEPTH { Err(Error::TooDeep(depth)) } else { Ok(()) }
}
