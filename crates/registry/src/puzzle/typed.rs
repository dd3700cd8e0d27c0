//! The searches that are compiled for the puzzle `P`, behind a trait that is object safe.

use std::any::Any;

use plyworks_search::path::trace::Trace;
use plyworks_search::path::{self, Census, Cost, Flaws, Path, Repeats, Report, Search, Space};
use plyworks_search::{Limits, Stop};

use super::{At, NO_HEURISTIC, PathFinding, PuzzleNotation, StateGraph};
use crate::{Algorithm, Error, EvaluationInfo, Request};

/// An algorithm, and the name of a heuristic that the puzzle has.
pub type Method = (Algorithm, &'static str);

/// What [`AnyPuzzle`](super::AnyPuzzle) needs from the puzzle's own type. Each `game` is an [`At`].
pub trait Searches: Send + Sync {
    fn quickest(&self, game: &dyn Any) -> Method;
    fn traced_heuristic(&self) -> Option<&'static str>;
    fn compared(&self) -> Option<&'static [Algorithm]>;
    fn usual_repeats(&self, algorithm: Algorithm) -> Repeats;
    fn obstacle(&self, game: &dyn Any) -> Option<String>;
    fn is_listed(&self, game: &dyn Any) -> bool;
    fn is_ranked(&self, game: &dyn Any) -> bool;
    fn exercise(&self, seed: u64) -> Option<String>;
    fn step_cost(&self, game: &dyn Any, name: &str) -> Option<f64>;
    fn search(&self, game: &dyn Any, method: Method, request: &Request, is_traced: bool) -> Found;
    fn census(&self, game: &dyn Any, limits: &Limits) -> Result<(Vec<u64>, Vec<String>), Stop>;
    fn flaws(&self, game: &dyn Any, heuristic: &str, request: &Request) -> Result<Flaws, Stop>;
    fn graph(&self, game: &dyn Any, heuristic: &str, request: &Request)
    -> Result<StateGraph, Stop>;
}

/// The trace is empty unless it was asked for.
type Found = Result<(PathFinding, Trace), Error>;

pub struct Typed<P: PuzzleNotation> {
    pub heuristics: Vec<Heuristic<P>>,
    pub bidirectional: Option<path::Algorithm<At<P>>>,
    pub census: Count<P>,
    pub tuned: Option<(Algorithm, Box<Tuned<P>>)>,
    pub quickest: Option<Quickest<P>>,
    pub traced_heuristic: Option<&'static str>,
    pub compared: Option<&'static [Algorithm]>,
    pub a_star_repeats: Repeats,
    pub exercises: Option<fn(u64) -> String>,
}

pub struct Heuristic<P: PuzzleNotation> {
    pub info: EvaluationInfo,
    pub make: Box<Make<P>>,
}

type StateOf<P> = <P as path::Puzzle>::State;
type CostOf<P> = <P as path::Puzzle>::Cost;
type ReportOf<P> = Report<StateOf<P>, CostOf<P>>;
type Estimate<P> = Box<dyn Fn(&P, &StateOf<P>) -> CostOf<P>>;
type Make<P> = dyn Fn(&P, &Request) -> Result<Estimate<P>, Stop> + Send + Sync;
type Tuned<P> = dyn Fn(&P, &StateOf<P>, &str, &Request) -> Option<ReportOf<P>> + Send + Sync;
type Count<P> = fn(&At<P>, &Limits) -> Result<Census<StateOf<P>>, Stop>;
type Quickest<P> = fn(&P, &StateOf<P>) -> Method;

/// So many of the farthest states are named in a census.
const FARTHEST_NAMED: usize = 10;

impl<P: PuzzleNotation> Typed<P> {
    pub fn new() -> Self {
        Self {
            heuristics: Vec::new(),
            bidirectional: None,
            census: path::census,
            tuned: None,
            quickest: None,
            traced_heuristic: None,
            compared: None,
            a_star_repeats: Repeats::Reopen,
            exercises: None,
        }
    }

    pub fn textbook(&self, algorithm: Algorithm) -> Option<path::Algorithm<At<P>>> {
        Some(match algorithm {
            Algorithm::Bfs => path::breadth_first,
            Algorithm::Dfs => path::depth_first,
            Algorithm::Iddfs => path::iterative_deepening,
            Algorithm::Ucs => path::uniform_cost,
            Algorithm::BestFirst => path::greedy_best_first,
            Algorithm::AStar => path::a_star,
            Algorithm::IdaStar => path::ida_star,
            Algorithm::Bidirectional => self.bidirectional?,
            _ => return None,
        })
    }

    fn make(&self, at: &At<P>, name: &str, request: &Request) -> Result<Estimate<P>, Stop> {
        let heuristic = self.heuristics.iter().find(|heuristic| heuristic.info.name == name);
        (heuristic.expect("the name has been looked up").make)(at.puzzle(), request)
    }

    fn run_tuned(&self, at: &At<P>, method: Method, request: &Request) -> Option<ReportOf<P>> {
        let (algorithm, search) = self.tuned.as_ref()?;
        let suits = *algorithm == method.0 && !request.path.has_conventions();
        suits.then(|| search(at.puzzle(), at.state(), method.1, request))?
    }

    fn run_textbook(
        &self,
        at: &At<P>,
        (algorithm, heuristic): Method,
        request: &Request,
        is_traced: bool,
    ) -> Result<(ReportOf<P>, Trace), Error> {
        let estimate = match self.make(at, heuristic, request) {
            Ok(estimate) => estimate,
            Err(stop) => {
                let mut report = Report::default();
                report.stop = Some(stop);
                return Ok((report, Trace::default()));
            }
        };
        let estimate = |state: &P::State| estimate(at.puzzle(), state);
        let search = Search::new(at).heuristic(&estimate).limits(request.limits.clone());
        let search = search.conventions(request.path.conventions(self.usual_repeats(algorithm)));
        let algorithm = self.textbook(algorithm).expect("it is one of the puzzle's algorithms");
        Ok(match is_traced {
            true => search.trace(algorithm, &|state| at.puzzle().state_name(state))?,
            false => (search.run(algorithm)?, Trace::default()),
        })
    }

    fn space(at: &At<P>, limits: &Limits) -> Result<Space<P::State, P::Cost>, Stop> {
        Space::of(at, at.puzzle().states().unwrap_or_default(), limits)
    }
}

fn at<P: PuzzleNotation>(game: &dyn Any) -> &At<P> {
    game.downcast_ref().expect("a position is asked through its own definition")
}

/// The report in words.
fn finding<P: PuzzleNotation>(puzzle: &P, method: Method, report: ReportOf<P>) -> PathFinding {
    let mut finding = PathFinding::new(method);
    (finding.report.stop, finding.report.counts, finding.report.time) =
        (report.stop, report.counts, report.time);
    if let Some(Path { states, cost, .. }) = report.path {
        finding.line = states.windows(2).map(|pair| puzzle.step_name(&pair[0], &pair[1])).collect();
        let names = states.iter().map(|state| puzzle.state_name(state)).collect();
        finding.report.path = Some(Path::new(names, cost.to_f64()));
    }
    finding
}

impl<P: PuzzleNotation> Searches for Typed<P> {
    fn quickest(&self, game: &dyn Any) -> Method {
        match (self.quickest, self.heuristics[0].info.name) {
            (Some(quickest), _) => quickest(at::<P>(game).puzzle(), at::<P>(game).state()),
            (None, NO_HEURISTIC) => (Algorithm::Ucs, NO_HEURISTIC),
            (None, best) => (Algorithm::AStar, best),
        }
    }

    fn traced_heuristic(&self) -> Option<&'static str> {
        self.traced_heuristic
    }

    fn compared(&self) -> Option<&'static [Algorithm]> {
        self.compared
    }

    fn usual_repeats(&self, algorithm: Algorithm) -> Repeats {
        match algorithm {
            Algorithm::AStar => self.a_star_repeats,
            Algorithm::Iddfs | Algorithm::IdaStar => Repeats::Path,
            _ => Repeats::Graph,
        }
    }

    fn obstacle(&self, game: &dyn Any) -> Option<String> {
        let at = at::<P>(game);
        at.puzzle().obstacle(at.state())
    }

    fn step_cost(&self, game: &dyn Any, name: &str) -> Option<f64> {
        let (puzzle, from) = (at::<P>(game).puzzle(), at::<P>(game).state());
        let mut steps = puzzle.successors(from).into_iter();
        steps.find(|(to, _)| puzzle.step_name(from, to) == name).map(|(_, cost)| cost.to_f64())
    }

    fn is_ranked(&self, game: &dyn Any) -> bool {
        at::<P>(game).puzzle().rank(at::<P>(game).state()).is_some()
    }

    fn exercise(&self, seed: u64) -> Option<String> {
        self.exercises.map(|position| position(seed))
    }

    fn is_listed(&self, game: &dyn Any) -> bool {
        at::<P>(game).puzzle().states().is_some()
    }

    fn search(&self, game: &dyn Any, method: Method, request: &Request, is_traced: bool) -> Found {
        let at = at::<P>(game);
        let tuned = if is_traced { None } else { self.run_tuned(at, method, request) };
        let (report, trace) = match tuned {
            Some(report) => (report, Trace::default()),
            None => self.run_textbook(at, method, request, is_traced)?,
        };
        Ok((finding(at.puzzle(), method, report), trace))
    }

    fn census(&self, game: &dyn Any, limits: &Limits) -> Result<(Vec<u64>, Vec<String>), Stop> {
        let at = at::<P>(game);
        let Census { layers, farthest, .. } = (self.census)(at, limits)?;
        let farthest = farthest.iter().take(FARTHEST_NAMED);
        Ok((layers, farthest.map(|state| at.puzzle().state_name(state)).collect()))
    }

    fn flaws(&self, game: &dyn Any, heuristic: &str, request: &Request) -> Result<Flaws, Stop> {
        let (at, space) = (at::<P>(game), Self::space(at(game), &request.limits)?);
        let (puzzle, estimate) = (at.puzzle(), self.make(at, heuristic, request)?);
        Ok(space.flaws(&|state| estimate(puzzle, state), &|state| puzzle.state_name(state)))
    }

    fn graph(
        &self,
        game: &dyn Any,
        heuristic: &str,
        request: &Request,
    ) -> Result<StateGraph, Stop> {
        let (at, space) = (at::<P>(game), Self::space(at(game), &request.limits)?);
        let (puzzle, estimate) = (at.puzzle(), self.make(at, heuristic, request)?);
        Ok(space.named(&|state| estimate(puzzle, state), &|state| puzzle.state_name(state)))
    }
}
