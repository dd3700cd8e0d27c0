//! Sets a divide beside the right one, and says how they differ.

use std::collections::BTreeMap;

use plyworks_chess::{Move, MoveKind, Position, Role, Square, notation};
use plyworks_protocol::Divide;
use serde::Serialize;

use crate::{Error, Job, Settings};

/// A move that a generator leaves out, or should have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WrongMove {
    /// As UCI writes it.
    #[serde(rename = "move")]
    pub name: String,
    /// Such as `en passant`, `castling`, `promotion` or `knight move`.
    pub kind: String,
    /// For an extra move: why it may not be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// A legal move with the wrong number of paths below it.
#[derive(Clone, Copy)]
pub struct WrongCount {
    pub mv: Move,
    pub expected: u128,
    pub counted: u128,
}

pub struct Comparison {
    pub missing: Vec<WrongMove>,
    pub extra: Vec<WrongMove>,
    /// Of the wrong counts, the one that is quickest to look into.
    pub wrong_count: Option<WrongCount>,
    pub expected: u128,
    pub counted: u128,
}

impl Comparison {
    pub fn new(
        position: &Position,
        depth: u32,
        theirs: &Divide,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let right = Job { divide: true, ..Job::new(*position, depth) }.run(settings)?;
        let right_counts = right.divide.unwrap_or_default();

        let (mut listed, mut extra) = (BTreeMap::new(), Vec::new());
        for (name, count) in &theirs.moves {
            let reason = match read_move(position, name, theirs)? {
                None => why_illegal(position, name),
                Some(mv) if listed.insert(mv, *count).is_some() => "it is listed twice".into(),
                Some(_) => continue,
            };
            extra.push(WrongMove {
                name: name.clone(),
                kind: kind_by_looks(position, name),
                reason: Some(reason),
            });
        }

        let (mut missing, mut wrong_counts) = (Vec::new(), Vec::new());
        for mv in position.legal_moves() {
            let name = notation::uci(position, mv);
            let expected = right_counts[&name];
            match listed.get(&mv) {
                None => missing.push(WrongMove { name, kind: kind(position, mv), reason: None }),
                Some(&counted) if counted != expected => {
                    wrong_counts.push(WrongCount { mv, expected, counted })
                }
                Some(_) => {}
            }
        }
        if let Some(doubt) = theirs.doubt(!missing.is_empty()) {
            return Err(Error::UnclearDivide(doubt));
        }
        let wrong_count = wrong_counts.into_iter().min_by_key(|wrong| wrong.expected);
        Ok(Self { missing, extra, wrong_count, expected: right.nodes, counted: theirs.nodes() })
    }

    pub fn has_wrong_moves(&self) -> bool {
        !self.missing.is_empty() || !self.extra.is_empty()
    }
}

/// The legal move that a divide means by `name`, if it means one.
fn read_move(position: &Position, name: &str, divide: &Divide) -> Result<Option<Move>, Error> {
    let read = |name: &str| notation::MoveReader::default().read(position, name);
    let is_repeated = || divide.moves.iter().filter(|(other, _)| other == name).nth(1).is_some();
    match read(name) {
        Ok(_) if squares(name).is_some() => Ok(notation::read_uci(position, name)),
        Ok(mv) => Ok(Some(mv)),
        Err(_) if read(&format!("{name}=Q")).is_ok() && is_repeated() => Err(Error::UnclearDivide(
            format!("{name} is listed several times: add the piece to each, as in `e7e8q`"),
        )),
        Err(refusal) if refusal.is_ambiguous() => Err(Error::UnclearDivide(refusal.to_string())),
        Err(_) => Ok(None),
    }
}

/// Where a move in coordinates starts and ends.
fn squares(name: &str) -> Option<(Square, Square)> {
    let square = |at: usize| name.get(at..at + 2).and_then(Square::from_name);
    square(0).zip(square(2))
}

/// What a move is called by those who write generators, which have a case for each of these.
fn kind(position: &Position, mv: Move) -> String {
    let Some(role) = position.role_on(mv.from()) else { return "move of no piece".into() };
    match mv.kind() {
        MoveKind::EnPassant => "en passant".into(),
        MoveKind::Castle => "castling".into(),
        MoveKind::Promotion(_) => "promotion".into(),
        MoveKind::Normal if position.occupied().contains(mv.to()) => format!("{role} capture"),
        MoveKind::Normal if role == Role::Pawn && mv.from().distance(mv.to()) == 2 => {
            "double step".into()
        }
        MoveKind::Normal => format!("{role} move"),
    }
}

/// The kind of move that a generator must have had in mind.
fn kind_by_looks(position: &Position, name: &str) -> String {
    let Some((from, to)) = squares(name) else {
        return if name.contains('-') { "castling" } else { "move" }.into();
    };
    let us = position.turn();
    let is_long = from.distance(to) > 1 || position.pieces(us, Role::Rook).contains(to);
    let is_aside = from.file() != to.file() && !position.occupied().contains(to);
    let meant = match position.role_on(from) {
        Some(Role::King) if is_long && [from.rank(), to.rank()] == [us.rank(0); 2] => {
            MoveKind::Castle
        }
        Some(Role::Pawn) if to.rank() == us.rank(7) => MoveKind::Promotion(Role::Queen),
        Some(Role::Pawn) if is_aside && to.rank() == us.rank(5) => MoveKind::EnPassant,
        _ => MoveKind::Normal,
    };
    kind(position, Move::new(from, to, meant))
}

fn why_illegal(position: &Position, name: &str) -> String {
    match notation::MoveReader::default().read(position, name) {
        Ok(mv) => format!("UCI writes that move as {}", notation::uci(position, mv)),
        Err(refusal) => refusal.reason().to_owned(),
    }
}
