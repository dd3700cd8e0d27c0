//! The exit statuses that scripts rely on.

use std::io;
use std::process::ExitCode;

use plyworks_search::Stop;

use crate::console;

/// How a command ended. A command that returns an error ends as `BadInput`.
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

impl Status {
    /// Reports the error, unless it is only that the reader of our output has gone.
    pub fn of_error(error: &anyhow::Error) -> Self {
        if is_closed_pipe(error) {
            return Self::Answered;
        }
        console::error(format!("{error:#}"));
        Self::BadInput
    }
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

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// A limit, as JSON names it.
pub fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Time => "time",
        Stop::Nodes => "nodes",
        Stop::Depth => "depth",
        Stop::Memory => "memory",
        _ => "interrupted",
    }
}
