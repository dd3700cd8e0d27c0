//! What the tutor says and shows. How it looks is up to the caller.

use plyworks_chess::{Bitboard, Chess, Color, Square};

/// One part of the tutor's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Message {
    /// Words alone.
    Words(Passage),
    /// A board, and words that go beside it.
    Board(Box<Scene>, Vec<Passage>),
    /// The list of lessons, from [`Tutor::course`](crate::Tutor::course) and
    /// [`Tutor::progress`](crate::Tutor::progress).
    Contents,
}

/// Lines of text, not yet wrapped. What the learner may type stands between backticks.
///
/// The text can come from a lesson file or the keyboard, so escape it before it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// What kind of words they are.
    pub tone: Tone,
    /// The words.
    pub text: String,
}

/// The part that a [`Passage`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// The name of a lesson or an exercise.
    Heading,
    /// Teaching, and the story of the moves.
    Plain,
    /// The side, the goal and the number of moves.
    Task,
    /// An answer was right.
    Praise,
    /// An answer was wrong, or not understood.
    Correction,
    /// A hint.
    Hint,
}

/// A board to draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The position, and the move that led to it.
    pub game: Chess,
    /// The side at the bottom.
    pub viewer: Color,
    /// The squares that the goal names.
    pub goals: Bitboard,
    /// A piece whose moves are lit up.
    pub chosen: Option<Square>,
    /// A square that the words point at.
    pub pointed: Option<Square>,
}

impl Tone {
    pub(super) fn of(self, text: impl Into<String>) -> Passage {
        Passage { tone: self, text: text.into() }
    }

    pub(super) fn say(self, text: impl Into<String>) -> Message {
        Message::Words(self.of(text))
    }
}

impl Scene {
    /// The board with those of the passages that have any text.
    pub(super) fn with(self, passages: impl IntoIterator<Item = Passage>) -> Message {
        let passages = passages.into_iter().filter(|passage| !passage.text.is_empty());
        Message::Board(Box::new(self), passages.collect())
    }
}
