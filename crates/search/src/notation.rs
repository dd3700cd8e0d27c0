//! How people write a game's moves and picture its positions.

use itertools::Itertools;

use crate::Game;

/// A game that can be typed and shown. Traces need it; searching does not.
pub trait Notation: Game {
    /// A legal move of this position, as people write it (`Nf3`).
    fn move_name(&self, mv: Self::Move) -> String;

    /// The same move as programs write it (`g1f3`), where that differs.
    fn move_code(&self, mv: Self::Move) -> String {
        self.move_name(mv)
    }

    /// The legal move that `text` names. Asked only while the game is not over.
    fn read_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        let names = || self.moves().into_iter().map(|mv| self.move_name(mv)).join(" ");
        self.moves()
            .into_iter()
            .find(|&mv| self.move_name(mv) == text || self.move_code(mv) == text)
            .ok_or_else(|| MoveError::new(format!("`{text}` is not one of the moves {}", names())))
    }

    /// What a picture of the tree shows at this position.
    fn sketch(&self) -> Sketch {
        Sketch::default()
    }
}

/// Why a text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(String);

impl MoveError {
    /// An error whose message is `reason`, which should name the move.
    pub fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

/// A position, reduced to what fits in the node of a drawn tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    rows: Vec<String>,
    pub(crate) written: Option<Written>,
    /// At a chance node, the probability of each move.
    pub(crate) odds: Vec<f64>,
}

/// What a typed tree says about one of its nodes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written {
    pub name: String,
    /// A leaf's value, or an inner node's estimate.
    pub value: Option<f64>,
    pub leaf_number: Option<usize>,
    /// With several players: whose turn it is, and a leaf's payoffs.
    pub mover: Option<u8>,
    pub payoffs: Vec<f64>,
    /// How to show a leaf that is written as an unknown.
    pub unknown: Option<String>,
    /// The playouts so far through the node, and their mean for MAX.
    pub playouts: Option<(u32, f64)>,
    /// Whether each player's results count from 0 to 1, so that MIN's is 1 less MAX's.
    pub counts_wins: bool,
}

impl From<Written> for Sketch {
    fn from(written: Written) -> Self {
        Self { written: Some(written), ..Self::default() }
    }
}

impl Sketch {
    /// A board: its rows from the top, one ASCII character a square, `.` where it is empty.
    pub fn board(rows: impl IntoIterator<Item = String>) -> Self {
        Self { rows: rows.into_iter().collect(), ..Self::default() }
    }

    /// The rows of the board from the top; none if the game has no board.
    pub fn rows(&self) -> &[String] {
        &self.rows
    }
}
