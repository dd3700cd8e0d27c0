//! What can be asked about a position of any puzzle. Each question picks an algorithm and a heuristic
//! that suit it, unless the request names them.

use std::any::Any;

use plyworks_search::path::trace::Trace;
use plyworks_search::path::{Conventions, Flaws, GoalTest, Repeats, Report, Space};
use plyworks_search::{Goal, Limits, SearchError, Stop};

use super::NO_HEURISTIC;
use super::typed::{Method, Searches};
use crate::{Algorithm, Error, GameInfo, Request};

/// A state space of at most so many states is drawn with a trace.
const MOST_STATES_DRAWN: u64 = 40;

/// A [`Position`](crate::Position) of a puzzle whose answer is a shortest path.
#[derive(Clone, Copy)]
pub struct AnyPuzzle<'a> {
    pub(crate) searches: &'a dyn Searches,
    pub(crate) game: &'a dyn Any,
    pub(crate) info: &'a GameInfo,
}

/// The result of a search for a path, and how it was obtained.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PathFinding {
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The heuristic that it used.
    pub heuristic: &'static str,
    /// What it found, with each state as its name.
    pub report: Report<String, f64>,
    /// The moves of the path.
    pub line: Vec<String>,
    /// Why there is no path, if that has been shown.
    pub reason: Option<String>,
    /// Whether the algorithm, used in this way, always finds the cheapest path. A heuristic that was
    /// not judged is taken to be admissible.
    pub is_cheapest: bool,
    /// What is wrong with the heuristic, if the puzzle [lists its states](crate::PuzzleNotation::states).
    pub flaws: Option<Flaws>,
}

/// A search for a path, step by step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PathTrace {
    /// Its result.
    pub finding: PathFinding,
    /// Its steps.
    pub trace: Trace,
    /// The conventions that it followed.
    pub conventions: Conventions,
    /// The whole state space, if that is small enough to draw.
    #[doc(hidden)]
    pub graph: Option<StateGraph>,
}

/// Each state is its name and its estimate.
pub type StateGraph = Space<(String, f64), f64>;

impl PathFinding {
    pub(super) fn new((algorithm, heuristic): Method) -> Self {
        let (report, line, reason, is_cheapest, flaws) = Default::default();
        Self { algorithm, heuristic, report, line, reason, is_cheapest, flaws }
    }

    /// The cost of the path, if one was found.
    pub fn cost(&self) -> Option<f64> {
        self.report.path.as_ref().map(|path| path.cost)
    }
}

