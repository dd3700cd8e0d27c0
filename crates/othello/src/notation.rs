//! The names of moves, and why a text is not one.

use std::fmt;

use itertools::Itertools;
use plyworks_grid::{Mark, Origin, Square};
use plyworks_search::{Game, MoveError, Notation, Sketch};
use plyworks_text::excerpt;

use crate::{Move, Othello};

/// How programs and score sheets write a pass.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.square() {
            Some(square) => Square { column: square % 8, row: square / 8 }.fmt(f),
            None => f.pad(PASSES[0]),
        }
    }
}

pub(crate) fn is_pass(text: &str) -> bool {
    PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(text.trim()))
}

impl Othello {
    /// Reads a legal move: a square's name, `ROW,COLUMN` from the top left, or a pass.
    pub(crate) fn read(&self, text: &str, origin: Origin) -> Result<Move, MoveError> {
        let mv = if is_pass(text) { Move::PASS } else { self.read_square(text.trim(), origin)? };
        if self.moves().contains(&mv) {
            return Ok(mv);
        }
        let (mover, moves) = (self.mover_name(), self.moves().join(" "));
        Err(MoveError::new(if self.position.moves == 0 {
            format!("{mover} has no move, and must `pass`")
        } else if mv == Move::PASS {
            format!("only a player with no move may pass, and {mover} can play {moves}")
        } else if self.rules.empties(&self.position) & mv.bit() == 0 {
            format!("{mv} is taken: {mover} can play {moves}")
        } else {
            format!("{mv} turns no disc over: {mover} can play {moves}")
        }))
    }

    fn read_square(&self, text: &str, origin: Origin) -> Result<Move, MoveError> {
        let square = self.size().read_square(&excerpt(text), origin).map_err(MoveError::new)?;
        // The grid counts the rows of a name from the bottom, and Othello from the top.
        Ok(Move::on(match Square::from_name(text) {
            Some(Square { column, row }) => 8 * row + column,
            None => self.bit(square).trailing_zeros(),
        }))
    }
}

impl Notation for Othello {
    fn move_name(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read(text, Origin::One)
    }

    fn sketch(&self) -> Sketch {
        let mark = |square| self.owner(square).map(|owner| [Mark::X, Mark::O][owner.index()]);
        Sketch::board(self.size().mark_rows(mark))
    }
}
