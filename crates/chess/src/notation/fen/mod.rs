//! Forsyth-Edwards Notation (FEN), and the Extended Position Description (EPD) that builds on it.

mod castling;
mod fields;
mod operations;
mod piece_list;
mod wrapping;
mod write;

use std::str::FromStr;

pub use operations::Operation;

use super::{BadMove, MoveReader, plain_char};
use crate::{Color, Move, Position, PositionError, Setup};

/// Real lines of EPD stay under a few thousand bytes.
const MOST_BYTES: usize = 1 << 16;

/// Why a text is not the FEN of a playable position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// A field cannot be read.
    #[error("{0}")]
    Syntax(String),
    /// The position cannot be played from.
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// A position as it was pasted: a FEN, a line of EPD, a list of pieces such as
/// `White: Kc8 Ra1 b6; Black: Ka8 a7`, or one of [`Position::NAMED`].
///
/// Quotes, a label, a PGN tag or a web address around it do no harm, nor do odd spaces and dashes.
/// Every field after the board may be missing.
///
/// ```
/// # use plyworks_chess::notation::{Record, san};
/// let record = Record::read(r#"6k1/5ppp/8/8/8/8/8/R3K3 w KQ - bm Ra8#; id "back rank";"#)?;
/// assert_eq!(record.position.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
/// assert_eq!(record.warnings, ["the castling right K is dropped, as it has no rook to castle with"]);
/// assert_eq!(record.operands("id").unwrap(), ["back rank"]);
/// assert_eq!(san(&record.position, record.moves("bm")?[0]), "Ra8#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The position, after any repair.
    pub position: Position,
    /// What was repaired or assumed, for the user to see.
    pub warnings: Vec<String>,
    /// The operations of EPD, in the order written.
    pub operations: Vec<Operation>,
}

impl Record {
    /// Reads a position. Castling rights that only Chess960 has turn that on.
    pub fn read(text: &str) -> Result<Self, FenError> {
        Self::read_as(text, false, Color::White)
    }

    /// Reads a position that is known to be from Chess960.
    pub fn read_chess960(text: &str) -> Result<Self, FenError> {
        Self::read_as(text, true, Color::White)
    }

    /// `turn` is the side to move where the text names none.
    #[doc(hidden)]
    pub fn read_as(text: &str, chess960: bool, turn: Color) -> Result<Self, FenError> {
        if text.len() > MOST_BYTES {
            return Err(FenError::Syntax(format!(
                "a position may take at most {MOST_BYTES} bytes"
            )));
        }
        let empty = Setup { chess960, turn, ..Setup::default() };
        if piece_list::is_one(text) {
            return piece_list::read(text, empty);
        }
        let name = text.trim().trim_end_matches("pos");
        let named = Position::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        fields::read(&wrapping::unwrap(named.map_or(text, |(_, fen)| fen))?, empty)
    }

    /// The operands of the first operation with this opcode, in either case.
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        operations::find(&self.operations, opcode)
    }

    /// The moves that an operation such as `bm` or `am` lists; none if there is no such operation.
    pub fn moves(&self, opcode: &str) -> Result<Vec<Move>, BadMove> {
        let operands = self.operands(opcode).unwrap_or_default();
        let words = operands.iter().flat_map(|operand| operand.split([' ', ',']));
        // A sign of check, a mark or `e.p.` may stand apart from its move.
        let is_sign = |c| matches!(plain_char(c), Some('+' | '#' | '!' | '?'));
        words
            .filter(|&word| !matches!(word.trim_matches(is_sign), "" | "e.p." | "ep"))
            .map(|word| MoveReader::default().read(&self.position, word))
            .collect()
    }
}

fn assumed_turn(turn: Color) -> String {
    format!("the side to move is not given, and is taken to be {turn}")
}

impl FromStr for Position {
    type Err = FenError;

    /// The position of [`Record::read`], without its warnings.
    fn from_str(text: &str) -> Result<Self, FenError> {
        Record::read(text).map(|record| record.position)
    }
}
