//! Tic-tac-toe, the m,n,k games and gomoku, as the registry has them.

mod diagram;
#[cfg(feature = "programs")]
mod gomocup_agent;
pub(crate) mod mnk;

use plyworks_draw::board::Board;
use plyworks_registry::{Arbiter, Definition, Error, Input, Methods, Presentation, Rule, Start};
use plyworks_search::solver::{Plain, Solver};
use plyworks_search::{Game, MoveError, Outcome};

use crate::mnk::Rules;
use crate::{Cell, Lines, TicTacToe, WinsFirst, text};

const OPEN_LINES: &str = "open-lines";
const ABOUT_OPEN_LINES: &str = "lines still open to the mover, less the opponent's";

/// The game `tictactoe`.
pub fn definition() -> Definition {
    const WEIGHTED: &str = "weighted-lines";
    let about = "three in a row; a position is its rows from the top, such as x.o/.x./...";
    let about_weighted = "open lines, counting 3 with two marks on them and 1 with one";
    let methods = Methods::new()
        .solver(|_, bytes| Solver::new(Plain::new(WinsFirst).merge_mirrors(), bytes))
        .engine(WEIGHTED, Lines::WEIGHTED, ())
        .engine(OPEN_LINES, Lines::OPEN, ());
    Definition::builder_with("tictactoe", about, &[Input::Position, Input::SideToMove], open)
        .players(&["X", "O"])
        .symmetric()
        .evaluation(WEIGHTED, about_weighted, Lines::WEIGHTED)
        .evaluation(OPEN_LINES, ABOUT_OPEN_LINES, Lines::OPEN)
        .hints(WinsFirst)
        .greedy_with(OPEN_LINES)
        .presentation(InARow)
        .arbiter(InARow)
        // Every first move draws, but most replies lose.
        .opening_plies(|_| 1)
        .build_with(methods)
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<TicTacToe, Error> {
    start.read_board(Rules::TIC_TAC_TOE.size(), warnings, TicTacToe::read)
}

/// How the games of this crate are shown, and how they end.
struct InARow;

impl Presentation<TicTacToe> for InARow {
    fn board(&self, game: &TicTacToe) -> Option<Board> {
        Some(diagram::of(Rules::TIC_TAC_TOE, |square| game.mark(Cell::at(square)?)))
    }

    fn read_move(&self, game: &TicTacToe, text: &str, start: &Start) -> Result<Cell, MoveError> {
        game.read_cell(text, start.origin)
    }

    fn split_moves<'a>(&self, _: &TicTacToe, list: &'a str) -> Vec<&'a str> {
        text::split_moves(list, Rules::TIC_TAC_TOE.size())
    }
}

impl<G: Game> Arbiter<G> for InARow {
    fn explain(&self, game: &G, rule: Rule) -> Option<String> {
        let reason = match game.outcome()? {
            Outcome::Draw => "no move is left, and nobody has won",
            _ => "completing a line",
        };
        (rule == Rule::Board).then(|| reason.into())
    }
}
