//! A position in 32 bytes, for telling positions apart with no risk of a collision.

use crate::{Bitboard, Color, Position, Role};

/// All that the repetition rule compares: the pieces, the turn, and the rights to castle and to
/// capture en passant. The clocks are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedPosition([u64; 4]);

impl Position {
    /// The position as an exact key.
    #[inline]
    pub fn packed(&self) -> PackedPosition {
        // Three planes give each square a code: 1 to 6 for the roles, and 7 for a rook that may
        // castle or the en passant square. The fourth marks Black's pieces. While White is to
        // move, Black's king has the code 0, which no other black piece has.
        let [pawns, knights, bishops, rooks, queens, kings] = self.by_role;
        let en_passant = self.en_passant.map_or(Bitboard::EMPTY, Bitboard::of);
        let special = self.castling_rooks | en_passant;
        let waiting_king = match self.turn {
            Color::White => self.pieces(Color::Black, Role::King),
            Color::Black => Bitboard::EMPTY,
        };
        PackedPosition([
            (pawns | bishops | queens | special).0,
            ((knights | bishops | kings | special) & !waiting_king).0,
            ((rooks | queens | kings | special) & !waiting_king).0,
            self.by_color(Color::Black).0,
        ])
    }
}
