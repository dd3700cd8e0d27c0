//! Checks many positions against their known counts, with this program or with a UCI engine.

mod case;
#[cfg(feature = "programs")]
mod engine;

use std::sync::Mutex;

use plyworks_chess::notation::Record;
use rayon::prelude::*;
use serde::Serialize;

pub use self::case::Case;
#[cfg(feature = "programs")]
pub use self::engine::check_engine;
use crate::error::check_depth;
use crate::walk::Walker;
use crate::{Error, Settings};

/// Small positions that between them reach every rule of movement, each named for its rule.
///
/// ```
/// use plyworks_chess_perft::{Settings, suite};
///
/// assert!(suite::check(&suite::built_in(), &Settings::default()).failures.is_empty());
/// ```
pub fn built_in() -> Vec<Case> {
    let lines = (1..).zip(include_str!("rules.epd").lines());
    let read = |(number, line)| Case::new(number, &Record::read(line).ok()?).ok();
    let positions = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    positions.map(|line| read(line).expect("the built-in suite is valid")).collect()
}

/// How a suite went. Positions are counted, not depths.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Results {
    /// The positions that were right at every depth.
    pub passed: usize,
    /// The positions that were not, in the order of the file.
    pub failures: Vec<Failure>,
    /// If the suite was not finished: why, and the line of the position that it ended on.
    pub unfinished: Option<(usize, Error)>,
}

/// A position's shallowest wrong count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// The position's line in the file.
    pub line: usize,
    /// Its name in the suite, if it has one.
    pub id: Option<String>,
    /// The position.
    pub fen: String,
    /// The depth of the count.
    pub depth: u32,
    /// What the suite lists.
    pub expected: u128,
    /// What was counted.
    pub counted: u128,
}

/// Checks the cases with this program's generator. All of them share one table.
pub fn check(cases: &[Case], settings: &Settings) -> Results {
    let depths = cases.iter().flat_map(|case| &case.counts).map(|&(depth, _)| depth);
    let walker = Walker::new(settings, cases.len(), depths.max().unwrap_or(0));
    check_each(cases, settings, |case, depth| Ok(walker.nodes(&case.position, depth)?))
}

fn check_each(
    cases: &[Case],
    settings: &Settings,
    count: impl Fn(&Case, u32) -> Result<u128, Error> + Sync,
) -> Results {
    let too_deep = |case: &Case| Some((case.line, check_depth(case.counts.last()?.0).err()?));
    if let unfinished @ Some(_) = cases.iter().find_map(too_deep) {
        return Results { unfinished, ..Results::default() };
    }
    settings.watch.set_total(cases.len() as u64);
    let results = Mutex::new(Results::default());
    let ending = cases.par_iter().with_max_len(1).try_for_each(|case| {
        match first_failure(case, settings, &count).map_err(|error| Box::new((case.line, error)))? {
            Some(failure) => results.lock().unwrap().failures.push(failure),
            None => results.lock().unwrap().passed += 1,
        }
        settings.watch.advance(1);
        Ok(())
    });
    let unfinished = ending.err().map(|unfinished: Box<_>| *unfinished);
    let mut results = Results { unfinished, ..results.into_inner().unwrap() };
    results.failures.sort_by_key(|failure| failure.line);
    results
}

fn first_failure(
    case: &Case,
    settings: &Settings,
    count: impl Fn(&Case, u32) -> Result<u128, Error>,
) -> Result<Option<Failure>, Error> {
    for &(depth, expected) in &case.counts {
        settings.may_go_on()?;
        let counted = count(case, depth)?;
        if counted != expected {
            let (id, fen) = (case.id.clone(), case.position.full_fen());
            return Ok(Some(Failure { line: case.line, id, fen, depth, expected, counted }));
        }
    }
    Ok(None)
}
