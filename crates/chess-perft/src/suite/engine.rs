//! A suite, with another program's move generator.

use std::sync::Mutex;
use std::time::Duration;

use plyworks_protocol::CommandLine;

use super::{Case, Results, check_each};
use crate::Settings;
use crate::subject::{Question, Subject};

/// Checks the cases with a UCI engine's `go perft`, running a copy of the engine for each thread.
/// `patience` is how long it may be silent.
pub fn check_engine(
    cases: &[Case],
    engine: &CommandLine,
    patience: Duration,
    settings: &Settings,
) -> Results {
    let idle = Mutex::new(Vec::new());
    check_each(cases, settings, |case, depth| {
        // `go perft 0` starts a search in some engines.
        if depth == 0 {
            return Ok(1);
        }
        let reused = idle.lock().unwrap().pop();
        let mut subject =
            reused.map_or_else(|| Subject::engine(engine, patience, &settings.watch), Ok)?;
        let divide = subject.answer(&Question { root: &case.position, path: &[], depth })?;
        idle.lock().unwrap().push(subject);
        Ok(divide.nodes())
    })
}
