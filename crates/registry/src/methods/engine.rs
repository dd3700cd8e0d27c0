//! The engine search, as one of a game's methods.

use std::time::Duration;

use plyworks_search::engine::{self, Analysis, Engine, Guide, Probe, Technique};
use plyworks_search::{Evaluation, Hints, Keyed, Notation, Outcome, Report, Stop};

use super::guarded::{Guarded, Inner};
use super::{Found, Job, Methods, Mode};
use crate::{Algorithm, Error, NamedMove, Request};

/// Clearing a table takes time, so it is made no larger than the search can fill.
const BYTES_PER_NODE: f64 = 32.0;
const NODES_PER_SECOND: f64 = 2e6;
const SMALL_TABLE: usize = 1 << 18;

impl<G: Notation<Move: Send + Sync> + Keyed + Send + 'static> Methods<G> {
    /// Adds the engine, for the evaluation of that name.
    pub fn engine<E, H>(self, name: &'static str, evaluation: E, guide: H) -> Self
    where
        E: Evaluation<G, Score = i32> + Send + Sync + 'static,
        H: Guide<G> + Clone + Send + Sync + 'static,
    {
        self.method(Algorithm::Engine, name, move |job| {
            run(job.game, job.probe, job, evaluation.clone(), guide.clone())
        })
    }

    /// The same, where the engine searches on a board of its own that has the same moves.
    #[doc(hidden)]
    pub fn engine_on<B, E, H>(
        self,
        board: fn(&G) -> B,
        name: &'static str,
        evaluation: E,
        guide: H,
    ) -> Self
    where
        B: Keyed<Move = G::Move> + Send + 'static,
        E: Evaluation<B, Score = i32> + Send + Sync + 'static,
        H: Guide<B> + Clone + Send + Sync + 'static,
    {
        self.method(Algorithm::Engine, name, move |job| {
            run(&board(job.game), None, job, evaluation.clone(), guide.clone())
        })
    }

    /// Adds the engine for a game that gives it no more than its rules and hints.
    pub(crate) fn general_engine<E, H>(self, name: &'static str, evaluation: E, hints: H) -> Self
    where
        E: Evaluation<G, Score = i32> + Send + Sync + 'static,
        H: Hints<G> + Clone + Send + Sync + 'static,
    {
        self.method(Algorithm::Engine, name, move |job| {
            let (root, game) = (job.game, Guarded::new(job.game.clone()));
            let found = run(&game, None, job, Inner(evaluation.clone()), Inner(hints.clone()));
            game.check(root)?;
            found
        })
    }
}

fn refuse_textbook_settings(request: &Request, mode: &Mode<'_>) -> Result<(), Error> {
    if matches!(mode, Mode::Trace(_)) {
        Err(Error::unsupported("engine cannot be traced; `deepening` is the nearest that can"))
    } else if request.has_textbook_settings() {
        Err(Error::unsupported("engine orders the moves in its own way, and merges none"))
    } else {
        Ok(())
    }
}

fn table_bytes(Request { limits, engine, threads, .. }: &Request, is_vast: bool) -> usize {
    let in_time = |time: Duration| time.as_secs_f64() * NODES_PER_SECOND * *threads.max(&1) as f64;
    let node_limits = [
        limits.nodes.or(engine.level.nodes()).map(|nodes| nodes as f64),
        limits.time.or(engine.clock.map(|clock| clock.remaining / 4)).map(in_time),
        limits.depth.map(|depth| 500.0 * 2f64.powi(depth as i32)),
        (!is_vast).then_some(0.0),
    ];
    let nodes = node_limits.into_iter().flatten().fold(f64::INFINITY, f64::min);
    ((nodes * BYTES_PER_NODE) as usize).max(SMALL_TABLE).min(limits.memory)
}

/// Searches `board`, which stands for the job's game.
fn run<G, B, E, H>(
    board: &B,
    probe: Option<&Probe<B>>,
    job: Job<'_, '_, G>,
    evaluation: E,
    guide: H,
) -> Found
where
    G: Notation<Move: Send + Sync> + Keyed,
    B: Keyed<Move = G::Move> + Send,
    E: Evaluation<B, Score = i32> + Send + 'static,
    H: Guide<B> + Send + Sync + 'static,
{
    let Job { game, info, request, mut mode, .. } = job;
    refuse_textbook_settings(request, &mode)?;
    let settings = &request.engine;
    let mut task = engine::Request::from(request.limits.clone());
    (task.lines, task.level) = (settings.lines, settings.level);
    (task.clock, task.seed) = (settings.clock, request.seed);

    let on_depth = |analysis: &Analysis<G::Move>| {
        if let Mode::Deepen(on_depth) = &mut mode {
            for line in &analysis.lines {
                on_depth(NamedMove::in_report(game, &report(analysis, line.score, &line.moves)));
            }
        }
    };
    let make = || Engine::new(evaluation, guide, table_bytes(request, info.is_vast));
    let analysis = request.cache.clone().unwrap_or_default().lend(make, |engine| {
        engine.set_threads(request.threads);
        engine.set_techniques(match request.quiescence {
            Some(false) => settings.techniques.without(Technique::Quiescence),
            _ => settings.techniques,
        });
        engine.search_probing(board, &task, probe, on_depth)
    });
    let mut report = report(&analysis, analysis.score, analysis.best_line());
    report.outcome = report.outcome.or(game.outcome());
    Ok((NamedMove::in_report(game, &report), None))
}

fn report<M: Copy>(analysis: &Analysis<M>, score: i32, line: &[M]) -> Report<M> {
    let plies = engine::plies_to_end(score);
    let mut report = Report::default();
    report.score = Some(score.into());
    report.outcome = plies.map(|_| if score > 0 { Outcome::Win } else { Outcome::Loss });
    report.plies = plies.map(i32::unsigned_abs);
    report.line = line.to_vec();
    report.depth = Some(analysis.depth);
    // Reaching the depth that was asked for is an answer.
    report.stop = analysis.stop.filter(|&stop| stop != Stop::Depth);
    (report.counts, report.time) = (analysis.counts, analysis.time);
    report
}
