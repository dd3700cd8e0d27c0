//! A board of marks or stones, with the line that has won picked out.

use std::iter::successors;

use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_grid::Square;
use plyworks_search::Player;

use crate::mnk::Rules;

/// As (columns right, rows up).
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A board of crosses and noughts, or if it is large, of stones.
pub fn of(rules: Rules, mark: impl Fn(Square) -> Option<Player>) -> Board {
    const MOST_SQUARES_ON_PAPER: u64 = 64;
    let (surface, figures) = match rules.size().area() {
        ..=MOST_SQUARES_ON_PAPER => (Surface::Ruled, [Figure::Cross, Figure::Nought]),
        _ => (Surface::Lined, [Figure::Disc, Figure::Disc]),
    };
    let mut board = Board::new(rules.size(), surface);
    for square in rules.size().squares() {
        if let Some(player) = mark(square) {
            board.put(square, figures[player.index()].clone(), player);
        }
    }
    with_winning_lines(board, |length| {
        length == rules.k() || length > rules.k() && !rules.is_exact()
    })
}

/// Marks each unbroken line of one player's figures whose length `wins`.
fn with_winning_lines(mut board: Board, wins: impl Fn(u32) -> bool) -> Board {
    for first in board.size().squares() {
        let Some(owner) = board.owner(first) else { continue };
        for (right, up) in DIRECTIONS {
            let beside = |from: Square, steps: i32| {
                let column = from.column.checked_add_signed(right * steps)?;
                let square = Square { column, row: from.row.checked_add_signed(up * steps)? };
                (board.owner(square) == Some(owner)).then_some(square)
            };
            let line = Vec::from_iter(successors(Some(first), |&square| beside(square, 1)));
            if beside(first, -1).is_none() && wins(line.len() as u32) {
                line.into_iter().for_each(|square| board.mark(square, Mark::Winning));
            }
        }
    }
    board
}
