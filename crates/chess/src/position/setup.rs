//! Building a position from its parts, and what can be wrong with them.

use crate::{Bitboard, Castling, Color, Piece, Position, Role, Square, zobrist};

/// The parts of a position, not yet checked. The default is an empty board with White to move.
///
/// ```
/// # use plyworks_chess::{Color, Piece, Role, Setup, Square};
/// let mut setup = Setup::default();
/// setup.board[Square::new(4, 0).index()] = Some(Piece::new(Color::White, Role::King));
/// assert_eq!(setup.build().unwrap_err().to_string(), "Black has no king");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The piece on each square, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Color,
    /// The rooks that keep the right to castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed. It is dropped if no capture there is legal.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move; 0 is taken as 1.
    pub move_number: u32,
    /// See [`Position::is_chess960`]. Castling rights that need it turn it on.
    pub chess960: bool,
}

/// Why a [`Setup`] cannot be played from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A side has no king, or several. These are White's and Black's numbers.
    #[error("{}", describe_kings(*.0))]
    Kings([u32; 2]),
    /// A side has more than sixteen pieces.
    #[error("{0} has {1} pieces, and a side has at most 16")]
    TooManyPieces(Color, u32),
    /// A pawn stands on the first or the last rank.
    #[error("there is a pawn on {0}, and no pawn can stand on the first or the last rank")]
    PawnOnBackRank(Square),
    /// The king of the side that is not to move could be captured.
    #[error("{0} is in check, but {other} is to move", other = !*.0)]
    WaitingSideInCheck(Color),
    /// A castling right names a square without a rook on its king's back rank.
    #[error("castling with a rook on {0} needs that rook and its king on their back rank")]
    CastlingWithoutPieces(Square),
    /// Two castling rights lie on the same side of a king.
    #[error("{0} has two rights to castle on the same side of the king")]
    CastlingTwice(Color),
    /// The en passant square is not on the sixth rank of the side to move.
    #[error("{0} cannot be the en passant square when {1} is to move")]
    EnPassantRank(Square, Color),
    /// No pawn can just have passed the en passant square.
    #[error("the en passant square {0} needs a pawn that has just made a double step to {1}")]
    EnPassantWithoutPawn(Square, Square),
}

fn describe_kings(counts: [u32; 2]) -> String {
    let faults = Color::ALL.into_iter().zip(counts).filter_map(|(color, count)| match count {
        0 => Some(format!("{color} has no king")),
        1 => None,
        _ => Some(format!("{color} has {count} kings")),
    });
    faults.collect::<Vec<_>>().join(", and ")
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            board: [None; 64],
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
            chess960: false,
        }
    }
}

impl Setup {
    /// The position, if it can be played from. It need not be one that a game could reach.
    pub fn build(&self) -> Result<Position, PositionError> {
        let mut position = Position {
            by_role: [Bitboard::EMPTY; 6],
            by_color: [Bitboard::EMPTY; 2],
            roles: [None; 64],
            castling_rooks: Bitboard::EMPTY,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            key: if self.turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number.max(1),
            turn: self.turn,
            en_passant: None,
            passed_square: None,
            chess960: self.chess960,
        };
        for (square, piece) in Square::all().zip(self.board) {
            if let Some(piece) = piece {
                position.put(piece, square);
            }
        }
        position.check_pieces()?;
        position.find_checks_and_pins();
        for rook in self.castling_rooks {
            position.grant_castling(rook)?;
        }
        if let Some(square) = self.en_passant {
            position.check_double_step(square)?;
            position.offer_en_passant(square);
        }
        Ok(position)
    }
}

impl Position {
    /// The parts of this position, to change and build again.
    pub fn setup(&self) -> Setup {
        Setup {
            board: std::array::from_fn(|index| self.piece_on(Square::from_index(index))),
            turn: self.turn,
            castling_rooks: self.castling_rooks,
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
            chess960: self.chess960,
        }
    }

    fn check_pieces(&self) -> Result<(), PositionError> {
        let kings = Color::ALL.map(|color| self.pieces(color, Role::King).len());
        if kings != [1, 1] {
            return Err(PositionError::Kings(kings));
        }
        if let Some(color) = Color::ALL.into_iter().find(|&color| self.by_color(color).len() > 16) {
            return Err(PositionError::TooManyPieces(color, self.by_color(color).len()));
        }
        let back_ranks = Bitboard::rank(0) | Bitboard::rank(7);
        if let Some(square) = (self.by_role(Role::Pawn) & back_ranks).first() {
            return Err(PositionError::PawnOnBackRank(square));
        }
        let attackers = self.attackers(self.king(!self.turn), self.occupied());
        if (attackers & self.by_color(self.turn)).any() {
            return Err(PositionError::WaitingSideInCheck(!self.turn));
        }
        Ok(())
    }

    fn grant_castling(&mut self, rook: Square) -> Result<(), PositionError> {
        let color = if rook.rank() < 4 { Color::White } else { Color::Black };
        let castling = Castling { king: self.king(color), rook };
        let at_home = rook.rank() == color.rank(0) && castling.king.rank() == color.rank(0);
        if !at_home || !self.pieces(color, Role::Rook).contains(rook) {
            return Err(PositionError::CastlingWithoutPieces(rook));
        }
        if self.castling(color, castling.wing()).is_some() {
            return Err(PositionError::CastlingTwice(color));
        }
        self.toggle_castling(rook);
        self.chess960 |= !castling.is_standard();
        Ok(())
    }

    fn check_double_step(&self, passed: Square) -> Result<(), PositionError> {
        let us = self.turn;
        if passed.rank() != us.rank(5) {
            return Err(PositionError::EnPassantRank(passed, us));
        }
        let (from, to) = (passed.plus(us.forward()), passed.plus(-us.forward()));
        let trail = Bitboard::of(from) | passed;
        if !self.pieces(!us, Role::Pawn).contains(to) || (trail & self.occupied()).any() {
            return Err(PositionError::EnPassantWithoutPawn(passed, to));
        }
        Ok(())
    }
}
