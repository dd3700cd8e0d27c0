//! A game of self-play, as one line of text: `SEED RESULT MOVE… MOVE:SCORE…`.
//!
//! The moves without a score are the random opening. A score is White's, in centipawns, for the
//! position before its move.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use plyworks_chess::{Move, Position, notation};

/// As PGN writes them, by White's half points.
const RESULTS: [&str; 3] = ["0-1", "1/2-1/2", "1-0"];

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub seed: u64,
    /// White's: 0, 1 or 2.
    pub half_points: u8,
    pub moves: Vec<(Move, Option<i32>)>,
}

impl Record {
    /// Each position with the move that was played there, and its score.
    pub fn replay(&self) -> impl Iterator<Item = (Position, Move, Option<i32>)> {
        self.moves.iter().scan(Position::start(), |position, &(mv, score)| {
            Some((std::mem::replace(position, position.after(mv)), mv, score))
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.seed, RESULTS[usize::from(self.half_points)])?;
        self.replay().try_for_each(|(position, mv, score)| {
            write!(f, " {}", notation::uci(&position, mv))?;
            score.map_or(Ok(()), |score| write!(f, ":{score}"))
        })
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_ascii_whitespace();
        let seed = words.next().and_then(|seed| seed.parse().ok()).context("no seed")?;
        let result = words.next().and_then(|word| RESULTS.iter().position(|&known| known == word));
        let half_points = result.context("no result")? as u8;
        let mut position = Position::start();
        let mut moves = Vec::new();
        for word in words {
            let (code, score) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
            let mv = notation::read_uci(&position, code);
            let mv = mv.with_context(|| format!("`{code}` is not a legal move"))?;
            let score = score.map(str::parse).transpose();
            moves.push((mv, score.with_context(|| format!("`{word}` has no score"))?));
            position.play(mv);
        }
        ensure!(!moves.is_empty(), "no moves");
        Ok(Self { seed, half_points, moves })
    }
}
