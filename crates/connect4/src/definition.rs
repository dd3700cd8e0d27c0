//! Connect Four, as the registry has it.

use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_grid::{Origin, Square};
use plyworks_registry::{Algorithm, Arbiter, Definition, Error, Gesture, Input, Methods};
use plyworks_registry::{Presentation, Rule, Start, play_list};
use plyworks_search::{Game, MoveError, Outcome};

use crate::{Column, ConnectFour, Fours, Threats, solver};

/// The game `connect4`.
pub fn definition() -> Definition {
    let about = "Connect Four on 7x6, or connect4:WIDTHxHEIGHT; moves are columns, such as 445";
    let about_fours = "the fours that each side has begun, and its threats by their rows";
    let inputs = &[Input::Variant, Input::Position, Input::SideToMove];
    Definition::builder_with("connect4", about, inputs, open)
        .players(&["X", "O"])
        .too_large_if(|_| true)
        .symmetric()
        .evaluation("fours", about_fours, Fours)
        .hints(Threats)
        .analyze_with(Algorithm::Engine)
        .presentation(Frame)
        .arbiter(Frame)
        .opening_plies(|_| 2)
        .build_with(Methods::new().solver(solver).engine("fours", Fours, Threats))
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<ConnectFour, Error> {
    let size = start.variant.as_deref().map_or(Ok(ConnectFour::default().size()), str::parse);
    let size = size.map_err(Error::bad_input)?;
    ConnectFour::new(size).map_err(Error::bad_input)?;
    if start.origin == Origin::Zero {
        warnings.push("your columns are read from 0, but the output counts them from 1".into());
    }
    start.read_board(size, warnings, |rows, to_move| ConnectFour::read(size, rows, to_move))
}

/// How the game is shown, and how it ends.
struct Frame;

impl Presentation<ConnectFour> for Frame {
    fn board(&self, game: &ConnectFour) -> Option<Board> {
        let mut board = Board::new(game.size(), Surface::Slots);
        for square in game.size().squares() {
            game.stone(square).into_iter().for_each(|owner| board.put(square, Figure::Disc, owner));
        }
        game.winning_squares().into_iter().for_each(|square| board.mark(square, Mark::Winning));
        Some(board)
    }

    fn gesture(&self, game: &ConnectFour, mv: Column) -> Gesture {
        self.squares(game, mv).map_or(Gesture::Button, |at| Gesture::Column(at.to.column))
    }

    fn spell(&self, _: &ConnectFour, squares: &[Square]) -> Option<String> {
        Some((squares.last()?.column + 1).to_string())
    }

    fn split_moves<'a>(&self, game: &ConnectFour, list: &'a str) -> Vec<&'a str> {
        game.split_columns(list)
    }

    fn read_move(
        &self,
        game: &ConnectFour,
        text: &str,
        start: &Start,
    ) -> Result<Column, MoveError> {
        game.read_column(text, start.origin)
    }

    fn play_moves(
        &self,
        game: &mut ConnectFour,
        list: &str,
        start: &Start,
        played: &mut Vec<String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        let moves = game.without_score(list, start.origin, warnings);
        play_list(self, game, moves, start, played)
    }
}

impl Arbiter<ConnectFour> for Frame {
    fn explain(&self, game: &ConnectFour, rule: Rule) -> Option<String> {
        let is_drawn = game.outcome()? == Outcome::Draw;
        (rule == Rule::Board)
            .then(|| if is_drawn { "the board is full" } else { "completing a line" }.into())
    }
}
