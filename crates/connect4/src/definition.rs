//! Connect Four, as the registry has it.

use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_registry::{Algorithm, Arbiter, Definition, Error, Input, Methods};
use plyworks_registry::{Presentation, Rule, Start};
use plyworks_search::{Game, Outcome};

use crate::{ConnectFour, Fours, Threats, solver};

/// On a wider board, `12` could be one column or two.
const MOST_SINGLE_DIGITS: u32 = 9;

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

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<ConnectFour, Error> {
    let size = start.variant.as_deref().map_or(Ok(ConnectFour::default().size()), str::parse);
    let size = size.map_err(Error::bad_input)?;
    let game = match &start.position {
        Some(text) => ConnectFour::read(size, text, start.to_move),
        None => ConnectFour::new(size)
            .and_then(|empty| ConnectFour::read(size, &empty.to_string(), start.to_move)),
    };
    game.map_err(Error::bad_input)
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

    fn split_moves<'a>(&self, game: &ConnectFour, list: &'a str) -> Vec<&'a str> {
        let is_narrow = game.size().width() <= MOST_SINGLE_DIGITS;
        let words = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let columns = |word: &'a str| {
            let runs_together = is_narrow && word.bytes().all(|byte| byte.is_ascii_digit());
            word.split_inclusive(move |_| runs_together)
        };
        words.flat_map(columns).collect()
    }
}

impl Arbiter<ConnectFour> for Frame {
    fn explain(&self, game: &ConnectFour, rule: Rule) -> Option<String> {
        let is_drawn = game.outcome()? == Outcome::Draw;
        (rule == Rule::Board)
            .then(|| if is_drawn { "the board is full" } else { "completing a line" }.into())
    }
}
