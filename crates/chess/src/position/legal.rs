//! What makes a move legal. No move is tried and taken back: checks and pins say where a piece may go.

use crate::{Bitboard, Castling, Move, MoveKind, Piece, Position, Role, Square, attacks};

impl Position {
    /// Whether `mv` is one of the legal moves. Any move may be asked about, such as one from a table.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let Some(role) = self.role_on(from).filter(|_| self.by_color(us).contains(from)) else {
            return false;
        };
        let promotes = role == Role::Pawn && to.rank() == us.rank(7);
        match mv.kind() {
            MoveKind::Castle => self
                .castlings(us)
                .any(|right| Some(right) == mv.castling() && self.may_castle(right)),
            MoveKind::EnPassant => {
                self.en_passant == Some(to) && self.en_passant_capturers(to).contains(from)
            }
            _ if promotes != mv.promotion().is_some() => false,
            _ if !self.reach(Piece::new(us, role), from).contains(to) => false,
            _ if role == Role::King => self.is_safe_for_king(to),
            _ => (self.check_answers() & self.pin_line(from)).contains(to),
        }
    }

    /// Where a piece could go if its king's safety did not matter, castling and en passant aside.
    #[inline]
    #[doc(hidden)]
    pub fn reach(&self, piece: Piece, from: Square) -> Bitboard {
        let (color, empty) = (piece.color, !self.occupied());
        let attacked = attacks::of(piece, from, self.occupied());
        if piece.role != Role::Pawn {
            return attacked & !self.by_color(color);
        }
        let step = Bitboard::of(from).forward(color) & empty;
        let double_step = (step & Bitboard::rank(color.rank(2))).forward(color) & empty;
        step | double_step | (attacked & self.by_color(!color))
    }

    /// Where a piece other than the king must land: on a lone checker or in its way, and anywhere
    /// if there is no check.
    #[inline(always)]
    pub(super) fn check_answers(&self) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::ALL,
            Some(_) if self.checkers.several() => Bitboard::EMPTY,
            Some(checker) => attacks::between(self.king(self.turn), checker) | checker,
        }
    }

    /// The squares that a piece must keep to: the line of its pin, or the whole board.
    #[inline(always)]
    pub(super) fn pin_line(&self, from: Square) -> Bitboard {
        if self.pinned.contains(from) {
            attacks::line(self.king(self.turn), from)
        } else {
            Bitboard::ALL
        }
    }

    /// The king is lifted first, or it would seem to shelter the square behind it.
    #[inline(always)]
    pub(super) fn is_safe_for_king(&self, square: Square) -> bool {
        !self.is_attacked(square, self.occupied() ^ self.king(self.turn))
    }

    #[inline(always)]
    fn is_attacked(&self, square: Square, occupied: Bitboard) -> bool {
        (self.attackers(square, occupied) & self.by_color(!self.turn) & occupied).any()
    }

    #[inline(always)]
    pub(super) fn may_castle(&self, castling: Castling) -> bool {
        // The rook is lifted too: in Chess960 it may have been shielding the king's new square.
        let others = self.occupied() ^ castling.king ^ castling.rook;
        if self.in_check() || (castling.passage() & others).any() {
            return false;
        }
        let mut is_safe = true;
        for square in castling.king_path() {
            is_safe &= !self.is_attacked(square, others);
        }
        is_safe
    }

    /// The pawns that can legally capture one that has just passed `square`.
    ///
    /// Two pawns leave a rank at once, which no pin foresees, so this looks at the board afterwards.
    #[inline(always)]
    pub(super) fn en_passant_capturers(&self, square: Square) -> Bitboard {
        let us = self.turn;
        let victim = square.plus(-us.forward());
        let mut capturers = attacks::pawn(!us, square) & self.pieces(us, Role::Pawn);
        for from in capturers {
            if self.is_attacked(self.king(us), self.occupied() ^ from ^ victim ^ square) {
                capturers ^= from;
            }
        }
        capturers
    }
}
