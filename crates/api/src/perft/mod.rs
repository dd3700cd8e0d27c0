//! `perft`, and the tools that go with it.

pub mod boards;
pub mod count;
#[cfg(feature = "programs")]
pub mod debug;
pub mod merge;
pub mod suite;

mod counting;
mod game;
mod row;

use plyworks_chess_perft::{Error, MAX_DEPTH};
use plyworks_search::Stop;

pub use counting::Stages;
pub use row::{Range, Row};

/// Another program's move generator. No `Request` has a flag for one, so only a front end that
/// means to can start a program.
#[cfg(feature = "programs")]
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub command: &'a plyworks_protocol::CommandLine,
    /// How long it may be silent.
    pub patience: std::time::Duration,
}

/// The limit or the Ctrl-C behind an error, if that is all it is.
pub fn stop_behind(error: &anyhow::Error) -> Option<Stop> {
    match error.downcast_ref()? {
        Error::Stopped { stop, .. } => Some(*stop),
        #[cfg(feature = "programs")]
        Error::Program(error) if matches!(error.fault(), plyworks_protocol::Fault::Interrupted) => {
            Some(Stop::Interrupted)
        }
        _ => None,
    }
}

/// A depth at which there is a first move.
fn positive_depth(text: &str) -> Result<u32, String> {
    let depth = text.parse().ok().filter(|depth| (1..=MAX_DEPTH).contains(depth));
    depth.ok_or_else(|| format!("write a depth from 1 to {MAX_DEPTH}"))
}
