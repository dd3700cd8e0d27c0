//! Asking an engine for a move, and for what it thinks of the position.

use std::time::Duration;

use plyworks_search::Watch;

use super::{Go, UciClient};
use crate::Error;

/// An engine's move, and the last that it said of its best line. A count that it never gave is 0.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// As it was written: it may be no legal move.
    pub best_move: String,
    pub centipawns: Option<i32>,
    /// The moves to a mate, in place of centipawns; negative if the engine is mated.
    pub mate: Option<i16>,
    pub depth: u32,
    pub nodes: u64,
}

impl UciClient {
    /// Searches the position that was set up. Stopping `hurry` tells the engine to move now.
    #[doc(hidden)]
    pub fn verdict(
        &mut self,
        go: &Go,
        patience: Duration,
        hurry: &Watch,
    ) -> Result<Verdict, Error> {
        self.process.send(go);
        let mut verdict = Verdict::default();
        self.process.read_or_hurry("`bestmove`", patience, Some((hurry, "stop")), |line| {
            verdict.note(line).then_some(())
        })?;
        Ok(verdict)
    }
}

impl Verdict {
    /// Takes in a line, and tells whether it was the last.
    fn note(&mut self, line: &str) -> bool {
        let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
        let after = |key| words.windows(2).find(|pair| pair[0] == key).map(|pair| pair[1]);
        if words.first() == Some(&"bestmove") {
            self.best_move = after("bestmove").unwrap_or_default().into();
            return true;
        }
        self.nodes = number(after("nodes")).unwrap_or(self.nodes);
        if words.contains(&"score") && after("multipv").is_none_or(|rank| rank == "1") {
            self.centipawns = number(after("cp"));
            self.mate = number(after("mate"));
            self.depth = number(after("depth")).unwrap_or(self.depth);
        }
        false
    }
}

fn number<T: std::str::FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}
