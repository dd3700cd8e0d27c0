//! Portable Draughts Notation, as the format of saved games, of a match's games and of its openings.

mod read;
mod tokens;
mod write;

use std::io::Read;

use plyworks_registry::{Annotations, Error, Position, RecordFormat, Transcript};
use plyworks_search::Outcome;
pub(crate) use read::{Games, is_pdn};

/// As for a file of openings.
const MOST_BYTES: usize = 256 << 20;
/// The `GameType` of English draughts.
const ENGLISH: &str = "21";

/// The first player's points come first, and that is Black.
const RESULTS: [(&str, Option<Outcome>); 10] = [
    ("1-0", Some(Outcome::Win)),
    ("0-1", Some(Outcome::Loss)),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("*", None),
    ("2-0", Some(Outcome::Win)),
    ("0-2", Some(Outcome::Loss)),
    ("1-1", Some(Outcome::Draw)),
    ("½-½", Some(Outcome::Draw)),
    ("0.5-0.5", Some(Outcome::Draw)),
    // Both sides have forfeited.
    ("0-0", None),
];

pub(crate) struct Pdn;

impl RecordFormat for Pdn {
    fn extension(&self) -> &'static str {
        "pdn"
    }

    fn recognizes(&self, text: &str) -> Option<bool> {
        Some(is_pdn(text))
    }

    fn read<'a>(
        &self,
        source: Box<dyn Read + Send + 'a>,
    ) -> Box<dyn Iterator<Item = Result<Transcript, Error>> + 'a> {
        match plyworks_text::read_text(source, MOST_BYTES) {
            Ok(text) => Box::new(Games::new(text, None)),
            Err(error) => Box::new([Err(Error::bad_input(error))].into_iter()),
        }
    }

    fn write(&self, position: &Position, annotations: &Annotations) -> String {
        write::game(position, annotations)
    }
}
