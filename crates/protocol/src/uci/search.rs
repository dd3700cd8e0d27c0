//! Asking an engine for a move.

use std::fmt;
use std::time::Duration;

use plyworks_search::Watch;

use super::UciClient;
use crate::Error;

/// The limits of one search. An engine that is given none searches for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// White's time left and increment, then Black's.
    #[doc(hidden)]
    pub clocks: Option<[(Duration, Duration); 2]>,
    /// The moves until the mover gets more time.
    #[doc(hidden)]
    pub moves_to_go: Option<u32>,
    /// Time for this move.
    pub time: Option<Duration>,
    /// Plies to search.
    pub depth: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Some engines take a time of 0 for no limit.
        let limit = |time: Duration| time.as_millis().max(1);
        f.write_str("go")?;
        for (side, (left, increment)) in ['w', 'b'].iter().zip(self.clocks.iter().flatten()) {
            write!(f, " {side}time {} {side}inc {}", limit(*left), increment.as_millis())?;
        }
        self.moves_to_go.map_or(Ok(()), |moves| write!(f, " movestogo {moves}"))?;
        self.time.map_or(Ok(()), |time| write!(f, " movetime {}", limit(time)))?;
        self.depth.map_or(Ok(()), |depth| write!(f, " depth {depth}"))?;
        self.nodes.map_or(Ok(()), |nodes| write!(f, " nodes {nodes}"))
    }
}

impl UciClient {
    /// Has the engine forget the last game, and waits until it has.
    pub fn new_game(&mut self) -> Result<(), Error> {
        self.process.send("ucinewgame");
        self.synchronize()
    }

    /// The move that the engine chooses in its position, as it wrote it: it may be no legal move.
    /// Stopping `hurry` tells it to move now.
    pub fn best_move(
        &mut self,
        go: &Go,
        patience: Duration,
        hurry: &Watch,
    ) -> Result<String, Error> {
        self.verdict(go, patience, hurry).map(|verdict| verdict.best_move)
    }
}
