//! Follows a crash down to the position that causes it, as a wrong count is followed.

use plyworks_protocol::Fault;

use crate::Error;
use crate::subject::{Question, Subject};

/// Asks ever smaller questions than the one that gave `error`. Returns the error of the smallest
/// that still ends the program, which is then the subject's [`unanswered`](Subject::unanswered).
pub fn narrow(subject: &mut Subject, question: &Question, error: Error) -> Error {
    if !is_crash(&error) || question.depth <= 1 {
        return error;
    }
    if let Err(error) = subject.answer(&Question { depth: 1, ..*question }) {
        return error;
    }
    for mv in question.position().legal_moves() {
        let path = &[question.path, &[mv]].concat();
        let next = Question { root: question.root, path, depth: question.depth - 1 };
        if let Err(error) = subject.answer(&next) {
            return narrow(subject, &next, error);
        }
    }
    error
}

fn is_crash(error: &Error) -> bool {
    matches!(error, Error::Program(error) if matches!(error.fault(), Fault::Ended { .. }))
}
