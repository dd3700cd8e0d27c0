//! Tic-tac-toe in the catalogue.

use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::Square;
use plyworks_search::solver::{Plain, Solver};
use plyworks_search::{MoveError, Outcomes, Player};
use plyworks_tictactoe::mnk::Rules;
use plyworks_tictactoe::{Cell, Lines, TicTacToe, WinsFirst};

use super::winning_line::with_winning_lines;
use super::{OUTCOMES, Opened};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{EvaluationInfo, GameInfo, LabError, Setup};

pub const NAME: &str = "tictactoe";

pub const OPEN_LINES: EvaluationInfo = EvaluationInfo {
    name: "open-lines",
    about: "lines still open to the mover, less the opponent's",
};

pub fn entry() -> Entry<TicTacToe> {
    let about = "three in a row; a position is its rows from the top, such as x.o/.x./...";
    // Every first move draws, but most replies lose.
    let info = GameInfo { opening_plies: 1, ..GameInfo::new(NAME, about, &["X", "O"]) };
    let weighted = EvaluationInfo {
        name: "weighted-lines",
        about: "open lines, counting 3 with two marks on them and 1 with one",
    };
    Entry::new(info)
        .evaluation(weighted, Lines::WEIGHTED, WinsFirst)
        .evaluation(OPEN_LINES, Lines::OPEN, WinsFirst)
        .evaluation(OUTCOMES, Outcomes, WinsFirst)
        .engine(weighted, Lines::WEIGHTED, ())
        .engine(OPEN_LINES, Lines::OPEN, ())
        .solver(|_, bytes| Solver::new(Plain::new(WinsFirst).merge_mirrors(), bytes))
        .symmetric()
}

pub fn open(setup: &Setup) -> Opened {
    let text = setup.position.as_deref().unwrap_or(".../.../...");
    let game = TicTacToe::read(text, setup.to_move).map_err(LabError::bad_input)?;
    Ok(Box::new(Typed::new(game, entry(), setup)))
}

/// A board of crosses and noughts, or if it is large, of stones.
pub fn diagram(rules: Rules, mark: impl Fn(Square) -> Option<Player>) -> Board {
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

impl Listed for TicTacToe {
    fn position_text(&self) -> String {
        self.to_string()
    }

    fn board(&self) -> Option<Board> {
        Some(diagram(Rules::TIC_TAC_TOE, |square| self.mark(Cell::at(square)?)))
    }

    fn read(&self, text: &str, setup: &Setup) -> Result<Cell, MoveError> {
        self.read_cell(text, setup.origin)
    }
}
