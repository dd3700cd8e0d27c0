//! A game's own file format, such as PGN.

use std::io::Read;

use plyworks_search::Outcome;

use crate::{Error, Position, Start};

/// The format in which the players of a game keep it. A game without one is saved as TOML.
pub trait RecordFormat: Send + Sync + 'static {
    /// The ending of a file's name, without its dot.
    fn extension(&self) -> &'static str;

    /// Whether the text of a file is in this format; `None` if only reading it would tell. A file
    /// that one format claims is offered to no other.
    fn recognizes(&self, _text: &str) -> Option<bool> {
        None
    }

    /// Each game of a file.
    fn read<'a>(
        &self,
        source: Box<dyn Read + Send + 'a>,
    ) -> Box<dyn Iterator<Item = Result<Transcript, Error>> + 'a>;

    /// The game that has led to `position`.
    fn write(&self, position: &Position, annotations: &Annotations) -> String;
}

/// One game of a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Transcript {
    /// Where it starts, and the codes of its moves.
    pub start: Start,
    /// What the file says about it.
    pub annotations: Annotations,
    /// The line of the file on which it begins.
    pub line: u64,
    /// What had to be repaired.
    pub warnings: Vec<String>,
}

/// What a file says about a game, beside its moves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Annotations {
    /// Names and values, such as `Event`. Each side's player is under the side's name. Those that
    /// follow from the moves are the format's own business.
    pub tags: Vec<(String, String)>,
    /// The result for the first player, if the game has ended.
    pub result: Option<Outcome>,
    /// Remarks on moves, each with the number of plies before its move.
    pub move_comments: Vec<(usize, String)>,
    /// A remark after the last move.
    pub comment: Option<String>,
}

impl Annotations {
    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// Adds a tag. Of two with one name, the later is written.
    pub fn add_tag(&mut self, name: impl ToString, value: impl ToString) {
        self.tags.push((name.to_string(), value.to_string()));
    }
}
