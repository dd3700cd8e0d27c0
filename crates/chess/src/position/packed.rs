//! A position in 32 bytes, for telling positions apart with no risk of a collision.

use crate::{Bitboard, Color, Piece, Position, Role, Setup, Square};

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

impl PackedPosition {
    /// The 32 bytes, for hashing. Their meaning is not part of the interface.
    #[inline]
    #[doc(hidden)]
    pub fn words(self) -> [u64; 4] {
        self.0
    }

    /// The position again, with its clocks at the start.
    pub fn unpack(self) -> Position {
        let mut setup = Setup { turn: Color::Black, ..Setup::default() };
        for square in Bitboard(self.0.into_iter().fold(0, |all, plane| all | plane)) {
            let [one, two, four, black] =
                self.0.map(|plane| usize::from(Bitboard(plane).contains(square)));
            let role = match one + 2 * two + 4 * four {
                0 => {
                    setup.turn = Color::White;
                    Role::King
                }
                7 if is_on_back_rank(square) => {
                    setup.castling_rooks |= square;
                    Role::Rook
                }
                7 => {
                    setup.en_passant = Some(square);
                    continue;
                }
                code => Role::ALL[code - 1],
            };
            setup.board[square.index()] = Some(Piece::new(Color::ALL[black], role));
        }
        setup.build().expect("only a valid position can be packed")
    }
}

fn is_on_back_rank(square: Square) -> bool {
    matches!(square.rank(), 0 | 7)
}
