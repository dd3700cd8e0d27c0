//! The knight's tour as a puzzle, as the registry has it.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_grid::{Size, Square};
use plyworks_registry::{Arbiter, Definition, Error, Hint, Input, Methods, NamedMove};
use plyworks_registry::{Presentation, Rule, Start, split_squares};
use plyworks_search::{Game, MoveError, Notation, Outcome, Player};

use crate::{TourGame, Warnsdorff};

/// The game `knight:WIDTHxHEIGHT`.
pub fn definition() -> Definition {
    let about = "the knight's tour, as knight:WIDTHxHEIGHT; a position is the start square";
    Definition::builder_with("knight", about, &[Input::Variant, Input::Position], open)
        .puzzle(&["the knight"])
        .hints(Warnsdorff)
        .presentation(Steps)
        .arbiter(Steps)
        .build_with(Methods::new())
}

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<TourGame, Error> {
    let size: Size = start.variant.as_deref().unwrap_or("8x8").parse().map_err(Error::bad_input)?;
    let square = size.read_square(start.position.as_deref().unwrap_or("a1"), start.origin);
    TourGame::new(size, square.map_err(Error::bad_input)?).map_err(Error::bad_input)
}

/// How a tour in the making is shown, and how it ends.
struct Steps;

impl Presentation<TourGame> for Steps {
    fn position_text(&self, tour: &TourGame) -> String {
        tour.path()[0].to_string()
    }

    fn board(&self, tour: &TourGame) -> Option<Board> {
        let mut board = Board::new(tour.size(), Surface::Checkered);
        for (&square, step) in tour.path().iter().zip(1..) {
            board.put(square, Figure::Label(format!("{step}")), Player::Second);
        }
        board.mark(*tour.path().last()?, Mark::LastMove);
        Some(board)
    }

    fn pieces(&self, _: &TourGame) -> Vec<(Figure, Player)> {
        vec![(Figure::Label("1".into()), Player::Second)]
    }

    fn set_up(&self, board: &Board, _: Player) -> Result<String, Error> {
        let start = board.figures().map(|(square, _)| square.to_string()).exactly_one();
        start.map_err(|_| Error::bad_input("a tour starts on one square"))
    }

    fn read_move(&self, tour: &TourGame, text: &str, start: &Start) -> Result<Square, MoveError> {
        let square = tour.size().read_square(text, start.origin).map_err(MoveError::new)?;
        tour.read_move(&square.to_string())
    }

    fn split_moves<'a>(&self, _: &TourGame, list: &'a str) -> Vec<&'a str> {
        split_squares(list)
    }

    /// Warnsdorff's rule, with each square's exits written on it.
    fn hint(&self, tour: &TourGame) -> Option<Hint> {
        let mut board = self.board(tour)?;
        for square in tour.moves() {
            board.put(square, Figure::Label(tour.exits(square).to_string()), Player::First);
            board.mark(square, Mark::Target);
        }
        // A square without an exit has to be the last.
        let best = tour.moves().into_iter().min_by_key(|&to| tour.exits(to).wrapping_sub(1))?;
        let exits = tour.moves().into_iter().map(|to| format!("{to} has {}", tour.exits(to)));
        let reason = format!(
            "Go where the fewest exits are left, before that square is cut off: {}.",
            exits.format(", ")
        );
        Some(Hint::new(NamedMove::new(tour, best), reason, Some(board)))
    }
}

impl Arbiter<TourGame> for Steps {
    fn explain(&self, tour: &TourGame, _: Rule) -> Option<String> {
        (tour.outcome()? == Outcome::Win).then(|| "every square has been visited".into())
    }
}
