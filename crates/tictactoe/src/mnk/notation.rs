//! Positions and moves as text, and the check that a game can lead to a position.

use std::fmt;

use plyworks_grid::Origin;
use plyworks_search::{Game, MoveError, Notation, Player, Sketch};

use super::{Mnk, Point, Rules};
use crate::PositionError;
use crate::text::{self, letter};

impl Mnk {
    /// Reads the rows from the top, such as `x.o./.x../....`. Unless `to_move` says otherwise, X
    /// has begun the game.
    pub fn read(rules: Rules, text: &str, to_move: Option<Player>) -> Result<Self, PositionError> {
        let marks = text::read_marks(text, rules.size())?;
        let count = |player| marks.iter().filter(|mark| mark.1 == player).count();
        let (x, o) = (count(Player::First), count(Player::Second));
        let to_move = to_move.unwrap_or(if x == o { Player::First } else { Player::Second });
        if !(count(to_move)..=count(to_move) + 1).contains(&count(!to_move)) {
            return Err(PositionError::Counts { x, o, to_move: letter(to_move) });
        }
        let marks = marks.iter().filter_map(|&(square, player)| Some((Point::at(square)?, player)));
        let game = Self::with_marks(rules, marks, to_move);
        game.check_lines()?;
        Ok(game)
    }

    /// Reads a move: an empty square by name, or as `ROW,COLUMN` counted from `origin`.
    pub fn read_point(&self, text: &str, origin: Origin) -> Result<Point, MoveError> {
        text::read_move(text, self.rules().size(), origin, |square| {
            Point::at(square).filter(|_| self.mark(square).is_none())
        })
    }

    /// The first line ends the game, so only the last move can have made any.
    fn check_lines(&self) -> Result<(), PositionError> {
        let (next, last) = (self.to_move(), !self.to_move());
        let could_be_last = |point| {
            let mut before = self.clone();
            before.remove(point, last);
            !before.has_line(last)
        };
        match (self.has_line(next), self.has_line(last)) {
            (true, true) => Err(PositionError::TwoWinners),
            (true, false) => Err(PositionError::PlayedOn(letter(next))),
            (false, true) if !self.marks(last).any(could_be_last) => {
                Err(PositionError::NoLastMove(letter(last)))
            }
            (false, _) => Ok(()),
        }
    }

    fn rows(&self) -> Vec<String> {
        text::rows(self.rules().size(), |square| self.mark(square))
    }
}

/// The form that [`Mnk::read`] reads.
impl fmt::Display for Mnk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl Notation for Mnk {
    fn move_name(&self, point: Point) -> String {
        point.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Point, MoveError> {
        self.read_point(text, Origin::One)
    }

    fn sketch(&self) -> Sketch {
        Sketch::board(self.rows())
    }
}
