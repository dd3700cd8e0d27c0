//! Whatever chooses moves: a search, another program, or a function of one's own.

use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use plyworks_cache::Cache;
use plyworks_search::engine::Clock;
use plyworks_search::{Limits, WIN, Watch};

use crate::{Error, NamedMove, Position};

/// How long a move or an analysis takes when no limit is given.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// How far a clock may run past zero, since not all the time that a move takes is the player's.
pub const CLOCK_MARGIN: Duration = Duration::from_millis(100);

/// A computer player.
pub trait Agent: Send {
    /// One of the position's [`moves`](Position::moves), or `None` if the turn's watch was stopped
    /// before there was one. [`Error::Program`] forfeits the game.
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, Error>;

    /// Gets ready for another game on the same terms, if it can. Otherwise a new agent is made.
    fn new_game(&mut self) -> bool {
        false
    }

    /// What it calls itself.
    fn name(&self) -> Option<String> {
        None
    }

    /// The names of the [options](Terms::options) that it has.
    fn options(&self) -> &[String] {
        &[]
    }
}

/// An [`Agent`]'s move. `into` makes one of a [`NamedMove`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: NamedMove,
    /// What the agent thinks of its position.
    pub score: Option<Estimate>,
    /// The plies that it has looked ahead.
    pub depth: Option<u32>,
}

impl From<NamedMove> for Choice {
    fn from(mv: NamedMove) -> Self {
        Self { mv, score: None, depth: None }
    }
}

/// What a position is worth to the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Estimate {
    /// A lead, where 100 is a pawn or the like.
    Lead(i32),
    /// A win in so many plies, or if negative a loss.
    EndIn(i32),
}

impl Estimate {
    /// As a lead, in which a win counts [`WIN`].
    #[doc(hidden)]
    pub fn lead(self) -> i32 {
        match self {
            Self::Lead(lead) => lead.clamp(-WIN, WIN),
            Self::EndIn(plies) => {
                if plies > 0 {
                    WIN
                } else {
                    -WIN
                }
            }
        }
    }
}

/// What an [`Agent`] is told when it has to move.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// A position whose game is not over.
    pub position: &'a Position,
    /// The first player's clock and the second's, if the game has any.
    pub clocks: Option<[Clock; 2]>,
    /// Stopped when the move is wanted at once.
    pub watch: &'a Watch,
    /// Where endgame tables are kept, if the player may use them.
    #[doc(hidden)]
    pub tables: Option<&'a Cache>,
}

impl<'a> Turn<'a> {
    /// A turn in this position.
    pub fn new(position: &'a Position, clocks: Option<[Clock; 2]>, watch: &'a Watch) -> Self {
        Self { position, clocks, watch, tables: None }
    }

    /// The clock of the player to move.
    pub fn clock(&self) -> Option<Clock> {
        self.clocks.map(|clocks| clocks[self.position.to_move().index()])
    }
}

/// What an [`Agent`] is told before a game.
#[derive(Clone)]
#[non_exhaustive]
pub struct Terms {
    /// Each move's depth, nodes and time, for a player with no limit of its own; and its memory.
    pub limits: Limits,
    /// How long past its limit another program may stay silent.
    pub patience: Duration,
    /// Names and values, for another program that has such options.
    pub options: Vec<(String, String)>,
    /// Whether the game is for pleasure, and not a measurement.
    pub is_casual: bool,
    /// Decides the player's random choices.
    pub seed: u64,
    /// Takes all that is said to another program, and by it.
    pub log: Option<Log>,
}

/// Takes a line of text.
pub type Log = Arc<dyn Fn(&str) + Send + Sync + RefUnwindSafe>;

impl Default for Terms {
    fn default() -> Self {
        let mut limits = Limits::default();
        limits.memory = 32 << 20;
        let patience = Duration::from_secs(10);
        Self { limits, patience, options: Vec::new(), is_casual: false, seed: 0, log: None }
    }
}
