//! The starting positions of a match, from a file.

use std::io::Read;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use fastrand::Rng;
use plyworks_registry::{Position, Start};

use super::checkpoint::checksum;
use crate::{AnyGame, LabError};

/// Room for millions of positions.
const MOST_BYTES: usize = 256 << 20;

/// Games that have only begun: at least one.
#[derive(Clone, Debug)]
pub struct Openings(Arc<[Position]>);

// They never change, so a panic cannot leave them half changed.
impl UnwindSafe for Openings {}
impl RefUnwindSafe for Openings {}

impl Openings {
    /// Reads a position of the same game as `game` from each line. Blank lines are passed over, and
    /// so are comments, which start with `#`, `%`, `;` or `//`.
    pub fn from_positions(game: &AnyGame, source: impl Read + Send) -> Result<Self, LabError> {
        let text = plyworks_text::read_text(source, MOST_BYTES).map_err(LabError::bad_input)?;
        if !game.info().inputs.contains(&plyworks_registry::Input::Position) {
            return Err(LabError::Unsupported(format!("{} reads no positions", game.info().name)));
        }
        Self::new(position_lines(&text).map(|(number, line)| {
            let mut start = game.start().clone();
            start.position = Some(line.into());
            playable(game, number as u64, start)
        }))
    }

    /// Reads each game of a file in the game's own format, to be played on from its end.
    pub fn from_games(game: &AnyGame, source: impl Read + Send) -> Result<Self, LabError> {
        let format = game.definition().record_format().ok_or_else(|| {
            LabError::Unsupported(format!("{} has no format for files of games", game.info().name))
        })?;
        Self::new(format.read(Box::new(source)).map(|transcript| {
            transcript.and_then(|transcript| playable(game, transcript.line, transcript.start))
        }))
    }

    fn new(games: impl Iterator<Item = Result<Position, LabError>>) -> Result<Self, LabError> {
        let games: Arc<[Position]> = games.collect::<Result<_, _>>()?;
        if games.is_empty() {
            Err(LabError::bad_input("it holds no opening"))
        } else {
            Ok(Self(games))
        }
    }

    /// The game that they are openings of.
    pub(super) fn game_name(&self) -> &'static str {
        self.0[0].info().name
    }

    /// Tells them from other openings.
    pub(super) fn fingerprint(&self) -> String {
        checksum(&String::from_iter(self.0.iter().map(fingerprint)))
    }

    /// The opening for a pair of games. Strides of a large prime from a seeded start visit all of
    /// them, far apart, before any comes again.
    pub(super) fn get(&self, pair: u32, seed: u64) -> AnyGame {
        const STRIDE: u64 = (1 << 31) - 1;
        let place = u64::from(Rng::with_seed(seed).u32(..)) + u64::from(pair) * STRIDE;
        self.0[(place % self.0.len() as u64) as usize].clone().into()
    }
}

/// Tells a start from others of its game.
pub fn fingerprint(position: &Position) -> String {
    let (text, played, mover) =
        (position.position_text(), position.played().join(" "), position.to_move().index());
    checksum(&format!("{text} {played} {mover} {}", serde_json::json!(position.start().options)))
}

/// The number and the text of each line in a file of positions, less blank lines and comments.
pub fn position_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| line.starts_with(['#', '%', ';']) || line.starts_with("//");
    let lines = (1..).zip(text.lines().map(|line| line.trim_matches(is_blank)));
    lines.filter(move |(_, line)| !line.is_empty() && !is_comment(line))
}

/// Files that were joined have byte order marks within, and old ones end in a control character.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == '\u{feff}'
}

fn playable(game: &AnyGame, line: u64, start: Start) -> Result<Position, LabError> {
    let in_line = |why: &dyn std::fmt::Display| LabError::BadInput(format!("line {line}: {why}"));
    let position = game.definition().open(start).map_err(|error| in_line(&error))?;
    if position.outcome().is_none() {
        return Ok(position);
    }
    let reason = position.view().explain(position.view().rule());
    Err(in_line(
        &reason.map_or("the game is over".into(), |why| format!("the game is over ({why})")),
    ))
}
