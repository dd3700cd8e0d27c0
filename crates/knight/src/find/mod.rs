//! Finding one tour, by whichever method.

pub mod backtrack;
mod history;
mod list;
mod rotate;
mod squirrel_cull;
mod warnsdorff;

use plyworks_search::{Limits, Stop};

use self::backtrack::Branching;
pub use self::history::history;
use self::list::Search;
pub use self::list::{Tours, list};
use self::warnsdorff::Rule;
use crate::field::Field;
use crate::meter::Meter;
use crate::obstacle::Reason;
use crate::{Method, Obstacle, Puzzle, Strategy, TieBreak, TourError, Walk};
use crate::{construct, proof};

/// How the search for a tour ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A solution.
    Tour(Walk),
    /// A proof that there is none.
    Impossible(Obstacle),
    /// Where Warnsdorff's rule got stuck. There may be a tour all the same.
    Stuck(Walk),
    /// A limit came first. There may be a tour all the same.
    Stopped(Stop),
}

/// An answer, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The tour, or why there is none.
    pub answer: Answer,
    /// The method that found the tour; without a tour, the one asked for.
    pub method: Method,
    /// Jumps made, with those taken back, and rotations. [`Limits::nodes`] limits these.
    pub steps: u64,
    /// Jumps taken back.
    pub retreats: u64,
}

/// Looks for a tour. With the default strategy and no limits, a whole rectangle with at most its
/// start given always gets a tour or an [`Obstacle`], in linear time.
pub fn find(puzzle: &Puzzle, strategy: &Strategy, limits: &Limits) -> Result<Report, TourError> {
    if let (None, Some(end)) = (puzzle.start(), puzzle.end) {
        // It is easier to start on a square than to end on it.
        let mut report = find(&Puzzle { end: None, ..puzzle.with_start(end) }, strategy, limits)?;
        if let Answer::Tour(tour) = &mut report.answer {
            tour.reverse();
        }
        return Ok(report);
    }
    match strategy.method {
        Method::Auto | Method::Construct if puzzle.is_classic() => {}
        Method::Construct => return Err(TourError::NotConstructible),
        _ => Field::check(puzzle.board.size())?,
    }
    let meter = &mut Meter::new(limits);
    let (method, answer) = solve(puzzle, strategy, meter)
        .unwrap_or_else(|stop| (strategy.method, Answer::Stopped(stop)));
    Ok(Report { answer, method, steps: meter.steps, retreats: meter.retreats })
}

fn solve(
    puzzle: &Puzzle,
    strategy: &Strategy,
    meter: &mut Meter,
) -> Result<(Method, Answer), Stop> {
    // The bare rule is quick, and where it gets stuck is worth seeing even if it has to.
    if strategy.method != Method::Warnsdorff
        && let Some(obstacle) = puzzle.obstacle()
    {
        return Ok((strategy.method, Answer::Impossible(obstacle)));
    }
    let (method, tour) = match strategy.method {
        Method::Warnsdorff => {
            let mut field = Field::new(&puzzle.with_any_start());
            warnsdorff::follow(&mut field, &mut Rule::new(strategy), meter)?;
            let is_tour = field.is_solved() && (field.walk().is_loop() || !puzzle.is_closed);
            let answer = if is_tour { Answer::Tour } else { Answer::Stuck };
            return Ok((Method::Warnsdorff, answer(field.walk())));
        }
        Method::Backtrack | Method::Plain => {
            (strategy.method, Search::new(puzzle, strategy, Branching::All).next_tour(meter)?)
        }
        Method::Rotate => search(puzzle, strategy, meter)?,
        Method::Auto if !puzzle.is_classic() || construct::is_one_block(puzzle.board.size()) => {
            search(puzzle, strategy, meter)?
        }
        Method::Auto | Method::Construct => {
            (Method::Construct, Some(construct::construct(&puzzle.with_any_start(), meter)?))
        }
    };
    Ok(match tour {
        Some(tour) => (method, Answer::Tour(tour)),
        None => (strategy.method, Answer::Impossible(Obstacle(Reason::Exhausted))),
    })
}

/// The steps of the first round, for each square.
const FIRST_BUDGET: u64 = 4;

/// Backtracking and rotations in turn, on a budget that grows. The first goes on where it was, and
/// so in the end proves that there is no tour. The second starts afresh, and so escapes bad luck.
pub(crate) fn search(
    puzzle: &Puzzle,
    strategy: &Strategy,
    meter: &mut Meter,
) -> Result<(Method, Option<Walk>), Stop> {
    let (_, puzzle) = &proof::with_dead_ends(puzzle);
    let mut backtracking = Search::new(puzzle, strategy, Branching::Pruned);
    let mut random = fastrand::Rng::with_seed(strategy.seed);
    let mut budget = FIRST_BUDGET * puzzle.board.square_count();
    let (mut from, mut afresh) = (puzzle.with_any_start(), *strategy);
    let starts = puzzle.starts();
    loop {
        if let Some(tour) = meter.within(budget, |meter| backtracking.next_tour(meter))? {
            return Ok((Method::Backtrack, tour));
        }
        if from.obstacle().is_none()
            && let Some(Some(tour)) =
                meter.within(budget, |meter| rotate::rotate(&from, &afresh, meter))?
        {
            return Ok((Method::Rotate, Some(tour)));
        }
        from = puzzle.with_start(starts[random.usize(..starts.len())]);
        afresh = Strategy { tie_break: TieBreak::Random, seed: random.u64(..), ..afresh };
        budget += budget / 4;
    }
}
