//! Checks all the games of a file, and keeps of each only what a report needs.

use std::io;

use plyworks_chess::notation::Letters;
use plyworks_search::Watch;

use crate::{Entry, GameResult, Note, Reader};

/// What is kept of a game. All its text is prepared on the thread that read it.
#[doc(hidden)]
pub struct Digest {
    /// Empty unless the game is good and is to be written.
    pub pgn: String,
    /// What the caller made of the game.
    pub description: String,
    pub plies: u64,
    pub result: GameResult,
    pub error: Option<Note>,
    pub warnings: Vec<Note>,
}

impl Reader<'_> {
    /// [`in_parallel`](Self::in_parallel), compiled and optimised here whoever calls it. Good games
    /// are written out in the `output` letters. `describe` gets each game and its plies, and
    /// `deliver` says whether to go on.
    #[doc(hidden)]
    pub fn check(
        self,
        watch: &Watch,
        output: Option<Letters>,
        describe: &(dyn Fn(&Entry, u64) -> String + Sync),
        deliver: &mut dyn FnMut(&[Digest]) -> bool,
    ) -> io::Result<()> {
        let digest = |entry: Entry| {
            let plies = entry.game.moves().count() as u64;
            let output = output.filter(|_| entry.error.is_none());
            Digest {
                pgn: output.map(|letters| entry.game.to_pgn(letters)).unwrap_or_default(),
                description: describe(&entry, plies),
                plies,
                result: entry.game.result(),
                error: entry.error,
                warnings: entry.warnings,
            }
        };
        let deliver = |digests: Vec<Digest>| deliver(&digests).then_some(()).ok_or(());
        self.in_parallel(watch, digest, deliver).map(|_| ())
    }
}
