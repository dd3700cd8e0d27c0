//! The question: which board, from where, to where.

use plyworks_grid::Square;

use crate::{Board, Jump, Obstacle, TourError, proof};

const STARTS_LOOKED_AT: usize = 16;

/// What a tour has to do. Whatever is not given, such as the start, may be anything.
///
/// ```
/// # use plyworks_grid::Square;
/// # use plyworks_knight::{Board, Puzzle};
/// let puzzle = Puzzle::open(Board::new("8x8".parse()?)?)
///     .beginning_with([Square { column: 0, row: 0 }])?
///     .ending_on(Square { column: 7, row: 7 })?;
/// assert!(puzzle.obstacle().unwrap().to_string().ends_with("a1 and h8 are both dark"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Board,
    pub(crate) is_closed: bool,
    /// The start, and any moves already made.
    pub(crate) beginning: Vec<Square>,
    pub(crate) end: Option<Square>,
}

/// What is left of a puzzle once its given moves are made.
pub(crate) struct Remainder<'a> {
    /// Squares that have all their jumps.
    pub done: &'a [Square],
    /// Where the missing path is known to end.
    pub fixed_ends: Vec<Square>,
    /// How many of its ends may lie anywhere. A cycle has no ends of either kind.
    pub free_ends: usize,
}

impl Puzzle {
    /// Visit every square once. The tour may happen to close.
    pub fn open(board: Board) -> Self {
        Self { board, is_closed: false, beginning: Vec::new(), end: None }
    }

    /// Visit every square once, and end a jump from the start.
    pub fn closed(board: Board) -> Self {
        Self { is_closed: true, ..Self::open(board) }
    }

    /// Fixes the start, and any squares that follow it.
    pub fn beginning_with(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, TourError> {
        let mut visited = std::collections::HashSet::new();
        self.beginning.clear();
        for to in squares {
            self.check(to)?;
            if !visited.insert(to) {
                return Err(TourError::VisitedTwice(to));
            }
            match self.beginning.last() {
                Some(&from) if Jump::between(from, to).is_none() => {
                    return Err(TourError::NotAJump(from, to));
                }
                _ => self.beginning.push(to),
            }
        }
        Ok(self)
    }

    /// Fixes the last square. In a closed tour that is the one before the jump home.
    pub fn ending_on(mut self, square: Square) -> Result<Self, TourError> {
        self.check(square)?;
        self.end = Some(square);
        Ok(self)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the tour has to close.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The first square, if it is given.
    pub fn start(&self) -> Option<Square> {
        self.beginning.first().copied()
    }

    /// The squares that are given, from the start on.
    pub fn beginning(&self) -> &[Square] {
        &self.beginning
    }

    /// The last square, if it is given.
    pub fn end(&self) -> Option<Square> {
        self.end
    }

    /// A reason that there is no tour, if one is plain without a search. For a whole rectangle with
    /// at most its start given, `None` means that there is a tour.
    pub fn obstacle(&self) -> Option<Obstacle> {
        proof::obstacle(self)
    }

    /// Whether this is a whole rectangle with at most its start given.
    pub(crate) fn is_classic(&self) -> bool {
        self.board.is_whole() && self.beginning.len() <= 1 && self.end.is_none()
    }

    /// The same puzzle with this start, unless it has one already.
    pub(crate) fn with_start(&self, start: Square) -> Self {
        let mut puzzle = self.clone();
        puzzle.beginning.extend(self.start().is_none().then_some(start));
        puzzle
    }

    /// The same puzzle with a start: its own, or else an early square with no obstacle.
    pub(crate) fn with_any_start(&self) -> Self {
        if self.start().is_some() {
            return self.clone();
        }
        let (dead_ends, _) = proof::with_dead_ends(self);
        // Each look may take as long as the board is large.
        let starts = dead_ends.into_iter().chain(self.board.squares().take(STARTS_LOOKED_AT));
        let found = starts.map(|start| self.with_start(start)).find(|it| it.obstacle().is_none());
        found.unwrap_or_else(|| self.with_start(self.board.first_square()))
    }

    /// The squares to try as the start. A closed tour passes through all, so one stands for the rest.
    pub(crate) fn starts(&self) -> Vec<Square> {
        let most = if self.is_closed && self.end.is_none() { 1 } else { usize::MAX };
        match self.start() {
            Some(start) => vec![start],
            None => self.board.squares().take(most).collect(),
        }
    }

    pub(crate) fn remainder(&self) -> Remainder<'_> {
        let (done, fixed_ends) = match (self.beginning.as_slice(), self.end, self.is_closed) {
            ([], _, true) | ([_], None, true) => {
                return Remainder { done: &[], fixed_ends: Vec::new(), free_ends: 0 };
            }
            ([start, done @ .., knight], None, true) => (done, vec![*knight, *start]),
            ([done @ .., knight], end, _) => (done, [*knight].into_iter().chain(end).collect()),
            ([], end, false) => (&[][..], Vec::from_iter(end)),
        };
        Remainder { done, free_ends: 2 - fixed_ends.len(), fixed_ends }
    }

    fn check(&self, square: Square) -> Result<(), TourError> {
        if self.board.contains(square) {
            Ok(())
        } else if self.board.size().contains(square) {
            Err(TourError::Hole(square))
        } else {
            Err(TourError::OffTheBoard(square, self.board.size()))
        }
    }
}
