//! Many moves at once: as a set, which is counted in one instruction, or as a list.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::{Bitboard, Move, MoveKind, Role, Square};

/// Moves that differ only in their targets: those of one piece, or one step of many pawns.
#[derive(Clone, Copy, Debug)]
pub struct MoveSet {
    role: Role,
    origin: Origin,
    targets: Bitboard,
    kind: MoveKind,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Square(Square),
    /// Each move starts this far before its target.
    Step(i8),
}

impl MoveSet {
    #[inline(always)]
    pub(crate) fn of_piece(role: Role, from: Square, targets: Bitboard, kind: MoveKind) -> Self {
        Self { role, origin: Origin::Square(from), targets, kind }
    }

    #[inline(always)]
    pub(crate) fn of_pawns(step: i8, targets: Bitboard, kind: MoveKind) -> Self {
        Self { role: Role::Pawn, origin: Origin::Step(step), targets, kind }
    }

    /// The kind of piece that moves.
    #[inline(always)]
    pub fn role(self) -> Role {
        self.role
    }

    /// The [`Move::kind`] of every move.
    #[inline(always)]
    pub fn kind(self) -> MoveKind {
        self.kind
    }

    /// The [`Move::to`] of each move.
    #[inline(always)]
    pub fn targets(self) -> Bitboard {
        self.targets
    }

    /// The same moves, but only those whose targets are among `squares`.
    #[inline(always)]
    #[must_use]
    #[doc(hidden)]
    pub fn ending_on(self, squares: Bitboard) -> Self {
        Self { targets: self.targets & squares, ..self }
    }

    /// The targets of those moves that start on one of `squares`.
    #[inline(always)]
    #[doc(hidden)]
    pub fn targets_from(self, squares: Bitboard) -> Bitboard {
        self.targets
            & Bitboard(match self.origin {
                Origin::Square(from) => u64::from(squares.contains(from)).wrapping_neg(),
                Origin::Step(step) => squares.0.rotate_left(step as u32),
            })
    }

    /// The moves, one by one.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.targets.into_iter().map(move |to| {
            let from = match self.origin {
                Origin::Square(from) => from,
                Origin::Step(step) => to.plus(-step),
            };
            Move::new(from, to, self.kind)
        })
    }
}

/// A game can reach 218 moves. A set-up position, with up to fifteen queens, is kept below this:
/// no piece but a queen has more than 14 moves, and a queen at most 27.
const CAPACITY: usize = 15 * 27 + 10;

/// The moves of one position, kept on the stack. It is used like a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(ArrayVec<Move, CAPACITY>);

impl MoveList {
    #[inline(always)]
    pub(crate) fn add(&mut self, set: MoveSet) {
        set.moves().for_each(|mv| self.0.push(mv));
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = arrayvec::IntoIter<Move, CAPACITY>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
