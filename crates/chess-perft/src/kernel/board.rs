//! The kernel's own board: five words, so that a move is made in a dozen instructions.

use plyworks_chess::{Bitboard, Castling, Color, Position, Role, Square};

use super::lanes::only_if;

/// The pieces and the castling rights. Three planes spell each piece's role:
///
/// ```text
///            pawn  knight  bishop  rook  queen  king
/// diagonal           x       x             x
/// straight                           x     x     x
/// short       x      x                           x
/// ```
#[derive(Clone, Copy)]
pub struct Board {
    diagonal: Bitboard,
    straight: Bitboard,
    short: Bitboard,
    white: Bitboard,
    /// The kings and the castling rooks that have not moved.
    unmoved: Bitboard,
}

/// One side's pieces, by the way they move. A queen is in both sets of sliders.
#[derive(Clone, Copy)]
pub struct Side {
    pub pawns: Bitboard,
    pub knights: Bitboard,
    pub diagonal: Bitboard,
    pub straight: Bitboard,
    pub king: Bitboard,
}

impl Side {
    #[inline(always)]
    pub fn by_role(self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => self.pawns,
            Role::Knight => self.knights,
            Role::Bishop => self.diagonal & !self.straight,
            Role::Rook => self.straight & !self.diagonal,
            Role::Queen => self.diagonal & self.straight,
            Role::King => self.king,
        }
    }
}

impl Board {
    pub const WORDS: usize = 5;

    /// The position, mirrored if need be so that the side `as_white` becomes White.
    #[inline(always)]
    pub fn new(position: &Position, as_white: Color) -> Self {
        let (knights, kings) = (position.by_role(Role::Knight), position.by_role(Role::King));
        Self {
            diagonal: (position.diagonal_sliders() | knights).relative_to(as_white),
            straight: (position.straight_sliders() | kings).relative_to(as_white),
            short: (position.by_role(Role::Pawn) | knights | kings).relative_to(as_white),
            white: position.by_color(as_white).relative_to(as_white),
            unmoved: (position.castling_rooks() | kings).relative_to(as_white),
        }
    }

    #[inline(always)]
    pub fn occupied(self) -> Bitboard {
        self.diagonal | self.straight | self.short
    }

    #[inline(always)]
    pub fn by_color(self, color: Color) -> Bitboard {
        if color == Color::White { self.white } else { self.occupied() ^ self.white }
    }

    #[inline(always)]
    pub fn side(self, color: Color) -> Side {
        let (short, long) = (self.by_color(color) & self.short, self.by_color(color) & !self.short);
        Side {
            pawns: short & !self.diagonal & !self.straight,
            knights: short & self.diagonal,
            diagonal: long & self.diagonal,
            straight: long & self.straight,
            king: short & self.straight,
        }
    }

    #[inline(always)]
    pub fn king(self, color: Color) -> Square {
        Square::from_index(self.side(color).king.0.trailing_zeros() as usize)
    }

    /// The rooks that keep the right to castle.
    #[inline(always)]
    pub fn castling_rooks(self, color: Color) -> Bitboard {
        let side = self.side(color);
        only_if((self.unmoved & side.king).any(), self.unmoved & side.straight)
    }

    /// The board after `mover`'s piece has gone from one square to another, replacing any there.
    #[inline(always)]
    pub fn moved(self, mover: Color, from: Bitboard, to: Bitboard) -> Self {
        let lifted = self.without(from | to);
        let carry = |before: Bitboard, after: Bitboard| {
            std::hint::select_unpredictable((before & from).any(), after | to, after)
        };
        Self {
            diagonal: carry(self.diagonal, lifted.diagonal),
            straight: carry(self.straight, lifted.straight),
            short: carry(self.short, lifted.short),
            white: if mover == Color::White { lifted.white | to } else { lifted.white },
            ..lifted
        }
    }

    #[inline(always)]
    pub fn castled(self, mover: Color, castling: Castling) -> Self {
        self.without(Bitboard::of(castling.king) | castling.rook)
            .with(mover, Role::King, castling.king_to())
            .with(mover, Role::Rook, castling.rook_to())
    }

    #[inline(always)]
    pub fn without(self, squares: Bitboard) -> Self {
        Self {
            diagonal: self.diagonal & !squares,
            straight: self.straight & !squares,
            short: self.short & !squares,
            white: self.white & !squares,
            unmoved: self.unmoved & !squares,
        }
    }

    /// The board with a piece on a square that was empty.
    #[inline(always)]
    pub fn with(self, color: Color, role: Role, square: Square) -> Self {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mark = |plane: Bitboard, is_set| if is_set { plane | square } else { plane };
        Self {
            diagonal: mark(self.diagonal, matches!(role, Knight | Bishop | Queen)),
            straight: mark(self.straight, matches!(role, Rook | Queen | King)),
            short: mark(self.short, matches!(role, Pawn | Knight | King)),
            white: mark(self.white, color == Color::White),
            ..self
        }
    }
}

impl From<[Bitboard; Board::WORDS]> for Board {
    #[inline(always)]
    fn from([diagonal, straight, short, white, unmoved]: [Bitboard; Board::WORDS]) -> Self {
        Self { diagonal, straight, short, white, unmoved }
    }
}

impl From<Board> for [Bitboard; Board::WORDS] {
    #[inline(always)]
    fn from(board: Board) -> Self {
        [board.diagonal, board.straight, board.short, board.white, board.unmoved]
    }
}
