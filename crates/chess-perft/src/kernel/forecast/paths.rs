//! What a black piece does to White's moves, just by standing on a square.

use plyworks_chess::Bitboard;
use plyworks_chess::Color::{Black, White};

use super::counters::Counters;
use crate::kernel::board::Board;
use crate::kernel::direction::{AXES, Direction, JUMPS, pawn_steps};
use crate::kernel::legal::Legal;

/// A queen has up to 27 moves to lose, and a toll has 3 added.
pub type Tolls = Counters<5>;

/// The king's moves are left to `Safety`.
pub struct Paths {
    board: Board,
    /// For each of the `AXES`: the squares that a slider reaches, or a pawn steps on, along it.
    pub along: [Bitboard; 4],
    /// The moves that White loses: those of the piece that is captured there, or else those that
    /// are cut off.
    losses: Tolls,
    /// The captures that White gains, where there was no move before.
    gains: Counters<2>,
    /// The squares for which the toll does not hold.
    pub untolled: Bitboard,
}

impl Paths {
    #[inline(always)]
    pub fn new(board: Board, legal: &Legal) -> Self {
        let (white, none) = (board.side(White), Bitboard::EMPTY);
        let mut paths = Self {
            board,
            along: [none; 4],
            losses: Tolls::ZERO,
            gains: Counters::ZERO,
            untolled: none,
        };
        paths.add_axis(0, white.straight, legal);
        paths.add_axis(1, white.straight, legal);
        paths.add_axis(2, white.diagonal, legal);
        paths.add_axis(3, white.diagonal, legal);
        // So far all could go to the square anyway, unless it was White's own.
        for plane in &mut paths.gains.0 {
            *plane &= board.by_color(White);
        }
        paths.add_pawns(white.pawns, legal.mobile);
        paths
    }

    /// For each square: the losses less the gains, plus 3 so that none is below zero.
    #[inline(always)]
    pub fn tolls(&self) -> Tolls {
        let mut tolls = self.losses;
        tolls.add(self.gains.flipped_on(Bitboard::ALL));
        tolls
    }

    /// A piece's loss is its number of moves, so together they are White's moves as things stand.
    #[inline(always)]
    pub fn moves(&self) -> u64 {
        self.losses.sum_on(self.board.by_color(White))
    }

    /// Sliders along one axis. To save additions, one line of the knights and one step of the pawns
    /// go with them, as they stand on other squares.
    #[inline(always)]
    fn add_axis(&mut self, axis: usize, sliders: Bitboard, legal: &Legal) {
        let (sliders, knights) =
            (sliders & legal.mobile[axis], self.board.side(White).knights & legal.free);
        let pawns = pawn_steps(White)[axis].shift(legal.pawn_targets()[axis], -1);
        let forth = self.add_jump(JUMPS[axis], knights) | pawns;
        let back = self.add_jump(JUMPS[axis].reversed(), knights);

        let mut losses = self.add_rays(axis, AXES[axis], sliders, forth);
        losses.add(self.add_rays(axis, AXES[axis].reversed(), sliders, back));
        self.losses.add(losses);
    }

    /// Returns the knights that can make this jump.
    #[inline(always)]
    fn add_jump(&mut self, jump: Direction, knights: Bitboard) -> Bitboard {
        self.add_gains(jump.step(knights));
        knights & jump.reversed().step(!self.board.by_color(White))
    }

    /// Returns the losses in one direction: the squares beyond a place on a ray, and one move for
    /// each of the `leapers`.
    #[inline(always)]
    fn add_rays(
        &mut self,
        axis: usize,
        way: Direction,
        sliders: Bitboard,
        leapers: Bitboard,
    ) -> Counters<3> {
        let (back, empty, open) =
            (way.reversed(), !self.board.occupied(), !self.board.by_color(White));
        let rays = way.slide(sliders, empty);
        self.along[axis] |= rays;
        self.add_gains(rays);

        // `beyondN` holds the squares from which a slider could go on for at least N more.
        let two_empty = back.step(empty) & back.shift(back.step(empty), 1);
        let beyond1 = back.step(open);
        let beyond2 = back.step(empty) & back.shift(beyond1, 1);
        let beyond3 = two_empty & back.shift(beyond1, 2);
        let beyond4 = two_empty & back.shift(beyond2, 2);
        let beyond6 = two_empty & back.shift(beyond4, 2);
        // Each set lies within the one before, so these three are the bits of that number.
        let one_to_four = beyond1 ^ beyond2 ^ beyond3 ^ beyond4;
        let four_empty = two_empty & back.shift(two_empty, 2);
        let ones = one_to_four ^ (four_empty & back.shift(one_to_four, 4));
        let twos = beyond2 ^ beyond4 ^ beyond6;

        let places = sliders | (rays & open);
        Counters([(places & ones) | leapers, places & twos, places & beyond4])
    }

    #[inline(always)]
    fn add_pawns(&mut self, pawns: Bitboard, [file, _, rising, falling]: [Bitboard; 4]) {
        let (east, west) = (AXES[2].step(pawns & rising), AXES[3].step(pawns & falling));
        self.add_gains(east);
        self.add_gains(west);

        let (empty, open) = (!self.board.occupied(), !self.board.by_color(White));
        let steps = (pawns & file).forward(White) & open;
        let double_steps = (steps & empty & Bitboard::rank(2)).forward(White) & open;
        let blocks_both = steps & Bitboard::rank(2) & empty.forward(Black);
        self.losses.add(Counters([(steps ^ blocks_both) | double_steps, blocks_both]));
        self.along[0] |= steps | double_steps;

        // A promotion is four moves.
        self.untolled |= ((east | west | steps) & Bitboard::rank(7)) | (pawns & Bitboard::rank(6));
    }

    #[inline(always)]
    fn add_gains(&mut self, squares: Bitboard) {
        self.untolled |= self.gains.add(Counters([squares]));
    }
}
