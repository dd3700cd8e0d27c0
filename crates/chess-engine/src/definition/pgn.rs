//! PGN, as the format of saved games, of a match's games and of its openings.

use std::io::Read;

use itertools::Itertools;
use plyworks_chess::Chess;
use plyworks_chess_pgn::{Entry, Game, GameResult, Note, Reader};
use plyworks_registry::{Annotations, Error, Position, RecordFormat, Transcript};
use plyworks_search::Outcome;

use super::{CHESS960, chess_of, code};

/// These follow from the moves, and would be out of date once the game goes on.
const DERIVED: [&str; 5] = ["Result", "FEN", "SetUp", "PlyCount", "Termination"];

pub struct Pgn;

impl RecordFormat for Pgn {
    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn read<'a>(
        &self,
        source: Box<dyn Read + Send + 'a>,
    ) -> Box<dyn Iterator<Item = Result<Transcript, Error>> + 'a> {
        Box::new(Reader::new(source).map(|entry| transcript(&entry.map_err(Error::bad_input)?)))
    }

    fn write(&self, position: &Position, annotations: &Annotations) -> String {
        let mut pgn = Game::from(chess_of(position));
        annotations.tags.iter().for_each(|(name, value)| pgn.set_tag(name, value));
        pgn.comment_on_moves(&annotations.move_comments);
        annotations.comment.iter().for_each(|comment| pgn.comment(comment));
        pgn.set_result(match annotations.result {
            Some(Outcome::Win) => GameResult::WhiteWins,
            Some(Outcome::Loss) => GameResult::BlackWins,
            Some(Outcome::Draw) => GameResult::Draw,
            None => GameResult::Unknown,
        });
        pgn.to_string()
    }
}

fn transcript(Entry { game, error, warnings, line, .. }: &Entry) -> Result<Transcript, Error> {
    let in_line = |note: &Note| format!("line {}: {}", note.line, note.message);
    error.as_ref().map_or(Ok(()), |note| Err(Error::BadInput(in_line(note))))?;

    let mut transcript = Transcript::default();
    (transcript.line, transcript.warnings) = (*line, warnings.iter().map(in_line).collect());
    let (start, annotations) = (&mut transcript.start, &mut transcript.annotations);
    start.position = Some(game.start().to_string());
    start.options.extend(game.start().is_chess960().then(|| (CHESS960.name.into(), String::new())));
    start.moves =
        Chess::from(game).history().iter().map(|(before, mv)| code(before, *mv)).join(" ");
    for (name, value) in game.tags().filter(|(name, _)| !DERIVED.contains(name)) {
        annotations.add_tag(name, value);
    }
    annotations.result = match game.result() {
        GameResult::WhiteWins => Some(Outcome::Win),
        GameResult::BlackWins => Some(Outcome::Loss),
        GameResult::Draw => Some(Outcome::Draw),
        _ => None,
    };
    Ok(transcript)
}
