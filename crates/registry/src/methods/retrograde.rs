//! Retrograde analysis as a method: by a game's endgame tables, or else on all its positions.

use plyworks_cache::Cache;
use plyworks_search::engine::Probe;
use plyworks_search::retrograde::{self, Values, line};
use plyworks_search::timer::Timer;
use plyworks_search::{
    Goal, Keyed, MAX_DEPTH, Notation, Outcomes, Report, SearchError, Stop, count,
};

use super::{Found, Job, Methods, Mode};
use crate::erased::Erased;
use crate::{Algorithm, Error, GameInfo, NamedMove, OUTCOME, Request};

const WITHOUT_HISTORY: &str = "the rules that draw a long or repeated game may change that";

/// A game's endgame tables.
pub trait Endgames<G: Keyed>: Send + Sync {
    /// The value and best play, if the tables have the position or may be built for this request.
    fn look_up(&self, game: &G, request: &Request) -> Option<Report<G::Move>>;

    /// How to get a table that would settle the position, and that is not built unasked.
    fn advice(&self, _game: &G, _cache: &Cache) -> Option<String> {
        None
    }

    /// What the engine may ask of the tables that are in this cache.
    fn probe(&self, _cache: &Cache) -> Option<Box<Probe<G>>> {
        None
    }
}

impl<G: Notation + Keyed + 'static> Methods<G> {
    /// Adds endgame tables.
    #[doc(hidden)]
    pub fn endgames(self, endgames: impl Endgames<G> + 'static) -> Self {
        Self { endgames: Some(Box::new(endgames)), ..self }
    }

    /// Adds the textbook version, which is compiled once for all games.
    pub(crate) fn retrograde(self) -> Self {
        self.method(Algorithm::Retrograde, OUTCOME, |Job { game, info, request, .. }| {
            solve(&Erased::new(game, Outcomes, (), None), info, request)
        })
    }
}

impl<G: Notation + Keyed> Methods<G> {
    pub(crate) fn table_advice(&self, game: &G, cache: &Cache) -> Option<String> {
        self.endgames.as_ref()?.advice(game, cache)
    }

    pub(crate) fn look_up(&self, game: &G, request: &Request) -> Option<Report<NamedMove>> {
        Some(NamedMove::in_report(game, &self.endgames.as_ref()?.look_up(game, request)?))
    }
}

/// Refuses what only a forward search can do.
pub(crate) fn check(request: &Request, mode: &Mode<'_>) -> Result<(), Error> {
    let why = match mode {
        Mode::Trace(_) => "cannot be traced; `census --values` counts what each round finds",
        _ if request.limits.depth.is_some() => "begins at the end of the game, and takes no depth",
        _ if request.has_textbook_settings() => "tries every move, and merges none",
        _ => return Ok(()),
    };
    Err(Error::Unsupported(format!("retrograde {why}")))
}

/// As with every algorithm, the distance is given only where it is asked for.
pub(super) fn found(mut report: Report<NamedMove>, request: &Request) -> Found {
    report.plies.take_if(|_| request.goal != Some(Goal::Fastest));
    Ok((report, None))
}

fn solve(game: &Erased<i32>, info: &GameInfo, request: &Request) -> Found {
    let (limits, timer) = (&request.limits, Timer::start(&request.limits));
    // The values of one position hold those of all that follow it.
    let solve = |kept: &mut Option<Values<u128>>| {
        kept.take_if(|values| values.of(game).is_none());
        let is_new = kept.is_none();
        let values = match kept {
            Some(values) => values,
            None => kept.insert(retrograde::solve(game, limits)?),
        };
        let length = request.line_length.unwrap_or(usize::MAX);
        // A line that the history has led off the graph is left out.
        let report = line::report(game, values, length).or_else(|()| line::report(game, values, 0));
        // Only a game that forgets its keys for want of memory can have lost the position itself.
        let mut report = report.map_err(|()| Stop::Memory)?;
        if is_new {
            (report.counts.nodes, report.counts.leaves) = (values.positions(), values.ends());
        }
        report.caveat = (info.ends_by_history && values.positions() > 1).then_some(WITHOUT_HISTORY);
        Ok(report)
    };
    let before = limits.watch.done();
    let mut report = match request.cache.clone().unwrap_or_default().lend(|| None, solve) {
        Ok(report) => report,
        Err(Stop::NoMoves) if let Some(dead_end) = count::dead_end(game, MAX_DEPTH) => {
            return Err(SearchError::NoMoves(dead_end.named(game)).into());
        }
        Err(stop) => {
            let mut report = Report::default();
            (report.stop, report.counts.nodes) = (Some(stop), limits.watch.done() - before);
            report
        }
    };
    report.time = timer.elapsed();
    found(NamedMove::in_report(game, &report), request)
}
