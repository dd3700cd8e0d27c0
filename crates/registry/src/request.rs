//! What is asked of a search, and what comes back.

use plyworks_cache::Cache;
use plyworks_search::engine::{Clock, Level, Techniques};
use plyworks_search::{Aspiration, Conventions, Cut, Goal, Limits, Report};

use crate::{Algorithm, Error, NamedMove, PathFinding, PathSettings, SearchCache};

/// The playouts of a Monte Carlo search that has no other limit.
const DEFAULT_PLAYOUTS: u32 = 10_000;

/// How to search. What is left `None` is chosen to suit the game and the task.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// Which algorithm.
    pub algorithm: Option<Algorithm>,
    /// Which of the game's evaluations.
    pub evaluation: Option<String>,
    /// Depth, nodes, time, memory and the stop flag.
    pub limits: Limits,
    /// Whether a faster win is better, or a larger one.
    pub goal: Option<Goal>,
    /// Whether to follow noisy moves beyond the depth limit.
    pub quiescence: Option<bool>,
    /// The direction, the order of moves and the cutoff rule.
    pub conventions: Conventions,
    /// Whether `alphabeta` keeps its values inside the window.
    pub fail_hard: bool,
    /// Whether to try only one of the moves that lead to mirror images.
    pub symmetry: bool,
    /// How many playouts `mcts` makes.
    pub playouts: Option<u32>,
    /// The constant with which `mcts` weighs exploring.
    pub exploration: Option<f64>,
    /// Whether `mcts` goes on from the playouts that a typed tree gives.
    #[doc(hidden)]
    pub resumes: bool,
    /// What only `engine` takes.
    pub engine: EngineSettings,
    /// What only the searches for a path take.
    pub path: PathSettings,
    /// Threads for `solver` and `engine`, where 0 counts as 1. The other algorithms use one.
    pub threads: usize,
    /// The most moves of best play that a proof comes with, if not all.
    pub line_length: Option<usize>,
    /// Decides all random choices.
    pub seed: u64,
    /// Whether the search may end as soon as it has the best result there is.
    #[doc(hidden)]
    pub within_bounds: bool,
    /// Where the solver or the engine is kept for the next request.
    #[doc(hidden)]
    pub cache: Option<SearchCache>,
    /// Where tables that take long to build are kept between runs.
    #[doc(hidden)]
    pub tables: Cache,
}

impl Request {
    /// Whether anything but the end of the game would end the search.
    pub fn has_limit(&self) -> bool {
        self.limits.depth.is_some() || self.has_budget() || self.engine.has_limit()
    }

    /// Whether the search may be cut short before it reaches its depth.
    #[doc(hidden)]
    pub fn has_budget(&self) -> bool {
        self.limits.nodes.is_some() || self.limits.time.is_some()
    }

    /// Whether the conventions are a pair that prunes far less than people expect: a fail-hard value
    /// never exceeds the window, so "greater than β" seldom holds.
    pub fn loses_pruning(&self) -> bool {
        self.fail_hard && self.conventions.cut == Cut::Greater
    }

    /// Whether it asks for something that only the textbook algorithms do.
    #[doc(hidden)]
    pub fn has_textbook_settings(&self) -> bool {
        self.symmetry || self.resumes || self.conventions != Conventions::default()
    }

    pub(crate) fn playouts(&self) -> u32 {
        self.playouts.unwrap_or(if self.has_budget() { u32::MAX } else { DEFAULT_PLAYOUTS })
    }

    /// Refuses the settings that `algorithm` would silently ignore.
    pub(crate) fn check_for(&self, algorithm: Algorithm) -> Result<(), Error> {
        self.check_conventions(algorithm)?;
        if self.path != PathSettings::default() && !algorithm.finds_paths() {
            return Err(Error::Unsupported(format!(
                "--heuristic, --search, --goal-test and --ties are for shortest paths, and \
                 {algorithm} searches a game"
            )));
        } else if self.exploration.is_some() && algorithm != Algorithm::Mcts {
            return Err(Error::Unsupported(format!(
                "only mcts has an exploration constant; {algorithm} does not"
            )));
        } else if self.conventions.aspiration == Aspiration::Off
            && algorithm != Algorithm::Deepening
        {
            return Err(Error::Unsupported(format!(
                "aspiration is a convention of deepening, not of {algorithm}"
            )));
        }
        self.engine.check_for(algorithm)
    }

    fn check_conventions(&self, algorithm: Algorithm) -> Result<(), Error> {
        let rule = match self.conventions.cut {
            _ if algorithm == Algorithm::AlphaBeta => return Ok(()),
            Cut::Greater => "cutting only on >",
            _ if self.fail_hard => "failing hard",
            _ => return Ok(()),
        };
        Err(Error::Unsupported(format!("{rule} is a convention of alphabeta, not of {algorithm}")))
    }

    /// The same request, with only the time and the nodes that `spent` has left.
    #[doc(hidden)]
    pub fn after<M>(&self, spent: &Report<M>) -> Self {
        let mut rest = self.clone();
        rest.limits.time = self.limits.time.map(|time| time.saturating_sub(spent.time));
        rest.limits.nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(spent.counts.nodes));
        rest
    }
}

/// The settings that only the algorithm `engine` has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineSettings {
    /// How many of the best moves to give, each with its score and line.
    pub lines: usize,
    /// How well to play.
    pub level: Level,
    /// The techniques that are on.
    pub techniques: Techniques,
    /// The clock of the player to move.
    #[doc(hidden)]
    pub clock: Option<Clock>,
}

impl Default for EngineSettings {
    fn default() -> Self {
        Self { lines: 1, level: Level::FULL, techniques: Techniques::ALL, clock: None }
    }
}

impl EngineSettings {
    fn has_limit(&self) -> bool {
        self.clock.is_some() || self.level.nodes().is_some()
    }

    /// Another algorithm would silently ignore these.
    fn check_for(&self, algorithm: Algorithm) -> Result<(), Error> {
        let power = match self {
            _ if algorithm == Algorithm::Engine => return Ok(()),
            Self { lines: 2.., .. } => "gives several lines",
            Self { level, .. } if *level != Level::FULL => "has levels",
            Self { techniques, .. } if *techniques != Techniques::ALL => {
                "has techniques to switch off"
            }
            _ => return Ok(()),
        };
        Err(Error::Unsupported(format!("only the algorithm engine {power}; {algorithm} does not")))
    }
}

/// The result of a search, and how it was obtained.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The evaluation that it used.
    pub evaluation: &'static str,
    /// What it found. The score is that of [`Position::scored_for`](crate::Position::scored_for); the
    /// outcome is always that of the player to move.
    pub report: Report<NamedMove>,
    /// The next best moves, if [`EngineSettings::lines`] asked for them.
    pub alternatives: Vec<Report<NamedMove>>,
    /// For a search for a path, the same in its own terms. In the report a path is then a win, with
    /// its cost negated as the score.
    pub path: Option<PathFinding>,
}

impl Finding {
    /// A finding without alternatives.
    #[doc(hidden)]
    pub fn new(algorithm: Algorithm, evaluation: &'static str, report: Report<NamedMove>) -> Self {
        Self { algorithm, evaluation, report, alternatives: Vec::new(), path: None }
    }
}
