//! A position of a test suite, with the answer that it asks for.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use plyworks_chess::notation::{BadMove, Record};
use plyworks_chess::{Chess, Move};
use plyworks_search::engine::{Analysis, Engine, Request, Techniques, plies_to_end};
use plyworks_search::{Evaluation, Limits, Stop};
use rayon::prelude::*;

use crate::{Tactics, default_engine};

/// A position in which to find one of the best moves (`bm` in EPD), to avoid some (`am`), or to see
/// a mate in so many moves (`dm 3` or `bm #3`; negative to see that one is mated).
#[derive(Clone, Debug)]
pub struct Problem {
    game: Chess,
    best: Vec<Move>,
    avoid: Vec<Move>,
    mate: Option<i16>,
}

/// Why a line of EPD is not a [`Problem`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// It asks for nothing.
    #[error("no `bm`, `am` or `dm` says what to find")]
    NoQuestion,
    /// It names a move that is not legal.
    #[error(transparent)]
    Move(#[from] BadMove),
    /// Its mate has no proper length.
    #[error("`{0}` is not a number of moves to mate")]
    Mate(String),
}

impl Problem {
    /// The problem that a line of EPD sets.
    pub fn new(record: &Record) -> Result<Self, ProblemError> {
        let first = |opcode| Some(record.operands(opcode)?.first()?.as_str());
        let mate_as_move = first("bm").and_then(|text| text.strip_prefix('#'));
        let read_mate = |text: &str| {
            text.parse().map(NonZero::get).map_err(|_| ProblemError::Mate(text.into()))
        };
        let problem = Self {
            game: Chess::new(record.position),
            best: if mate_as_move.is_some() { Vec::new() } else { record.moves("bm")? },
            avoid: record.moves("am")?,
            mate: mate_as_move.or(first("dm")).map(read_mate).transpose()?,
        };
        let asks = !problem.best.is_empty() || !problem.avoid.is_empty() || problem.mate.is_some();
        if asks { Ok(problem) } else { Err(ProblemError::NoQuestion) }
    }

    /// Searches the position afresh.
    pub fn attempt<E>(&self, engine: &mut Engine<E, Tactics>, limits: &Limits) -> Analysis<Move>
    where
        E: Evaluation<Chess, Score = i32> + Send,
    {
        let mut request = Request::from(limits.clone());
        request.win_within = self.mate.and_then(|moves| (2 * i32::from(moves) - 1).try_into().ok());
        engine.clear();
        engine.search(&self.game, &request, |_| {})
    }

    /// Attempts each problem within `limits`, whose watch counts them. An interrupted one is `None`.
    ///
    /// Each gets one of rayon's threads, so a limit on nodes or depth always gives the same result.
    #[doc(hidden)]
    pub fn attempt_all(
        problems: &[Self],
        techniques: Techniques,
        limits: &Limits,
    ) -> Vec<Option<Analysis<Move>>> {
        let (watch, mut each) = (&limits.watch, limits.clone());
        each.watch = watch.part();
        watch.set_total(problems.len() as u64);

        let next = AtomicUsize::new(0);
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|&index| index < problems.len());
        let work = |_| {
            let mut engine = default_engine(limits.memory);
            engine.set_techniques(techniques);
            let each = &each;
            std::iter::from_fn(take).take_while(|_| !watch.is_stopped()).map(move |index| {
                let analysis = problems[index].attempt(&mut engine, each);
                watch.advance(1);
                (index, analysis)
            })
        };
        let threads = rayon::current_num_threads().min(problems.len());
        let done: Vec<_> = (0..threads).into_par_iter().flat_map_iter(work).collect();
        let mut analyses = vec![None; problems.len()];
        for (index, analysis) in done {
            analyses[index] = Some(analysis).filter(|it| it.stop != Some(Stop::Interrupted));
        }
        analyses
    }

    /// Whether a search has met every demand.
    pub fn is_solved_by(&self, analysis: &Analysis<Move>) -> bool {
        analysis.best_move().is_some_and(|mv| self.is_solved_with(mv, analysis.score))
    }

    /// Whether a move, and a score on the engine's scale, meet every demand.
    #[doc(hidden)]
    pub fn is_solved_with(&self, mv: Move, score: i32) -> bool {
        let sees = |moves: i16| {
            let is_as_quick = |plies: i32| plies.abs() <= 2 * i32::from(moves).abs();
            plies_to_end(score)
                .is_some_and(|plies| (plies > 0) == (moves > 0) && is_as_quick(plies))
        };
        (self.best.is_empty() || self.best.contains(&mv))
            && !self.avoid.contains(&mv)
            && self.mate.is_none_or(sees)
    }
}
