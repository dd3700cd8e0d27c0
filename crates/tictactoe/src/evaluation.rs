//! The evaluations of the textbooks, and a hint for move ordering.

use plyworks_search::{Evaluation, Hints};

use crate::cells::LINES;
use crate::{Cell, Cells, TicTacToe};

/// Adds up the lines that the player to move can still complete, less those of the opponent.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// The worth of such a line by the marks already on it.
    weights: [i32; 4],
}

impl Lines {
    /// Each open line counts 1.
    pub const OPEN: Self = Self { weights: [1, 1, 1, 1] };
    /// An open line counts 3 with two marks on it, and 1 with one.
    pub const WEIGHTED: Self = Self { weights: [0, 1, 3, 0] };

    fn worth(self, own: Cells, other: Cells) -> i32 {
        let open = LINES.into_iter().filter(|line| line.shared_with(other) == 0);
        open.map(|line| self.weights[line.shared_with(own)]).sum()
    }
}

impl Evaluation<TicTacToe> for Lines {
    type Score = i32;

    fn estimate(&mut self, game: &TicTacToe) -> i32 {
        self.worth(game.own(), game.other()) - self.worth(game.other(), game.own())
    }
}

/// Tries a winning move first, then a block, then the squares that lie on the most and best lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinsFirst;

impl Hints<TicTacToe> for WinsFirst {
    fn promise(&self, game: &TicTacToe, cell: Cell) -> i32 {
        if game.own().with(cell).has_line() {
            i32::MAX
        } else if game.other().with(cell).has_line() {
            i32::MAX - 1
        } else {
            LINES.iter().filter(|line| line.holds(cell)).count() as i32
        }
    }

    fn is_noisy(&self, game: &TicTacToe, cell: Cell) -> bool {
        game.own().with(cell).has_line()
    }

    fn must_respond(&self, game: &TicTacToe) -> bool {
        game.own().outside(game.other()).any(|cell| game.other().with(cell).has_line())
    }
}
