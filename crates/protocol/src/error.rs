//! The ways in which another program fails.

use std::process::ExitStatus;
use std::time::Duration;

/// A failure of another program, with its name and the last thing that it wrote.
#[derive(Debug, thiserror::Error)]
#[error("`{program}` {fault}{}", quoted(.last_words.as_deref(), .complaints))]
pub struct Error {
    pub(crate) program: String,
    pub(crate) fault: Fault,
    pub(crate) last_words: Option<String>,
    /// The last lines of its stderr.
    pub(crate) complaints: Box<[String]>,
}

impl Error {
    /// What went wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

fn quoted(last_words: Option<&str>, complaints: &[String]) -> String {
    let output = last_words.map(|line| format!("; it last wrote `{line}`")).unwrap_or_default();
    match complaints {
        [] => output,
        [line] => format!("{output}; its stderr ends `{line}`"),
        lines => format!("{output}; its stderr ends:\n    {}", lines.join("\n    ")),
    }
}

/// What went wrong. The text names what was awaited, such as `uciok`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The program could not be started.
    #[error("cannot be started: {0}")]
    Start(std::io::Error),
    /// It ended, or closed its output.
    #[error("ended{} before it gave {awaited}", .status.map(|s| format!(" ({s})")).unwrap_or_default())]
    #[non_exhaustive]
    Ended {
        /// What it should have written.
        awaited: String,
        /// How it ended, if it has.
        status: Option<ExitStatus>,
    },
    /// It took too long.
    #[error("did not give {awaited} within {limit:.1?}")]
    #[non_exhaustive]
    Timeout {
        /// What it should have written.
        awaited: String,
        /// The time that it had.
        limit: Duration,
    },
    /// It answered with an error.
    #[error("refused to give {awaited}")]
    #[non_exhaustive]
    Refused {
        /// What it should have written.
        awaited: String,
    },
    /// It wrote something that the protocol does not allow.
    #[error("{0}")]
    Nonsense(String),
    /// The wait was ended through the [`Watch`](plyworks_search::Watch).
    #[error("was interrupted")]
    Interrupted,
}
