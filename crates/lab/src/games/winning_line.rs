//! The line that has won a game of marks or discs, picked out on its board.

use std::iter::successors;

use plyworks_draw::board::{Board, Mark};
use plyworks_grid::Square;

/// As (columns right, rows up).
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Marks each unbroken line of one player's figures whose length `wins`.
pub fn with_winning_lines(mut board: Board, wins: impl Fn(u32) -> bool) -> Board {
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
