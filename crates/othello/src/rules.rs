//! The rules on bitboards, always as the player to move sees them.

use plyworks_grid::Size;
use plyworks_search::Cpu;

use crate::Move;
use crate::bitboard::{Bitboard, COLUMN_A, Kernel, count, transposed};

/// The discs of the player to move and of the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub own: Bitboard,
    pub other: Bitboard,
    /// Where the mover can play. Nearly every use of a position asks, so it is found once.
    pub moves: Bitboard,
}

/// The rules for one size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// All its squares.
    pub board: Bitboard,
    pub corners: Bitboard,
    pub width: u8,
    pub height: u8,
    pub kernel: Kernel,
}

impl Rules {
    /// For a size of at most 8×8.
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let ends = 1 | 1 << (width - 1);
        Self {
            board: (COLUMN_A >> (64 - 8 * height)) * ((1 << width) - 1),
            corners: ends | ends << (8 * (height - 1)),
            width: width as u8,
            height: height as u8,
            kernel: Kernel(Cpu::best()),
        }
    }

    #[inline(always)]
    pub fn area(&self) -> i32 {
        count(self.board)
    }

    #[inline(always)]
    pub fn position(&self, own: Bitboard, other: Bitboard) -> Position {
        let moves = self.kernel.outflanking(own, other) & self.board & !(own | other);
        Position { own, other, moves }
    }

    #[inline(always)]
    pub fn empties(&self, position: &Position) -> Bitboard {
        self.board ^ position.own ^ position.other
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn after(&self, &Position { own, other, .. }: &Position, mv: Move) -> Position {
        let Some(square) = mv.square() else { return self.position(other, own) };
        let flips = self.kernel.flips(own, other, square);
        self.position(other ^ flips, own | flips | 1 << square)
    }

    /// Where the opponent could play, if it were the opponent's turn.
    #[inline(always)]
    pub fn other_moves(&self, position: &Position) -> Bitboard {
        self.position(position.other, position.own).moves
    }

    #[inline(always)]
    pub fn is_over(&self, position: &Position) -> bool {
        position.moves == 0 && self.other_moves(position) == 0
    }

    /// The final lead of `own`. The empty squares go to the winner.
    #[inline(always)]
    pub fn margin(&self, own: Bitboard, other: Bitboard) -> i32 {
        let lead = count(own) - count(other);
        lead + lead.signum() * count(self.board ^ own ^ other)
    }

    /// The discs of the mover and of the opponent in the least of the position's mirror images.
    pub fn canonical(&self, position: &Position) -> (Bitboard, Bitboard) {
        let upside_down = |set: Bitboard| set.swap_bytes() >> (64 - 8 * self.height);
        let mirrored = |set: Bitboard| set.reverse_bits().swap_bytes() >> (8 - self.width);
        let image = |mut set: Bitboard, symmetry: u32| {
            set = if symmetry & 1 == 0 { set } else { upside_down(set) };
            set = if symmetry & 2 == 0 { set } else { mirrored(set) };
            if symmetry & 4 == 0 { set } else { transposed(set) }
        };
        let symmetries = if self.width == self.height { 8 } else { 4 };
        let images =
            (1..symmetries).map(|one| (image(position.own, one), image(position.other, one)));
        images.fold((position.own, position.other), Ord::min)
    }
}
