//! Checks a tour that somebody has written down.
//!
//! It shares no code with the finders, not even the list of jumps, so the tests can trust it with
//! their results.

mod grid;
mod line;
mod lists;
mod read;

use plyworks_grid::{Size, Square};

use crate::{Board, TourError};

/// What a written tour turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The board, as given or as the text implies it.
    pub size: Size,
    /// Why it is not a tour: the first thing wrong. `None` for a tour.
    pub fault: Option<String>,
    /// Whether it is a tour that ends a jump from its start.
    pub is_closed: bool,
}

/// Checks a numbered grid, a list of squares, or the steps or JSON that this program writes.
///
/// Without a `board`, a grid is its own, and a list gets the smallest that holds it. The error is
/// for a text in none of these forms; a wrong tour is a [`Verdict`].
///
/// ```
/// let verdict = plyworks_knight::verify("1 4 7 10 \n 12 9 2 5 \n 3 6 8 11", None)?;
/// assert_eq!(verdict.fault.unwrap(), "from 7 on c3 to 8 on c1 is not a knight's move");
/// # Ok::<(), plyworks_knight::TourError>(())
/// ```
pub fn verify(text: &str, board: Option<&Board>) -> Result<Verdict, TourError> {
    let Readings { claims, doubt } = read::readings(text, board.map(Board::size))?;
    let mut first = None;
    for claim in claims {
        match verdict(claim, board) {
            Ok(verdict) if verdict.fault.is_none() => return Ok(verdict),
            other => _ = first.get_or_insert(other),
        }
    }
    let unread = || "found neither a numbered grid nor a list of squares".into();
    first.filter(|_| doubt.is_none()).ok_or(TourError::Unreadable(doubt.unwrap_or_else(unread)))?
}

fn verdict(claim: Claim, board: Option<&Board>) -> Result<Verdict, TourError> {
    let board = match board {
        Some(board) if board.size() != claim.size => {
            let fault = format!("the tour is on a {} board, not {}", claim.size, board.size());
            return Ok(Verdict { size: claim.size, fault: Some(fault), is_closed: false });
        }
        Some(board) => board.clone(),
        None => Board::new(claim.size)?,
    };
    let judgement = judge(&board.without(claim.holes)?, claim.squares, claim.first_number);
    Ok(Verdict { size: claim.size, is_closed: judgement == Ok(true), fault: judgement.err() })
}

/// The ways to understand a text, the likeliest first. No text is a tour by accident, so a reading
/// that gives one is the right one.
struct Readings<'a> {
    claims: Vec<Claim<'a>>,
    /// Why a fault may lie in the reading and not in the tour.
    doubt: Option<String>,
}

/// What a text says, whatever its form.
struct Claim<'a> {
    size: Size,
    holes: Vec<Square>,
    /// The squares in order, up to any fault in how they are numbered.
    squares: Box<dyn Iterator<Item = Result<Square, String>> + 'a>,
    /// The number that the text gives the start.
    first_number: u64,
}

/// Whether the tour is closed, or why it is no tour.
fn judge(
    board: &Board,
    squares: impl Iterator<Item = Result<Square, String>>,
    first_number: u64,
) -> Result<bool, String> {
    let size = board.size();
    let index = |at: Square| at.row as usize * size.width() as usize + at.column as usize;
    let mut is_visited = vec![false; size.area() as usize];
    let mut ends: Option<(Square, Square)> = None;
    let mut visits = 0;
    for (square, number) in squares.zip(first_number..) {
        let square = square?;
        if !board.contains(square) {
            return Err(format!("{number} on {square} is not on the board"));
        }
        let start = ends.map_or(square, |(start, _)| start);
        if let Some((_, from)) = ends.filter(|&(_, from)| !is_knights_move(from, square)) {
            let before = number - 1;
            return Err(format!(
                "from {before} on {from} to {number} on {square} is not a knight's move"
            ));
        }
        // A list may name the start again at its end.
        if square == start && visits == board.square_count() && visits > 2 {
            visits += 1;
            continue;
        }
        if std::mem::replace(&mut is_visited[index(square)], true) {
            return Err(format!("{number} on {square} comes back to a visited square"));
        }
        ends = Some((start, square));
        visits += 1;
    }
    if let Some(missed) = size.squares().find(|&at| board.contains(at) && !is_visited[index(at)]) {
        let all = board.square_count();
        return Err(format!("only {visits} of the {all} squares are visited: {missed} is not"));
    }
    Ok(visits > 2 && ends.is_some_and(|(start, end)| is_knights_move(end, start)))
}

fn is_knights_move(from: Square, to: Square) -> bool {
    matches!((from.column.abs_diff(to.column), from.row.abs_diff(to.row)), (1, 2) | (2, 1))
}
