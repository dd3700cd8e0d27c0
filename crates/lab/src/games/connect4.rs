//! Connect Four in the catalogue.

use plyworks_connect4::{ConnectFour, Fours, Threats, solver};
use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_search::Outcomes;

use super::{OUTCOMES, Opened};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{Algorithm, EvaluationInfo, GameInfo, LabError, Setup};

pub const NAME: &str = "connect4";

/// On a wider board, `12` could be one column or two.
const MOST_SINGLE_DIGITS: u32 = 9;

pub fn entry() -> Entry<ConnectFour> {
    let about = "Connect Four on 7x6, or connect4:WIDTHxHEIGHT; moves are columns, such as 445";
    let info = GameInfo {
        is_vast: true,
        analyst: Algorithm::Engine,
        opening_plies: 2,
        ..GameInfo::new(NAME, about, &["X", "O"])
    };
    let fours = EvaluationInfo {
        name: "fours",
        about: "the fours that each side has begun, and its threats by their rows",
    };
    Entry::new(info)
        .evaluation(fours, Fours, Threats)
        .evaluation(OUTCOMES, Outcomes, Threats)
        .engine(fours, Fours, Threats)
        .solver(solver)
        .symmetric()
}

pub fn open(size: Option<&str>, setup: &Setup) -> Opened {
    let size = size.map_or(Ok(ConnectFour::default().size()), str::parse);
    let size = size.map_err(LabError::bad_input)?;
    let game = match &setup.position {
        Some(text) => ConnectFour::read(size, text, setup.to_move),
        None => ConnectFour::new(size)
            .and_then(|empty| ConnectFour::read(size, &empty.to_string(), setup.to_move)),
    };
    Ok(Box::new(Typed::new(game.map_err(LabError::bad_input)?, entry(), setup)))
}

impl Listed for ConnectFour {
    fn position_text(&self) -> String {
        self.to_string()
    }

    fn board(&self) -> Option<Board> {
        let mut board = Board::new(self.size(), Surface::Slots);
        for square in self.size().squares() {
            self.stone(square).into_iter().for_each(|owner| board.put(square, Figure::Disc, owner));
        }
        self.winning_squares().into_iter().for_each(|square| board.mark(square, Mark::Winning));
        Some(board)
    }

    fn split_moves<'a>(&self, list: &'a str) -> Vec<&'a str> {
        let is_narrow = self.size().width() <= MOST_SINGLE_DIGITS;
        let words = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let columns = |word: &'a str| {
            let runs_together = is_narrow && word.bytes().all(|byte| byte.is_ascii_digit());
            word.split_inclusive(move |_| runs_together)
        };
        words.flat_map(columns).collect()
    }
}
