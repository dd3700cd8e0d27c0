//! N queens, as the registry has it.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::{GridError, Mark, Size, Square};
use plyworks_registry::{Arbiter, Definition, Error, Input, Presentation, Rule, SetupOption};
use plyworks_registry::{Start, split_squares};
use plyworks_search::{MoveError, Notation, Player};

use crate::hints::Staircase;
use crate::{Queens, QueensError};

const USUAL_SIDE: u32 = 8;
const FORWARD_CHECKING: SetupOption = SetupOption::switch(
    "forward-checking",
    "queens: give up as soon as any empty row has no safe square",
);

/// The game `queens:N`.
pub fn definition() -> Definition {
    let about =
        "N queens, as queens:8; a position is the rows from the top, or the queens' squares";
    let inputs = &[Input::Variant, Input::Position, Input::Option(FORWARD_CHECKING)];
    Definition::builder_with("queens", about, inputs, open)
        .puzzle(&["the player"])
        .hints(Staircase)
        .presentation(Chessboard)
        .arbiter(Chessboard)
        .build()
}

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<Queens, Error> {
    let size = start.variant.as_deref().map(str::parse::<Size>).transpose();
    let size = size.map_err(|_| Error::bad_input(QueensError::Side))?;
    if size.is_some_and(|size| size.width() != size.height()) {
        return Err(Error::bad_input(QueensError::Side));
    }
    let empty = |side| Queens::new(side).map_err(Error::bad_input);
    let mut game = empty(size.map_or(USUAL_SIDE, Size::width))?;
    let text = start.position.as_deref().unwrap_or_default();
    if text.len() > 64 << 10 {
        return Err(Error::BadInput("a position of queens has at most 64 KiB".into()));
    }
    let queens = match listed(text) {
        Some(queens) => queens,
        None => {
            // Without a size, a drawing shows its own. Too many texts would pass for a tiny board.
            let others = (4..=Queens::MAX_SIDE).filter(|_| size.is_none());
            let read = |side| empty(side).and_then(|game| Ok((drawn(text, game.size())?, game)));
            let readings = [game.side].into_iter().chain(others).map(read);
            let queens;
            (queens, game) = readings.find_or_first(Result::is_ok).expect("one side is tried")?;
            queens
        }
    };
    queens.into_iter().try_for_each(|queen| game.place(queen)).map_err(Error::bad_input)?;
    Ok(game.forward_checking(start.option(FORWARD_CHECKING.name).is_some()))
}

/// The squares of a text such as `a8 e7`.
fn listed(text: &str) -> Option<Vec<Square>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;[]'\"".contains(c));
    words.filter(|word| !word.is_empty()).map(Square::from_name).collect()
}

/// The queens of a board in any of the forms that a board of crosses may have.
fn drawn(text: &str, size: Size) -> Result<Vec<Square>, Error> {
    // Beside capital queens, a small q is the name of a column.
    let queen = if text.contains('Q') { 'Q' } else { 'q' };
    let mut text = text.replace([queen, '♛', '♕', '👑'], "x");
    if text.trim().contains('\n') {
        // As a spreadsheet saves it.
        text = text.replace(';', ",").replace('"', "");
    }
    let advice = || {
        Error::bad_input(
            "a position of queens:N is N rows of N squares from the top, with Q for a queen and . \
             for an empty square, or a list of squares such as a1 c2",
        )
    };
    let marks = size.read_marks(&text).map_err(|error| match error {
        GridError::UnknownMark(_) | GridError::Shape(_) => advice(),
        other => Error::BadInput(format!("{other}; {}", advice())),
    })?;
    // A zero is taken for a nought, but here it can only be an empty square.
    if marks.iter().any(|mark| mark.1 == Mark::O) && marks.len() as u64 != size.area() {
        return Err(advice());
    }
    Ok(marks.into_iter().filter(|mark| mark.1 == Mark::X).map(|mark| mark.0).collect())
}

/// How the queens are shown, and how the puzzle ends.
struct Chessboard;

impl Presentation<Queens> for Chessboard {
    fn board(&self, game: &Queens) -> Option<Board> {
        let mut board = Board::new(game.size(), Surface::Checkered);
        game.queens().for_each(|queen| board.put(queen, Figure::Queen, Player::First));
        Some(board)
    }

    fn read_move(&self, game: &Queens, text: &str, start: &Start) -> Result<Square, MoveError> {
        let square = game.size().read_square(text, start.origin).map_err(MoveError::new)?;
        game.read_move(&square.to_string())
    }

    fn split_moves<'a>(&self, _: &Queens, list: &'a str) -> Vec<&'a str> {
        split_squares(list)
    }

    fn news(&self, game: &Queens) -> Option<String> {
        game.blocked_row().map(|row| format!("Row {} has no safe square.", row + 1))
    }
}

impl Arbiter<Queens> for Chessboard {
    fn explain(&self, game: &Queens, _: Rule) -> Option<String> {
        game.next_row().is_none().then(|| "each row has a queen, and none attacks another".into())
    }
}
