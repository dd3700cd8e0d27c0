//! The commands for knight's tours.
//!
//! A board that was `drawn` in a file is read by the front end, and handed over beside the request.

pub mod compare;
pub mod count;
pub mod find;
pub mod list;
pub mod picture;
pub mod refute;
pub mod verify;
pub mod walk;

mod board;
mod search;

use plyworks_knight::Walk;
use serde::ser::{Serialize, SerializeSeq, Serializer};

pub use board::{BoardFlags, PuzzleFlags};

/// A walk as the names of its squares, which are never all in memory at once.
struct Names<'a>(&'a Walk);

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut names, mut written) = (serializer.serialize_seq(None)?, Ok(()));
        self.0.each_name(&mut |name| {
            written = names.serialize_element(name);
            written.is_ok()
        });
        written.and_then(|()| names.end())
    }
}

fn as_names<S: Serializer>(walk: &Walk, serializer: S) -> Result<S::Ok, S::Error> {
    Names(walk).serialize(serializer)
}
