//! The exit status after an error.

use std::io;

use plyworks_api::{Interrupted, Status};

use crate::console;

/// Reports the error, unless it is only that the reader of our output has gone.
pub fn of_error(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Answered;
    }
    console::error(format!("{error:#}"));
    if error.is::<Interrupted>() { Status::Interrupted } else { Status::BadInput }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
