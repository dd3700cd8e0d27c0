//! The knight's tour in the catalogue.

use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_grid::{Size, Square};
use plyworks_knight::{TourGame, Warnsdorff};
use plyworks_search::{MoveError, Notation, Outcomes, Player};

use super::{OUTCOMES, Opened};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{GameInfo, LabError, Setup};

pub const NAME: &str = "knight";

pub fn entry() -> Entry<TourGame> {
    let about = "the knight's tour, as knight:WIDTHxHEIGHT; a position is the start square";
    Entry::new(GameInfo::new(NAME, about, &["the knight"]))
        .evaluation(OUTCOMES, Outcomes, Warnsdorff)
}

pub fn open(size: Option<&str>, setup: &Setup) -> Opened {
    let size: Size = size.unwrap_or("8x8").parse().map_err(LabError::bad_input)?;
    let start = size.read_square(setup.position.as_deref().unwrap_or("a1"), setup.origin);
    let game =
        TourGame::new(size, start.map_err(LabError::bad_input)?).map_err(LabError::bad_input)?;
    Ok(Box::new(Typed::new(game, entry(), setup)))
}

impl Listed for TourGame {
    fn position_text(&self) -> String {
        self.path()[0].to_string()
    }

    fn board(&self) -> Option<Board> {
        let mut board = Board::new(self.size(), Surface::Checkered);
        for (&square, step) in self.path().iter().zip(1..) {
            board.put(square, Figure::Label(format!("{step}")), Player::Second);
        }
        board.mark(*self.path().last()?, Mark::LastMove);
        Some(board)
    }

    fn read(&self, text: &str, setup: &Setup) -> Result<Square, MoveError> {
        let square = self.size().read_square(text, setup.origin).map_err(MoveError::new)?;
        self.read_move(&square.to_string())
    }
}
