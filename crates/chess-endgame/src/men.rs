//! A position as a list of its few men, which is much quicker to set up than a whole board.

use plyworks_chess::{Bitboard, Color, Piece, Position, Role, Setup, Square, attacks};

use crate::ending::order;
use crate::{Ending, MOST_MEN};

/// The men beside the kings.
pub const MOST_OTHERS: usize = MOST_MEN - 2;

#[derive(Clone, Copy)]
pub struct Man {
    pub piece: Piece,
    pub square: Square,
}

#[derive(Clone, Copy)]
pub struct Men {
    /// White's and Black's.
    pub kings: [Square; 2],
    pub turn: Color,
    /// Where a pawn stands that has just made a double step, to a square beside an enemy pawn.
    pub double_step: Option<Square>,
    others: [Man; MOST_OTHERS],
    count: u8,
}

impl Men {
    #[inline(always)]
    pub fn bare_kings(kings: [Square; 2], turn: Color) -> Self {
        let nobody = Man { piece: Piece::new(turn, Role::King), square: kings[0] };
        Self { kings, turn, double_step: None, others: [nobody; MOST_OTHERS], count: 0 }
    }

    /// `None` with too many men, or with a right to castle.
    #[inline]
    pub fn of(position: &Position) -> Option<Self> {
        if position.occupied().len() as usize > MOST_MEN || position.castling_rooks().any() {
            return None;
        }
        let turn = position.turn();
        let mut men = Self::bare_kings(Color::ALL.map(|color| position.king(color)), turn);
        for square in position.occupied() ^ position.by_role(Role::King) {
            men.add(Man { piece: position.piece_on(square)?, square });
        }
        let pawn_beyond = |passed| Bitboard::of(passed).forward(!turn).first();
        men.double_step = position.en_passant().and_then(pawn_beyond);
        Some(men)
    }

    /// The same on a board, without a right to capture en passant.
    pub fn position(&self) -> Option<Position> {
        let mut setup = Setup::default();
        for color in Color::ALL {
            setup.board[self.king(color).index()] = Some(Piece::new(color, Role::King));
        }
        self.others().iter().for_each(|man| setup.board[man.square.index()] = Some(man.piece));
        setup.turn = self.turn;
        setup.build().ok()
    }

    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        self.kings[color.index()]
    }

    #[inline(always)]
    pub fn others(&self) -> &[Man] {
        &self.others[..usize::from(self.count).min(MOST_OTHERS)]
    }

    #[inline(always)]
    pub fn add(&mut self, man: Man) {
        self.others[usize::from(self.count)] = man;
        self.count += 1;
    }

    /// One side's men, without its king.
    #[inline(always)]
    pub fn side(&self, color: Color) -> impl Iterator<Item = Man> {
        self.others().iter().copied().filter(move |man| man.piece.color == color)
    }

    #[inline(always)]
    pub fn squares(&self, color: Color) -> Bitboard {
        self.side(color).fold(Bitboard::of(self.king(color)), |all, man| all | man.square)
    }

    #[inline(always)]
    pub fn pawns(&self, color: Color) -> Bitboard {
        let pawns = self.side(color).filter(|man| man.piece.role == Role::Pawn);
        pawns.fold(Bitboard::EMPTY, |all, man| all | man.square)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        let kings = Bitboard::of(self.kings[0]) | self.kings[1];
        self.others().iter().fold(kings, |all, man| all | man.square)
    }

    /// The squares that a side attacks.
    #[inline(always)]
    pub fn attacks(&self, color: Color, occupied: Bitboard) -> Bitboard {
        let mut all = attacks::king(self.king(color));
        for man in self.side(color) {
            all |= attacks::of(man.piece, man.square, occupied);
        }
        all
    }

    #[inline(always)]
    pub fn is_in_check(&self, color: Color) -> bool {
        self.attacks(!color, self.occupied()).contains(self.king(color))
    }

    /// Whether an enemy pawn stands ready for a double step of `color`'s to this square.
    #[inline(always)]
    pub fn invites_en_passant(&self, color: Color, square: Square) -> bool {
        let square = Bitboard::of(square);
        ((square.east() | square.west()) & self.pawns(!color)).any()
    }

    /// Whether the men have a square each, the king cannot be taken, and the double step is possible.
    #[inline(always)]
    pub fn is_legal(&self) -> bool {
        let (occupied, last_mover) = (self.occupied(), !self.turn);
        let is_possible = |pawn: Square| {
            let passed = Bitboard::of(pawn).forward(self.turn);
            self.pawns(last_mover).contains(pawn)
                && self.invites_en_passant(last_mover, pawn)
                && ((passed | passed.forward(self.turn)) & occupied).is_empty()
        };
        occupied.len() == 2 + u32::from(self.count)
            && !self.is_in_check(last_mover)
            && self.double_step.is_none_or(is_possible)
    }

    /// After the man on `from` has become `arrived`, and whoever stood on `victim` is gone.
    #[inline(always)]
    pub fn after(&self, from: Square, arrived: Man, victim: Square) -> Self {
        let mut next = Self::bare_kings(self.kings, !self.turn);
        if arrived.piece.role == Role::King {
            next.kings[self.turn.index()] = arrived.square;
        }
        for &man in self.others().iter().filter(|man| man.square != victim) {
            next.add(if man.square == from { arrived } else { man });
        }
        next
    }

    /// The board upside down and the colours swapped, which plays the same.
    #[inline(always)]
    pub fn with_colors_swapped(&self) -> Self {
        let flip = |square: Square| square.relative_to(Color::Black);
        let mut swapped = Self::bare_kings([self.kings[1], self.kings[0]].map(flip), !self.turn);
        for &Man { piece, square } in self.others() {
            swapped.add(Man { piece: Piece::new(!piece.color, piece.role), square: flip(square) });
        }
        Self { double_step: self.double_step.map(flip), ..swapped }
    }

    /// The table that has this position, and the men in that table's colours and order.
    #[inline(always)]
    pub fn stored(self) -> (Ending, Self) {
        let men = self.sorted();
        let ending = Ending::of(men.others().iter().map(|man| man.piece));
        let stored = ending.stored();
        (stored, if stored == ending { men } else { men.with_colors_swapped().sorted() })
    }

    /// Three comparisons sort three men.
    #[inline(always)]
    fn sorted(mut self) -> Self {
        for (left, right) in [(0, 1), (1, 2), (0, 1)] {
            if right < usize::from(self.count)
                && order(self.others[left].piece) > order(self.others[right].piece)
            {
                self.others.swap(left, right);
            }
        }
        self
    }
}
