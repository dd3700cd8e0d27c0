//! The starting positions of a chess match, from a file.

use std::io::Read;
use std::sync::Arc;

use fastrand::Rng;
use plyworks_chess::Chess;
use plyworks_chess_pgn::{Reader, read_records};
use plyworks_search::Game;

use crate::games::chess::any_game;
use crate::{AnyGame, LabError};

/// Chess games that have only begun: at least one.
#[derive(Clone, Debug)]
pub struct Openings(Arc<[Chess]>);

impl Openings {
    /// Reads a FEN or a line of EPD from each line.
    pub fn from_epd(source: impl Read + Send) -> Result<Self, LabError> {
        let records = read_records(source).map_err(LabError::bad_input)?;
        Self::new(records.into_iter().map(|(line, record)| match record {
            Ok(record) => playable(line as u64, Chess::new(record.position)),
            Err(error) => Err(LabError::BadInput(format!("line {line}: {error}"))),
        }))
    }

    /// Reads the main line of each game, to be played on from its end.
    pub fn from_pgn(source: impl Read + Send) -> Result<Self, LabError> {
        Self::new(Reader::new(source).map(|entry| {
            let entry = entry.map_err(LabError::bad_input)?;
            match entry.error {
                Some(note) => {
                    Err(LabError::BadInput(format!("line {}: {}", note.line, note.message)))
                }
                None => playable(entry.line, Chess::from(&entry.game)),
            }
        }))
    }

    fn new(games: impl Iterator<Item = Result<Chess, LabError>>) -> Result<Self, LabError> {
        let games: Arc<[Chess]> = games.collect::<Result<_, _>>()?;
        if games.is_empty() {
            Err(LabError::bad_input("it holds no opening"))
        } else {
            Ok(Self(games))
        }
    }

    /// The opening for a pair of games. Strides of a large prime from a seeded start visit all of
    /// them, far apart, before any comes again.
    pub(crate) fn get(&self, pair: u32, seed: u64) -> AnyGame {
        const STRIDE: u64 = (1 << 31) - 1;
        let place = u64::from(Rng::with_seed(seed).u32(..)) + u64::from(pair) * STRIDE;
        any_game(self.0[(place % self.0.len() as u64) as usize].clone())
    }
}

fn playable(line: u64, game: Chess) -> Result<Chess, LabError> {
    match game.outcome() {
        None => Ok(game),
        Some(_) => {
            Err(LabError::BadInput(format!("line {line}: the game is over ({})", game.status())))
        }
    }
}
