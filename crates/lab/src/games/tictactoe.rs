//! Tic-tac-toe in the catalogue.

use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::Size;
use plyworks_search::{MoveError, Outcomes, Player};
use plyworks_tictactoe::{Cell, Lines, TicTacToe, WinsFirst};

use super::{OUTCOMES, Opened};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{EvaluationInfo, GameInfo, LabError, Setup};

pub const NAME: &str = "tictactoe";

pub fn entry() -> Entry<TicTacToe> {
    let about = "three in a row; a position is its rows from the top, such as x.o/.x./...";
    // Every first move draws, but most replies lose.
    let info = GameInfo { opening_plies: 1, ..GameInfo::new(NAME, about, &["X", "O"]) };
    let open = EvaluationInfo {
        name: "open-lines",
        about: "lines still open to the mover, less the opponent's",
    };
    let weighted = EvaluationInfo {
        name: "weighted-lines",
        about: "open lines, counting 3 with two marks on them and 1 with one",
    };
    Entry::new(info)
        .evaluation(weighted, Lines::WEIGHTED, WinsFirst)
        .evaluation(open, Lines::OPEN, WinsFirst)
        .evaluation(OUTCOMES, Outcomes, WinsFirst)
        .engine(weighted, Lines::WEIGHTED, ())
        .engine(open, Lines::OPEN, ())
        .symmetric()
}

pub fn open(setup: &Setup) -> Opened {
    let text = setup.position.as_deref().unwrap_or(".../.../...");
    let game = TicTacToe::read(text, setup.to_move).map_err(LabError::bad_input)?;
    Ok(Box::new(Typed::new(game, entry(), setup)))
}

impl Listed for TicTacToe {
    fn position_text(&self) -> String {
        self.to_string()
    }

    fn board(&self) -> Option<Board> {
        let size = Size::new(3, 3)?;
        let mut board = Board::new(size, Surface::Ruled);
        for square in size.squares() {
            if let Some(player) = self.mark(Cell::at(square)?) {
                board.put(
                    square,
                    if player == Player::First { Figure::Cross } else { Figure::Nought },
                    player,
                );
            }
        }
        Some(board)
    }

    fn read(&self, text: &str, setup: &Setup) -> Result<Cell, MoveError> {
        self.read_cell(text, setup.origin)
    }
}
