//! What a black piece does to White's pawns and sliders, just by standing on a square.

use plyworks_chess::Bitboard;
use plyworks_chess::Color::{Black, White};

use super::counters::Counters;
use crate::kernel::board::Board;
use crate::kernel::direction::Direction;
use crate::kernel::legal::{AXES, Legal};

/// Two pawns may gain a capture on one square. Adding this keeps every toll from going below zero.
pub const TOLL_BIAS: u64 = 2;

pub struct Paths {
    board: Board,
    /// The squares on which a black piece changes the number of White's moves.
    pub squares: Bitboard,
    /// For each empty square: the moves that White loses if a piece arrives there, less those that
    /// White gains, plus `TOLL_BIAS`.
    pub tolls: Counters<4>,
    /// The squares for which `tolls` does not hold.
    pub untolled: Bitboard,
}

impl Paths {
    #[inline(always)]
    pub fn new(board: Board, legal: &Legal) -> Self {
        let (white, none) = (board.side(White), Bitboard::EMPTY);
        let mut paths = Self { board, squares: none, tolls: Counters::ZERO, untolled: none };
        paths.add_pawns(white.pawns, legal.mobile);
        paths.add_sliders(AXES[0], white.straight & legal.mobile[0]);
        paths.add_sliders(AXES[1], white.straight & legal.mobile[1]);
        paths.add_sliders(AXES[2], white.diagonal & legal.mobile[2]);
        paths.add_sliders(AXES[3], white.diagonal & legal.mobile[3]);
        paths
    }

    #[inline(always)]
    fn add_pawns(&mut self, pawns: Bitboard, [file, _, rising, falling]: [Bitboard; 4]) {
        let (east, west) = (AXES[2].step(pawns & rising), AXES[3].step(pawns & falling));
        // The bias, less the captures: 2 where no pawn attacks, and 1 where one does.
        self.add_tolls(Counters([east ^ west, !(east | west)]));

        let empty = !self.board.occupied();
        let steps = (pawns & file).forward(White);
        let double_steps = (steps & empty & Bitboard::rank(2)).forward(White);
        let blocks_both = steps & Bitboard::rank(2) & empty.forward(Black);
        self.add_tolls(Counters([(steps ^ blocks_both) | double_steps, blocks_both]));

        self.squares |= east | west | steps | double_steps;
        // A promotion is four moves.
        self.untolled |= self.squares & Bitboard::rank(7);
    }

    #[inline(always)]
    fn add_sliders(&mut self, axis: Direction, sliders: Bitboard) {
        self.add_rays(axis, sliders);
        self.add_rays(axis.reversed(), sliders);
    }

    /// A piece on a ray can be captured, but the squares beyond it are lost.
    #[inline(always)]
    fn add_rays(&mut self, way: Direction, sliders: Bitboard) {
        let (back, empty) = (way.reversed(), !self.board.occupied());
        // `beyondN` holds the squares from which a slider could go on for at least N more.
        let beyond1 = back.step(!self.board.by_color(White));
        let beyond2 = back.step(empty) & back.shift(beyond1, 1);
        let two_empty = back.step(empty) & back.shift(back.step(empty), 1);
        let beyond3 = two_empty & back.shift(beyond1, 2);
        let beyond4 = two_empty & back.shift(beyond2, 2);
        let beyond5 = two_empty & back.shift(beyond3, 2);
        let beyond6 = two_empty & back.shift(beyond4, 2);

        // Each set lies within the one before, so these three are the bits of that number.
        let ones = beyond1 ^ beyond2 ^ beyond3 ^ beyond4 ^ beyond5 ^ beyond6;
        let twos = beyond2 ^ beyond4 ^ beyond6;
        let rays = way.slide(sliders, empty);
        self.add_tolls(Counters([rays & ones, rays & twos, rays & beyond4]));
        self.squares |= rays & beyond1;
    }

    #[inline(always)]
    fn add_tolls<const BITS: usize>(&mut self, tolls: Counters<BITS>) {
        self.untolled |= self.tolls.add(tolls);
    }
}
