//! What a written move says, which is seldom all: `Nbd2` is a knight, from the b-file, to d2.

use crate::{Bitboard, Move, MoveKind, Position, Role, Square, Wing};

/// The facts that a move has to fit. Marks of check and capture are not among them, since people
/// forget those and add them freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// `None` for whatever stands on the one square of `from`.
    pub role: Option<Role>,
    pub from: Bitboard,
    /// One square, or a whole file for the short capture `ed`.
    pub to: Bitboard,
    pub promotion: Option<Role>,
    /// What is captured, where the text names it.
    pub victim: Option<Role>,
    pub says_en_passant: bool,
}

impl Pattern {
    #[inline]
    pub fn new(role: Option<Role>, from: Bitboard, to: Bitboard) -> Self {
        Self { role, from, to, promotion: None, victim: None, says_en_passant: false }
    }

    pub fn of_uci(text: &str) -> Option<Self> {
        let (from, to) = (Square::from_name(text.get(..2)?)?, Square::from_name(text.get(2..4)?)?);
        let promotion = match text.as_bytes()[4..] {
            [] => None,
            [letter @ b'a'..=b'z'] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        Some(Self { promotion, ..Self::new(None, from.into(), to.into()) })
    }

    /// The pieces of the side to move that the pattern may speak of.
    #[inline]
    pub fn movers(&self, position: &Position) -> Bitboard {
        let of_role = self.role.map_or(Bitboard::ALL, |role| position.by_role(role));
        position.by_color(position.turn()) & of_role & self.from
    }

    /// The legal moves that fit.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let journeys = itertools::iproduct!(self.movers(position), self.to);
        journeys.filter_map(move |(from, to)| {
            let mv = self.step(position, from, to);
            let fits = position.is_legal(mv)
                && self.victim.is_none_or(|victim| position.captured(mv) == Some(victim))
                && (!self.says_en_passant || mv.kind() == MoveKind::EnPassant)
                && self.promotion == mv.promotion();
            if fits { Some(mv) } else { castle(position, self.castling_wing(position, to)?) }
        })
    }

    /// The move between two squares, legal or not.
    #[inline]
    pub fn step(&self, position: &Position, from: Square, to: Square) -> Move {
        let kind = match self.promotion {
            Some(role) => MoveKind::Promotion(role),
            None if position.en_passant() == Some(to)
                && position.role_on(from) == Some(Role::Pawn) =>
            {
                MoveKind::EnPassant
            }
            None => MoveKind::Normal,
        };
        Move::new(from, to, kind)
    }

    /// The wing, if the pattern is castling in coordinates: from the king's square, named in full,
    /// onto its rook or by more than a step to where it ends.
    pub fn castling_wing(&self, position: &Position, to: Square) -> Option<Wing> {
        let (us, king) = (position.turn(), position.king(position.turn()));
        let wing = if to > king { Wing::King } else { Wing::Queen };
        let leaps = king.distance(to) > 1 && to.file() == if wing == Wing::King { 6 } else { 2 };
        let takes_rook = match position.castling(us, wing) {
            Some(castling) => castling.rook == to,
            None => position.pieces(us, Role::Rook).contains(to),
        };
        let is_castling = *self == Self::new(self.role, king.into(), to.into())
            && self.movers(position).any()
            && [king.rank(), to.rank()] == [us.rank(0); 2]
            && (leaps || takes_rook);
        is_castling.then_some(wing)
    }
}

/// The move that castles on a wing, if it is legal.
pub fn castle(position: &Position, wing: Wing) -> Option<Move> {
    let castling = position.castling(position.turn(), wing)?;
    Some(Move::new(castling.king, castling.rook, MoveKind::Castle))
        .filter(|&mv| position.is_legal(mv))
}
