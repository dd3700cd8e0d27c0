//! Making a move.

use crate::{Bitboard, Color, Move, MoveKind, Piece, Position, Role, Square, attacks, zobrist};

/// A move that is not legal in the position where it was tried.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not legal")]
#[doc(alias = "IllegalMoveError", alias = "PlayError")]
pub struct IllegalMove(Move);

impl Position {
    /// Plays a move if it is legal, and otherwise leaves the position as it is.
    ///
    /// A move's [kind](MoveKind) has to be right too. [`read_move`](crate::notation::read_move) works
    /// that out from a text, and says why a move is not legal.
    ///
    /// ```
    /// # use plyworks_chess::{Move, MoveKind, Position};
    /// let mut position = Position::start();
    /// let e4 = Move::new("e2".parse()?, "e4".parse()?, MoveKind::Normal);
    /// position.try_play(e4)?;
    /// assert_eq!(position.try_play(e4).unwrap_err().to_string(), "e2e4 is not legal");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn try_play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check_legal(mv).map(|()| self.play(mv))
    }

    #[inline]
    pub(crate) fn check_legal(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(IllegalMove(mv)) }
    }

    /// The position after a legal move.
    ///
    /// # Panics
    ///
    /// It may, if the move is not legal here.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Plays a move, which must be legal: use [`try_play`](Self::try_play) for one of unknown
    /// origin. Any other move leaves a meaningless position, or panics.
    #[inline]
    #[doc(alias = "play_unchecked")]
    pub fn play(&mut self, mv: Move) {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let role = self.role_on(from).expect("a legal move starts from a piece");
        self.tick();

        if let Some(castling) = mv.castling() {
            // Both are lifted first, since in Chess960 one may land where the other stood.
            self.remove(Piece::new(us, Role::King), from);
            self.remove(Piece::new(us, Role::Rook), to);
            self.put(Piece::new(us, Role::King), castling.king_to());
            self.put(Piece::new(us, Role::Rook), castling.rook_to());
        } else {
            if let Some(victim) = self.role_on(to) {
                self.remove(Piece::new(!us, victim), to);
                self.halfmove_clock = 0;
            }
            self.remove(Piece::new(us, role), from);
            self.put(Piece::new(us, mv.promotion().unwrap_or(role)), to);
        }
        if mv.kind() == MoveKind::EnPassant {
            self.remove(Piece::new(!us, Role::Pawn), to.plus(-us.forward()));
        }

        let disturbed = if role == Role::King { Bitboard::rank(us.rank(0)) } else { from.into() };
        for rook in self.castling_rooks & (disturbed | to) {
            self.toggle_castling(rook);
        }
        self.find_checks_and_pins();
        if role == Role::Pawn {
            self.halfmove_clock = 0;
            if from.index().abs_diff(to.index()) == 16 {
                self.offer_en_passant(from.plus(us.forward()));
            }
        }
    }

    /// A quick guess at the key after a legal move. It is right unless the move is special or
    /// changes a right.
    #[inline(always)]
    #[doc(hidden)]
    pub fn likely_key_after(&self, mv: Move) -> u64 {
        let of = |color, role: Option<Role>, square| {
            role.map_or(0, |role| zobrist::piece(Piece::new(color, role), square))
        };
        let (us, mover) = (self.turn, self.role_on(mv.from()));
        self.key
            ^ zobrist::BLACK_TO_MOVE
            ^ of(us, mover, mv.from())
            ^ of(us, mover, mv.to())
            ^ of(!us, self.role_on(mv.to()), mv.to())
    }

    /// The position after a null move, by which the side to move does nothing. There is none in check.
    #[inline]
    #[must_use]
    pub fn after_pass(&self) -> Option<Self> {
        (!self.in_check()).then(|| {
            let mut next = *self;
            next.tick();
            next.find_checks_and_pins();
            next
        })
    }

    /// What every ply does: the turn changes, the clocks advance and en passant lapses.
    #[inline(always)]
    fn tick(&mut self) {
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(u32::from(self.turn == Color::Black));
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
        self.passed_square = None;
        if let Some(square) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(square);
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = Some(piece.role);
    }

    #[inline(always)]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = None;
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role.index()] ^= square;
        self.by_color[piece.color.index()] ^= square;
        self.key ^= zobrist::piece(piece, square);
    }

    #[inline(always)]
    pub(super) fn toggle_castling(&mut self, rook: Square) {
        self.castling_rooks ^= rook;
        self.key ^= zobrist::castling(rook);
    }

    /// Notes that a pawn has just passed `square`, and whether it can be captured there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, square: Square) {
        self.passed_square = Some(square);
        if self.en_passant_capturers(square).any() {
            self.en_passant = Some(square);
            self.key ^= zobrist::en_passant(square);
        }
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let (sliders, shields) = self.slider_checks_and_shields(us);
        let leapers = (attacks::knight(king) & self.by_role(Role::Knight))
            | (attacks::pawn(us, king) & self.by_role(Role::Pawn));
        self.checkers = sliders | (leapers & self.by_color(!us));
        self.pinned = shields & self.by_color(us);
    }
}
