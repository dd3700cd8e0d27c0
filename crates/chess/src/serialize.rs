//! Serde for the types whose fields are packed or have to agree. Each goes by way of a plain form,
//! which is checked as it is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::Record;
use crate::{Chess, Color, Move, MoveKind, Position, Square};

#[derive(Serialize, Deserialize)]
struct PlainMove {
    from: Square,
    to: Square,
    kind: MoveKind,
}

/// A FEN does not always tell whether its game is Chess960.
#[derive(Serialize, Deserialize)]
struct PlainPosition {
    fen: String,
    chess960: bool,
}

#[derive(Serialize, Deserialize)]
struct PlainGame {
    start: Position,
    /// `None` is a null move.
    moves: Vec<Option<Move>>,
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlainMove { from: (*self).from(), to: self.to(), kind: self.kind() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainMove { from, to, kind } = PlainMove::deserialize(deserializer)?;
        let mv = Self::new(from, to, kind);
        if mv.kind() != kind {
            return Err(Error::custom("a pawn becomes a knight, bishop, rook or queen"));
        }
        Ok(mv)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlainPosition { fen: self.to_string(), chess960: self.is_chess960() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainPosition { fen, chess960 } = PlainPosition::deserialize(deserializer)?;
        let record = Record::read_as(&fen, chess960, Color::White).map_err(Error::custom)?;
        // Nobody would see a warning, so a FEN that needs a repair is refused.
        match record.warnings.first() {
            Some(repair) => Err(Error::custom(format!("the FEN would need a repair: {repair}"))),
            None => Ok(record.position),
        }
    }
}

impl Serialize for Chess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.history().first().map_or(*self.position(), |&(start, _)| start);
        let moves = self.history().iter().map(|&(_, mv)| mv).collect();
        PlainGame { start, moves }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Chess {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainGame { start, moves } = PlainGame::deserialize(deserializer)?;
        let mut game = Self::new(start);
        for (mv, ply) in moves.into_iter().zip(1..) {
            let refuse = |cause: String| Error::custom(format!("ply {ply}: {cause}"));
            match mv {
                Some(mv) => game.try_play(mv).map_err(|error| refuse(error.to_string()))?,
                None if game.pass() => {}
                None => return Err(refuse("a null move is not possible in check".into())),
            }
        }
        Ok(game)
    }
}
