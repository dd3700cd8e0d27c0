//! How often, and at what cost, a strategy finds a tour.

use std::time::Duration;

use plyworks_grid::Square;
use plyworks_search::sort::InOrder;
use plyworks_search::{Limits, Stop, Watch};
use rayon::prelude::*;
use web_time::Instant;

use crate::field::Field;
use crate::{Answer, Puzzle, Strategy, TieBreak, TourError, find};

const RANDOM_STEPS: u64 = 4_000_000;
const MOST_TRIALS: u64 = 1000;
const SPARE_STEPS: u64 = 100_000;

/// A puzzle, and the starts from which strategies are tried on it.
///
/// ```
/// # use plyworks_knight::{Board, Comparison, Method, Puzzle, Strategy, TieBreak};
/// let comparison = Comparison::new(Puzzle::open(Board::new("8x8".parse()?)?), 64, 0)?;
/// let rule = Strategy::new(Method::Warnsdorff, TieBreak::Last);
/// let record = comparison.run(&rule, &Default::default())?.expect("nobody interrupts");
/// assert_eq!((record.tours, record.runs), (61, 64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// How often a random tie-break is tried from each start, with different seeds. At first, what
    /// makes about 4 million steps in all, but from 1 to 1,000 times.
    pub trials: u32,
    /// The steps after which a run has failed. At first, 100,000 more than the board has squares.
    pub most_steps: u64,
    puzzle: Puzzle,
    starts: Vec<Square>,
}

/// How one strategy did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Record {
    /// Attempts.
    pub runs: u64,
    /// Attempts that found a tour.
    pub tours: u64,
    /// The steps of all attempts together.
    pub steps: u64,
    /// The time of all attempts together.
    pub time: Duration,
    /// Each start from which attempts failed, in reading order, with the share of them that did.
    pub failures: Vec<(Square, f64)>,
}

impl Comparison {
    /// Takes the puzzle's own start, or else those that no quick proof rules out: all of them, or
    /// `most_starts` drawn by `seed` if there are more.
    pub fn new(puzzle: Puzzle, most_starts: usize, seed: u64) -> Result<Self, TourError> {
        let board = &puzzle.board;
        Field::check(board.size())?;
        let mut starts =
            puzzle.start().map_or_else(|| board.squares().collect(), |start| vec![start]);
        fastrand::Rng::with_seed(seed).shuffle(&mut starts);
        if puzzle.obstacle().is_some() {
            starts.clear();
        }
        let is_possible = |&start: &Square| puzzle.with_start(start).obstacle().is_none();
        let starts = starts.into_iter().filter(is_possible).take(most_starts);
        let starts: Vec<_> =
            starts.in_order_of(|start| (std::cmp::Reverse(start.row), start.column)).collect();
        let squares = board.square_count();
        let trials = RANDOM_STEPS / (squares * starts.len().max(1) as u64);
        let trials = trials.clamp(1, MOST_TRIALS) as u32;
        Ok(Self { trials, most_steps: squares + SPARE_STEPS, puzzle, starts })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The starts, in reading order.
    pub fn starts(&self) -> &[Square] {
        &self.starts
    }

    /// How many attempts [`run`](Self::run) makes, and counts on its watch.
    pub fn runs(&self, strategy: &Strategy) -> u64 {
        self.starts.len() as u64 * self.trials_of(strategy)
    }

    /// Tries the strategy from every start, in parallel. `None` if the watch is stopped first.
    pub fn run(&self, strategy: &Strategy, watch: &Watch) -> Result<Option<Record>, TourError> {
        let records: Option<Vec<Record>> = self
            .starts
            .par_iter()
            .map(|&start| self.run_from(start, strategy, watch))
            .collect::<Result<_, _>>()?;
        Ok(records.map(|records| records.into_iter().fold(Record::default(), Record::plus)))
    }

    fn trials_of(&self, strategy: &Strategy) -> u64 {
        if strategy.tie_break == TieBreak::Random { self.trials.into() } else { 1 }
    }

    fn run_from(
        &self,
        start: Square,
        strategy: &Strategy,
        watch: &Watch,
    ) -> Result<Option<Record>, TourError> {
        let puzzle = self.puzzle.with_start(start);
        let mut limits = Limits::default();
        (limits.nodes, limits.watch) = (Some(self.most_steps), watch.part());
        // The seeds depend on the start alone, so the threads do not matter.
        let place = u64::from(start.row) << 32 | u64::from(start.column);
        let mut seeds =
            fastrand::Rng::with_seed(fastrand::Rng::with_seed(strategy.seed).u64(..) ^ place);

        let mut record = Record { runs: self.trials_of(strategy), ..Record::default() };
        let started = Instant::now();
        for _ in 0..record.runs {
            if watch.is_stopped() {
                return Ok(None);
            }
            let report = find(&puzzle, &Strategy { seed: seeds.u64(..), ..*strategy }, &limits)?;
            match report.answer {
                Answer::Tour(_) => record.tours += 1,
                Answer::Stopped(Stop::Interrupted) => return Ok(None),
                _ => {}
            }
            record.steps += report.steps;
            watch.advance(1);
        }
        record.time = started.elapsed();
        if record.tours < record.runs {
            record.failures.push((start, 1.0 - record.success_rate()));
        }
        Ok(Some(record))
    }
}

impl Record {
    /// The share of attempts that found a tour, from 0 to 1.
    pub fn success_rate(&self) -> f64 {
        self.tours as f64 / self.runs.max(1) as f64
    }

    fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.tours += other.tours;
        self.steps += other.steps;
        self.time += other.time;
        self.failures.extend(other.failures);
        self
    }
}
