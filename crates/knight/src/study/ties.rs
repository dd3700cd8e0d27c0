//! Warnsdorff claimed that any choice among equally good squares leads to a tour. The tree of all
//! such choices says otherwise.

use plyworks_grid::Square;
use plyworks_search::{Limits, Stop};
use rayon::prelude::*;

use crate::field::Field;
use crate::find::backtrack::{Backtracker, Branching, Leaf};
use crate::meter::Meter;
use crate::{Board, Method, Puzzle, Strategy, TieBreak, TourError, Walk};

/// A walk from `start` that obeys Warnsdorff's rule and gets stuck, or `None` if every choice among
/// ties ends in a tour; unless a limit comes first.
pub fn refute(
    board: &Board,
    start: Square,
    limits: &Limits,
) -> Result<Result<Option<Walk>, Stop>, TourError> {
    let mut tree = tree_of_ties(board, start)?;
    let is_stuck = tree.reach(Leaf::DeadEnd, &mut Meter::new(limits));
    Ok(is_stuck.map(|is_stuck| is_stuck.then(|| tree.field.walk())))
}

/// How the walks that obey Warnsdorff's rule end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TieTally {
    /// Walks that visit every square.
    pub tours: u64,
    /// Walks that get stuck.
    pub dead_ends: u64,
    /// The limit that came before all were counted, if any.
    pub stop: Option<Stop>,
}

/// Follows every choice among ties, from one start or from all in parallel. A limit on nodes holds
/// for each start.
pub fn tally_ties(
    board: &Board,
    start: Option<Square>,
    limits: &Limits,
) -> Result<TieTally, TourError> {
    Field::check(board.size())?;
    let meter = Meter::new(limits);
    let from = |start| {
        let (mut tally, meter) = (TieTally::default(), &mut meter.clone());
        if let Err(stop) = meter.check() {
            return Ok(TieTally { stop: Some(stop), ..tally });
        }
        let mut tree = tree_of_ties(board, start)?;
        loop {
            match tree.next_leaf(meter) {
                Ok(Some(Leaf::Tour)) => tally.tours += 1,
                Ok(Some(Leaf::DeadEnd)) => tally.dead_ends += 1,
                end => return Ok(TieTally { stop: end.err(), ..tally }),
            }
        }
    };
    let starts: Vec<Square> = start.map_or_else(|| board.squares().collect(), |start| vec![start]);
    starts.into_par_iter().map(from).try_reduce(TieTally::default, |a, b| {
        let (tours, dead_ends) = (a.tours + b.tours, a.dead_ends + b.dead_ends);
        Ok(TieTally { tours, dead_ends, stop: a.stop.or(b.stop) })
    })
}

fn tree_of_ties(board: &Board, start: Square) -> Result<Backtracker, TourError> {
    Field::check(board.size())?;
    let puzzle = Puzzle::open(board.clone()).beginning_with([start])?;
    // On a large board a random walk gets stuck far sooner than an orderly one.
    let strategy = Strategy::new(Method::Backtrack, TieBreak::Random);
    Ok(Backtracker::new(&puzzle, &strategy, Branching::Ties))
}
