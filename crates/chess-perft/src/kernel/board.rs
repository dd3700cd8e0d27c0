//! The kernel's own board: five words, so that a move is made in a dozen instructions.

use plyworks_chess::{Bitboard, Castling, Color, Move, MoveKind, Position, Role, Square};

/// The pieces as one side, "we", sees them. Three planes spell each piece's role:
///
/// ```text
///            pawn  knight  bishop  rook  queen  king
/// diagonal           x       x             x
/// straight                           x     x     x
/// short       x      x                           x
/// ```
#[derive(Clone, Copy, Default)]
pub struct Board {
    diagonal: Bitboard,
    straight: Bitboard,
    short: Bitboard,
    pub ours: Bitboard,
    castling_rooks: Bitboard,
}

impl Board {
    pub const WORDS: usize = 5;

    #[inline(always)]
    pub fn new(position: &Position, us: Color) -> Self {
        let [pawns, knights, kings] =
            [Role::Pawn, Role::Knight, Role::King].map(|role| position.by_role(role));
        Self {
            diagonal: position.diagonal_sliders() | knights,
            straight: position.straight_sliders() | kings,
            short: pawns | knights | kings,
            ours: position.by_color(us),
            castling_rooks: position.castling_rooks(),
        }
    }

    /// The board after their `role` has made a legal move. The kind comes apart from the move, so
    /// that the compiler sees it as a constant.
    #[inline(always)]
    pub fn after_their(self, role: Role, kind: MoveKind, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        let lifted = self.without(Bitboard::of(from) | to);
        match kind {
            MoveKind::Normal => lifted.with_their(role, to),
            MoveKind::Promotion(role) => lifted.with_their(role, to),
            MoveKind::EnPassant => {
                lifted.without(Square::new(to.file(), from.rank()).into()).with_their(role, to)
            }
            MoveKind::Castle => {
                let castling = Castling { king: from, rook: to };
                lifted
                    .with_their(role, castling.king_to())
                    .with_their(Role::Rook, castling.rook_to())
            }
        }
    }

    #[inline(always)]
    fn without(self, squares: Bitboard) -> Self {
        Self {
            diagonal: self.diagonal & !squares,
            straight: self.straight & !squares,
            short: self.short & !squares,
            ours: self.ours & !squares,
            ..self
        }
    }

    #[inline(always)]
    fn with_their(self, role: Role, square: Square) -> Self {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mark = |plane: Bitboard, is_set| if is_set { plane | square } else { plane };
        Self {
            diagonal: mark(self.diagonal, matches!(role, Knight | Bishop | Queen)),
            straight: mark(self.straight, matches!(role, Rook | Queen | King)),
            short: mark(self.short, matches!(role, Pawn | Knight | King)),
            ..self
        }
    }

    #[inline(always)]
    pub fn empty(self) -> Bitboard {
        !(self.diagonal | self.straight | self.short)
    }

    #[inline(always)]
    pub fn our_castling_rooks(self) -> Bitboard {
        self.castling_rooks & self.ours
    }

    /// Our pieces and theirs.
    #[inline(always)]
    pub fn sides(self) -> (Side, Side) {
        (self.side(self.ours), self.side(!self.ours))
    }

    #[inline(always)]
    fn side(self, squares: Bitboard) -> Side {
        let (short, long) = (squares & self.short, squares & !self.short);
        Side {
            pawns: short & !self.diagonal & !self.straight,
            knights: short & self.diagonal,
            king: short & self.straight,
            diagonal: long & self.diagonal,
            straight: long & self.straight,
        }
    }
}

/// One side's pieces, by the way they move. A queen is in both sets of sliders.
#[derive(Clone, Copy)]
pub struct Side {
    pub pawns: Bitboard,
    pub knights: Bitboard,
    pub king: Bitboard,
    pub diagonal: Bitboard,
    pub straight: Bitboard,
}

impl From<[Bitboard; Board::WORDS]> for Board {
    #[inline(always)]
    fn from([diagonal, straight, short, ours, castling_rooks]: [Bitboard; Board::WORDS]) -> Self {
        Self { diagonal, straight, short, ours, castling_rooks }
    }
}

impl From<Board> for [Bitboard; Board::WORDS] {
    #[inline(always)]
    fn from(board: Board) -> Self {
        [board.diagonal, board.straight, board.short, board.ours, board.castling_rooks]
    }
}
