//! A move in sixteen bits.

use std::fmt;
use std::num::NonZeroU16;

use crate::{Castling, Role, Square};

/// What a move does besides taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum MoveKind {
    /// Nothing, but to capture whatever stands there.
    Normal,
    /// The pawn that has just passed the target square is captured.
    EnPassant,
    /// The king castles with the rook on the target square.
    Castle,
    /// The pawn becomes a knight, bishop, rook or queen.
    Promotion(Role),
}

/// A move. Castling is written as the king taking its own rook, which in Chess960 is the only way
/// to tell it from a king's step.
///
/// ```text
/// bit  15     14 13 12    11 ... 6    5 ... 0
///       1       kind         to        from
/// ```
///
/// The top bit leaves zero free, so an `Option<Move>` takes sixteen bits too.
///
/// It is displayed as its two squares and any promotion, so castling is `e1h1`. For `e1g1` or `O-O`
/// the position is needed: see [`notation::uci`](crate::notation::uci) and
/// [`notation::san`](crate::notation::san).
///
/// ```
/// # use plyworks_chess::{Move, MoveKind, Role};
/// let promotion = Move::new("e7".parse()?, "e8".parse()?, MoveKind::Promotion(Role::Queen));
/// assert_eq!(promotion.to_string(), "e7e8q");
/// # Ok::<(), plyworks_chess::UnknownSquare>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(NonZeroU16);

const MARK: NonZeroU16 = NonZeroU16::new(1 << 15).unwrap();

impl Move {
    /// A move, which need not be legal anywhere. A promotion to pawn or king is made a normal move.
    #[inline(always)]
    pub fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        let kind = match kind {
            MoveKind::Normal | MoveKind::Promotion(Role::Pawn | Role::King) => 0,
            MoveKind::EnPassant => 1,
            MoveKind::Castle => 2,
            MoveKind::Promotion(role) => 3 + role.index(),
        };
        Self(MARK | (kind << 12 | to.index() << 6 | from.index()) as u16)
    }

    /// Where the piece starts.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_index(self.bits() as usize)
    }

    /// Where the piece ends, or for castling where the rook starts.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index(self.bits() as usize >> 6)
    }

    /// What else the move does.
    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        match self.bits() >> 12 & 7 {
            1 => MoveKind::EnPassant,
            2 => MoveKind::Castle,
            code @ 4.. => MoveKind::Promotion(Role::ALL[code as usize - 3]),
            _ => MoveKind::Normal,
        }
    }

    /// What the pawn becomes, if the move is a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        if let MoveKind::Promotion(role) = self.kind() { Some(role) } else { None }
    }

    /// The king and the rook, if the move is castling.
    #[inline(always)]
    pub const fn castling(self) -> Option<Castling> {
        match self.kind() {
            MoveKind::Castle => Some(Castling { king: self.from(), rook: self.to() }),
            _ => None,
        }
    }

    /// The move packed for a table: never zero.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0.get()
    }

    /// The move whose [`bits`](Self::bits) these are, if there is one.
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Option<Self> {
        matches!(bits >> 12, 8..=10 | 12..).then_some(Self(MARK | bits))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{}{}", self.from(), self.to());
        text.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase()));
        f.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        match self.kind() {
            MoveKind::Normal => Ok(()),
            kind => write!(f, " {kind:?}"),
        }
    }
}
