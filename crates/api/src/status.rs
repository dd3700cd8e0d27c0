//! How a request ended. The command line exits with these numbers.

use std::fmt;
use std::process::ExitCode;

use plyworks_search::Stop;

/// How a request ended. One that returns an error other than [`Interrupted`] ends as `BadInput`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    /// The answer is no: no such tour, a count that differs, an illegal game.
    No = 1,
    BadInput = 2,
    /// A limit ended the work before it had an answer.
    Limit = 3,
    Interrupted = 130,
}

impl From<Stop> for Status {
    fn from(stop: Stop) -> Self {
        if stop == Stop::Interrupted { Self::Interrupted } else { Self::Limit }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// The error of work that was stopped before it had anything to show.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work was stopped before it had an answer")
    }
}

impl std::error::Error for Interrupted {}
