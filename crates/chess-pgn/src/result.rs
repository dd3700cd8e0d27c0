//! How a game ended, and the many ways to write that.

use std::fmt;

use plyworks_chess::notation::plain_char;
use plyworks_chess::{Color, Position};

use crate::tokens::strip_plain;

/// The result of a game. It is shown as PGN has it: `1-0`, `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, was abandoned, or nobody wrote down how it ended. It also stands for
    /// a penalty such as `1/2-0`, which is kept in the `Result` tag.
    #[default]
    Unknown,
}

/// What one side scored, in half points.
const SCORES: [(&str, u8); 7] =
    [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0), ("O", 0)];

impl GameResult {
    /// The result that `text` starts with, and the text after it: `1-0`, `½–½`, `0 : 1`, `1/2`.
    pub(crate) fn strip(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = strip_plain(text, "*") {
            return Some((Self::Unknown, rest));
        }
        let score = |text| {
            SCORES.iter().find_map(|&(name, halves)| Some((halves, strip_plain(text, name)?)))
        };
        let spaces = |text| strip_plain(text, " ").unwrap_or(text);
        let (white, after_white) = score(text)?;
        let dash = ["--", "-", ":"].iter().find_map(|dash| strip_plain(spaces(after_white), dash));
        let (result, rest) = match (white, dash.and_then(|rest| score(spaces(rest)))) {
            (2, Some((0, rest))) => (Self::WhiteWins, rest),
            (0, Some((2, rest))) => (Self::BlackWins, rest),
            (1, Some((1, rest))) => (Self::Draw, rest),
            // An arbiter may give these, but PGN has no result for them.
            (1, Some((0, rest))) | (0, Some((1, rest))) => (Self::Unknown, rest),
            (1, None) => (Self::Draw, after_white),
            _ => return None,
        };
        let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || plain_char(c) == Some('-'));
        (!goes_on).then_some((result, rest))
    }

    /// The result that is all of `text`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        Self::strip(text.trim()).filter(|(_, rest)| rest.is_empty()).map(|(result, _)| result)
    }

    /// The result that the board dictates, if it ends in mate or stalemate.
    pub(crate) fn on_the_board(position: &Position) -> Option<Self> {
        (!position.has_legal_move()).then(|| match position.turn() {
            _ if !position.in_check() => Self::Draw,
            Color::White => Self::BlackWins,
            Color::Black => Self::WhiteWins,
        })
    }

    pub(crate) fn as_str(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2", "*"][self as usize]
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
