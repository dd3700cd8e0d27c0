//! The engine search, as one of a game's methods.

use std::time::Duration;

use plyworks_search::engine::{self, Analysis, Clock, Engine, Guide, Level, Technique, Techniques};
use plyworks_search::{Evaluation, Keyed, Notation, Outcome, Report, Stop};

use crate::entry::{Entry, Found, Job, Mode};
use crate::{Algorithm, EvaluationInfo, LabError, Request};

/// Clearing a table takes time, so it is made no larger than the search can fill.
const BYTES_PER_NODE: f64 = 32.0;
const NODES_PER_SECOND: f64 = 2e6;
const SMALL_TABLE: usize = 1 << 18;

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
    pub(crate) clock: Option<Clock>,
}

impl Default for EngineSettings {
    fn default() -> Self {
        Self { lines: 1, level: Level::FULL, techniques: Techniques::ALL, clock: None }
    }
}

impl EngineSettings {
    pub(crate) fn has_limit(&self) -> bool {
        self.clock.is_some() || self.level.nodes().is_some()
    }

    /// Another algorithm would silently ignore these.
    pub(crate) fn check_for(&self, algorithm: Algorithm) -> Result<(), LabError> {
        let power = match self {
            _ if algorithm == Algorithm::Engine => return Ok(()),
            Self { lines: 2.., .. } => "gives several lines",
            Self { level, .. } if *level != Level::FULL => "has levels",
            Self { techniques, .. } if *techniques != Techniques::ALL => {
                "has techniques to switch off"
            }
            _ => return Ok(()),
        };
        Err(LabError::Unsupported(format!(
            "only the algorithm engine {power}; {algorithm} does not"
        )))
    }
}

impl<G: Notation<Move: Send + Sync> + Keyed + Send + 'static> Entry<G> {
    /// Compiles the engine for one of the evaluations.
    pub fn engine<E, H>(self, info: EvaluationInfo, evaluation: E, guide: H) -> Self
    where
        E: Evaluation<G, Score = i32> + Send + Sync + 'static,
        H: Guide<G> + Clone + Send + Sync + 'static,
    {
        self.engine_on(G::clone, info, evaluation, guide)
    }

    /// The same, where the engine searches on a board of its own that has the same moves.
    pub fn engine_on<B, E, H>(
        self,
        board: fn(&G) -> B,
        info: EvaluationInfo,
        evaluation: E,
        guide: H,
    ) -> Self
    where
        B: Keyed<Move = G::Move> + Send + 'static,
        E: Evaluation<B, Score = i32> + Send + Sync + 'static,
        H: Guide<B> + Clone + Send + Sync + 'static,
    {
        let is_vast = self.info.is_vast;
        self.method(Algorithm::Engine, info.name, move |job| {
            refuse_textbook_settings(&job)?;
            let Job { game, request, mode, .. } = job;
            let make =
                || Engine::new(evaluation.clone(), guide.clone(), table_bytes(request, is_vast));
            let seat = request.seat.clone().unwrap_or_default();
            seat.lend(make, |engine| run(engine, &board(game), request, mode))
        })
    }
}

fn refuse_textbook_settings<G: Notation>(job: &Job<G>) -> Result<(), LabError> {
    if matches!(job.mode, Mode::Trace(_)) {
        Err(LabError::unsupported("engine cannot be traced; `deepening` is the nearest that can"))
    } else if job.request.has_textbook_settings() {
        Err(LabError::unsupported("engine orders the moves in its own way, and merges none"))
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

fn run<G, E, H>(
    engine: &mut Engine<E, H>,
    game: &G,
    request: &Request,
    mut mode: Mode<G::Move>,
) -> Found<G::Move>
where
    G: Keyed<Move: Send + Sync> + Send,
    E: Evaluation<G, Score = i32> + Send,
    H: Guide<G> + Sync,
{
    let settings = &request.engine;
    engine.set_threads(request.threads);
    engine.set_techniques(match request.quiescence {
        Some(false) => settings.techniques.without(Technique::Quiescence),
        _ => settings.techniques,
    });
    let mut task = engine::Request::from(request.limits.clone());
    (task.lines, task.level) = (settings.lines, settings.level);
    (task.clock, task.seed) = (settings.clock, request.seed);

    let analysis = engine.search(game, &task, |analysis| {
        if let Mode::Deepen(on_depth) = &mut mode {
            analysis
                .lines
                .iter()
                .for_each(|line| on_depth(report(analysis, line.score, &line.moves)));
        }
    });
    let mut report = report(&analysis, analysis.score, analysis.best_line());
    report.outcome = report.outcome.or(game.outcome());
    Ok((report, None))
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