impl AnyPuzzle<'_> {
    /// Finds a path, by default with the quickest algorithm that finds the cheapest.
    pub fn solve(&self, request: &Request) -> Result<PathFinding, Error> {
        let method = self.method(request, self.searches.quickest(self.game))?;
        if let Some(reason) = self.searches.obstacle(self.game) {
            return Ok(PathFinding { reason: Some(reason), ..PathFinding::new(method) });
        }
        Ok(self.completed(self.searches.search(self.game, method, request, false)?.0, request))
    }

    /// Records each step of a search: by default A*, or without a heuristic uniform-cost search.
    pub fn trace(&self, request: &Request) -> Result<PathTrace, Error> {
        let quickest = self.searches.quickest(self.game).1;
        let heuristic = self.searches.traced_heuristic().unwrap_or(quickest);
        let usual = if heuristic == NO_HEURISTIC { Algorithm::Ucs } else { Algorithm::AStar };
        let method = self.method(request, (usual, heuristic))?;
        // A search that fails is worth watching too, as long as it is short.
        let reason = self.searches.obstacle(self.game);
        let (finding, trace) = match self.searches.search(self.game, method, request, true) {
            Err(Error::Search(SearchError::TooLargeToTrace(_))) if reason.is_some() => {
                (PathFinding::new(method), Trace::default())
            }
            traced => traced?,
        };
        let mut small = aside(request);
        small.limits.nodes = Some(MOST_STATES_DRAWN);
        Ok(PathTrace {
            finding: self.completed(PathFinding { reason, ..finding }, request),
            trace,
            conventions: self.conventions(method.0, request),
            graph: self.searches.graph(self.game, method.1, &small).ok(),
        })
    }

    /// Whether a heuristic is admissible and consistent, at every state that can be reached.
    pub fn judge(&self, heuristic: &str, request: &Request) -> Result<Result<Flaws, Stop>, Error> {
        Ok(self.searches.flaws(self.game, self.heuristic(heuristic)?, request))
    }

    /// How many states lie at each distance in moves, and the names of a few of the farthest. The
    /// distance is to a goal if the puzzle is reversible, and otherwise from the start.
    #[doc(hidden)]
    pub fn census(&self, limits: &Limits) -> Result<(Vec<u64>, Vec<String>), Stop> {
        self.searches.census(self.game, limits)
    }

    /// Refuses what [`solve`](Self::solve) would refuse, without a search.
    #[doc(hidden)]
    pub fn check(&self, request: &Request) -> Result<(), Error> {
        self.method(request, self.searches.quickest(self.game)).map(drop)
    }

    /// What the move of this name costs.
    #[doc(hidden)]
    pub fn step_cost(&self, name: &str) -> Option<f64> {
        self.searches.step_cost(self.game, name)
    }

    /// Whether its states have an alphabetical order.
    #[doc(hidden)]
    pub fn is_ranked(&self) -> bool {
        self.searches.is_ranked(self.game)
    }

    /// The algorithms that `compare` shows unless others are asked for.
    #[doc(hidden)]
    pub fn compared(&self) -> &[Algorithm] {
        self.searches.compared().unwrap_or(&self.info.algorithms)
    }

    /// Whether the puzzle, as it is set up, has a better heuristic than [`NO_HEURISTIC`].
    #[doc(hidden)]
    pub fn has_heuristics(&self) -> bool {
        self.searches.quickest(self.game).1 != NO_HEURISTIC
    }

    /// With what is known beyond the search's own report.
    fn completed(&self, mut finding: PathFinding, request: &Request) -> PathFinding {
        let PathFinding { algorithm, heuristic, ref report, .. } = finding;
        if report.path.is_none() && report.stop.is_none() {
            let why = "The search has been to every state that can be reached, and none is a goal.";
            finding.reason.get_or_insert(why.into());
        }
        if heuristic != NO_HEURISTIC && self.searches.is_listed(self.game) {
            finding.flaws = self.searches.flaws(self.game, heuristic, &aside(request)).ok();
            // A verdict that a limit has prevented is no clean bill.
            if finding.flaws.is_none() {
                return finding;
            }
        }
        let Conventions { repeats, goal_test, .. } = self.conventions(algorithm, request);
        let is_harmless = |flaws: &Flaws| match repeats {
            Repeats::Graph => flaws.is_consistent(),
            _ => flaws.is_admissible(),
        };
        finding.is_cheapest = algorithm.is_exact()
            && (goal_test, request.limits.depth) == (GoalTest::Taken, None)
            && repeats != Repeats::Visited
            && finding.flaws.as_ref().is_none_or(is_harmless);
        finding
    }

    fn conventions(&self, algorithm: Algorithm, request: &Request) -> Conventions {
        request.path.conventions(self.searches.usual_repeats(algorithm))
    }

    /// What the request asks for, completed from the `usual` method.
    fn method(&self, request: &Request, usual: Method) -> Result<Method, Error> {
        self.refuse_settings_of_games(request)?;
        let asked =
            request.path.heuristic.as_deref().map(|name| self.heuristic(name)).transpose()?;
        let algorithm = request.algorithm.unwrap_or(match usual.0 {
            usual if request.path.suit(usual) && (usual.is_informed() || asked.is_none()) => usual,
            _ if asked.unwrap_or(usual.1) == NO_HEURISTIC => Algorithm::Ucs,
            _ => Algorithm::AStar,
        });
        let name = self.info.name;
        if !self.info.algorithms.contains(&algorithm) {
            let why = match algorithm {
                Algorithm::Bidirectional => "the puzzle cannot be searched backwards",
                Algorithm::Greedy => "greedy search for a path is called best-first",
                Algorithm::Deepening => "iterative deepening for a path is called iddfs",
                _ => "it is for games, and this is a search for a path (try astar, or `list`)",
            };
            return Err(Error::Unsupported(format!("{algorithm} does not run on {name}: {why}")));
        }
        request.path.check_for(algorithm)?;
        match asked {
            _ if algorithm.is_informed() => {
                Ok((algorithm, self.heuristic(asked.unwrap_or(usual.1))?))
            }
            None | Some(NO_HEURISTIC) => Ok((algorithm, NO_HEURISTIC)),
            Some(_) => Err(Error::Unsupported(format!(
                "{algorithm} uses no heuristic; best-first, astar and idastar do"
            ))),
        }
    }

    fn heuristic(&self, wanted: &str) -> Result<&'static str, Error> {
        let names = || self.info.evaluations.iter().map(|heuristic| heuristic.name);
        let kind = format!("{} heuristic", self.info.name);
        names().find(|&name| name == wanted).ok_or_else(|| Error::unknown(&kind, wanted, names()))
    }

    fn refuse_settings_of_games(&self, request: &Request) -> Result<(), Error> {
        let settings = [
            (request.evaluation.is_some(), "an evaluation; it has a --heuristic"),
            (request.goal.is_some_and(|goal| goal == Goal::Margin), "--goal margin"),
            (request.quiescence == Some(true), "quiescence"),
            (request.symmetry, "symmetry"),
            (request.playouts.is_some() || request.exploration.is_some(), "playouts"),
            (
                request.has_textbook_settings() || request.fail_hard,
                "the conventions of alpha-beta; it has --search, --goal-test and --ties",
            ),
        ];
        settings.iter().find(|setting| setting.0).map_or(Ok(()), |(_, setting)| {
            Err(Error::Unsupported(format!("a search for a path does not take {setting}")))
        })
    }
}

/// The same request for work on the side, which the limits on the search do not concern.
fn aside(request: &Request) -> Request {
    let mut aside = request.clone();
    (aside.limits.nodes, aside.limits.watch) = (None, request.limits.watch.part());
    aside
}
