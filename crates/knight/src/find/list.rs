//! Every tour of a puzzle, from one start after another.

use plyworks_grid::Square;
use plyworks_search::{Limits, Stop};

use super::backtrack::{Backtracker, Branching, Leaf};
use crate::field::Field;
use crate::meter::Meter;
use crate::{Puzzle, Strategy, TourError, Walk};

/// The tours of a puzzle, in the order that backtracking finds them: by Warnsdorff's rule, unless the
/// method is [`Plain`](crate::Method::Plain). A closed tour comes once in each direction.
///
/// ```
/// # use plyworks_knight::{Board, Puzzle, Strategy, list};
/// let puzzle = Puzzle::open(Board::new("4x3".parse()?)?);
/// assert_eq!(list(&puzzle, &Strategy::default(), &Default::default())?.count(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn list(puzzle: &Puzzle, strategy: &Strategy, limits: &Limits) -> Result<Tours, TourError> {
    Field::check(puzzle.board.size())?;
    let search =
        puzzle.obstacle().is_none().then(|| Search::new(puzzle, strategy, Branching::Pruned));
    Ok(Tours { search, meter: Meter::new(limits) })
}

/// The iterator that [`list`] returns. If a limit ends it early, that is its last item.
pub struct Tours {
    search: Option<Search>,
    meter: Meter,
}

impl Iterator for Tours {
    type Item = Result<Walk, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.search.as_mut()?.next_tour(&mut self.meter).transpose();
        self.search.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

/// Backtracking from each start that the puzzle allows.
pub struct Search {
    puzzle: Puzzle,
    strategy: Strategy,
    branching: Branching,
    starts: std::vec::IntoIter<Square>,
    current: Option<Backtracker>,
}

impl Search {
    pub fn new(puzzle: &Puzzle, strategy: &Strategy, branching: Branching) -> Self {
        let starts = puzzle.starts().into_iter();
        Self { puzzle: puzzle.clone(), strategy: *strategy, branching, starts, current: None }
    }

    /// May be called again after a stop, and then goes on where it was.
    pub fn next_tour(&mut self, meter: &mut Meter) -> Result<Option<Walk>, Stop> {
        loop {
            if let Some(search) = &mut self.current
                && search.reach(Leaf::Tour, meter)?
            {
                return Ok(Some(search.field.walk()));
            }
            meter.check()?;
            let Some(start) = self.starts.next() else { return Ok(None) };
            let puzzle = self.puzzle.with_start(start);
            let search = || Backtracker::new(&puzzle, &self.strategy, self.branching);
            self.current = puzzle.obstacle().is_none().then(search);
        }
    }
}
