//! Who attacks what: worked out once, and used by every term.

use plyworks_chess::{Bitboard, Color, Position, Role, Square, attacks};

/// What one side has and attacks.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub king: Square,
    pub pawns: Bitboard,
    /// The squares around the king.
    pub king_zone: Bitboard,
    /// The squares that its pawns attack, or could by advancing.
    pub pawn_reach: Bitboard,
    by_role: [Bitboard; 6],
    pub attacked: Bitboard,
    pub attacked_twice: Bitboard,
}

impl Side {
    /// With the attacks of king and pawns. Those of the pieces are added as they are visited.
    #[inline(always)]
    fn new(position: &Position, color: Color) -> Self {
        let (king, pawns) = (position.king(color), position.pieces(color, Role::Pawn));
        let by_pawns = attacks::pawns(color, pawns);
        // A king on the edge has as large a zone as any other.
        let middle = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6));
        let mut side = Self {
            king,
            pawns,
            king_zone: attacks::king(middle) | middle,
            pawn_reach: by_pawns | ahead(color, by_pawns),
            by_role: [Bitboard::EMPTY; 6],
            attacked: Bitboard::EMPTY,
            attacked_twice: (pawns.east() & pawns.west()).forward(color),
        };
        side.add_attacks(Role::Pawn, by_pawns);
        side.add_attacks(Role::King, attacks::king(king));
        side
    }

    #[inline(always)]
    pub fn add_attacks(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role.index()] |= squares;
        self.attacked_twice |= self.attacked & squares;
        self.attacked |= squares;
    }

    #[inline(always)]
    pub fn attacked_by(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }
}

pub(super) struct Survey<'a> {
    pub position: &'a Position,
    pub sides: [Side; 2],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position) -> Self {
        let sides = [Side::new(position, Color::White), Side::new(position, Color::Black)];
        Self { position, sides }
    }

    /// Ours, then theirs.
    #[inline(always)]
    pub fn seen_by(&self, us: Color) -> (&Side, &Side) {
        (&self.sides[us.index()], &self.sides[(!us).index()])
    }
}

/// Every square in front of one of `squares`, as `color`'s pawns move.
#[inline(always)]
pub(super) fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let shift = |bits: u64, by: u32| if color == Color::White { bits << by } else { bits >> by };
    let mut bits = squares.forward(color).0;
    bits |= shift(bits, 8);
    bits |= shift(bits, 16);
    Bitboard(bits | shift(bits, 32))
}

/// The whole files on which `squares` lie.
#[inline(always)]
pub(super) fn files_of(squares: Bitboard) -> Bitboard {
    ahead(Color::White, squares) | squares | ahead(Color::Black, squares)
}

#[inline(always)]
pub(super) fn beside(squares: Bitboard) -> Bitboard {
    squares.east() | squares.west()
}

/// Ranks `first` to `last` (from 0), as `color` counts them.
#[inline(always)]
pub(super) fn ranks(color: Color, first: u8, last: u8) -> Bitboard {
    Bitboard(u64::MAX << (8 * first) & u64::MAX >> (8 * (7 - last))).relative_to(color)
}

/// 0 for the a- and h-files, up to 3.
#[inline(always)]
pub(super) fn from_edge(file: u8) -> usize {
    usize::from(file.min(7 - file))
}

/// The rank of a square (from 0), as `color` counts it.
#[inline(always)]
pub(super) fn rank_for(color: Color, square: Square) -> usize {
    usize::from(square.relative_to(color).rank())
}
