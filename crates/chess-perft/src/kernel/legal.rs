//! A board's legal moves, found with no branch or table.
//!
//! Every board takes the very same steps, so the compiler turns a loop over boards into vector
//! instructions that work on four or eight at once. The trick is to go by direction, not by piece:
//! in one direction no two pieces reach the same square, so a set of squares is a set of moves.

use plyworks_chess::{Bitboard, Color, attacks};

use super::board::Board;
use super::castling::Wings;
use super::direction::{AXES, Direction, JUMPS, around, knight_attacks, pawn_steps};
use super::lanes::{count, only_if};

/// What the rules allow one side on one board. En passant is left to `double_step`.
pub struct Legal {
    board: Board,
    us: Color,
    empty: Bitboard,
    /// The squares that the other side attacks.
    attacked: Bitboard,
    /// Where a piece other than the king may land: in check, only on the checker or in its way.
    pub landings: Bitboard,
    /// The squares of the pieces that are not pinned.
    pub free: Bitboard,
    /// For each of the `AXES`: the squares of the pieces that are free, or pinned along it.
    pub mobile: [Bitboard; 4],
}

impl Legal {
    #[inline(always)]
    pub fn new(board: Board, us: Color) -> Self {
        let (they, empty) = (board.side(!us), !board.occupied());
        let mut danger = Danger::from_leapers(board, us);
        let file = danger.add_sliders(AXES[0], they.straight);
        let rank = danger.add_sliders(AXES[1], they.straight);
        let rising = danger.add_sliders(AXES[2], they.diagonal);
        let falling = danger.add_sliders(AXES[3], they.diagonal);

        let free = !(file | rank | rising | falling);
        let Danger { attacked, checkers, .. } = danger;
        let answers = only_if(checkers.is_empty(), Bitboard::ALL)
            | only_if(!checkers.several(), checkers | (empty & !free));
        let mobile = [free | file, free | rank, free | rising, free | falling];
        Self { board, us, empty, attacked, landings: answers & !board.by_color(us), free, mobile }
    }

    /// The number of moves.
    #[inline(always)]
    pub fn count(&self, wings: &Wings) -> u64 {
        let we = self.board.side(self.us);
        let [steps, double_steps, rising, falling] = self.pawn_targets();
        let mut moves = self.count_along(0, we.straight, steps | double_steps)
            + self.count_along(1, we.straight, Bitboard::EMPTY)
            + self.count_along(2, we.diagonal, rising)
            + self.count_along(3, we.diagonal, falling);
        for jump in &JUMPS {
            moves += count(jump.step(we.knights & self.free) & self.landings);
            moves += count(jump.reversed().step(we.knights & self.free) & self.landings);
        }
        moves + self.king_moves_and_underpromotions(wings)
    }

    /// The moves of sliders both ways along one axis, and those of pawns along it.
    #[inline(always)]
    fn count_along(&self, axis: usize, sliders: Bitboard, pawn_targets: Bitboard) -> u64 {
        let sliders = sliders & self.mobile[axis];
        let mut targets = [
            AXES[axis].slide(sliders, self.empty) & self.landings,
            AXES[axis].reversed().slide(sliders, self.empty) & self.landings,
        ];
        // White's pawns go the first way along an axis, and Black's the second.
        targets[self.us.index()] |= pawn_targets;
        count(targets[0]) + count(targets[1])
    }

    #[inline(always)]
    pub fn king_moves_and_underpromotions(&self, wings: &Wings) -> u64 {
        // All promotions end on one rank, so the three sets fit in one word.
        let last = Bitboard::rank(self.us.rank(7));
        let [ahead, _, rising, falling] = self.pawn_targets();
        let promotions = (ahead & last).0
            | (rising & last).0.rotate_left(8)
            | (falling & last).0.rotate_left(16);
        let steps = around(self.board.side(self.us).king) & self.safe();
        count(steps | self.castlings(wings)) + 3 * count(Bitboard(promotions))
    }

    /// The rooks with which the king may castle now.
    #[inline(always)]
    pub fn castlings(&self, [short, long]: &Wings) -> Bitboard {
        // A pinned rook cannot castle: in Chess960 it would uncover the king's new square.
        let rooks = self.board.castling_rooks(self.us) & self.free;
        short.open_rook(rooks, !self.empty, self.attacked)
            | long.open_rook(rooks, !self.empty, self.attacked)
    }

    /// Where pawns can go, by each of the `pawn_steps`.
    #[inline(always)]
    pub fn pawn_targets(&self) -> [Bitboard; 4] {
        let (us, [file, _, rising, falling]) = (self.us, self.mobile);
        let pawns = self.board.side(us).pawns;
        let steps = (pawns & file).forward(us) & self.empty;
        let double_steps = (steps & Bitboard::rank(us.rank(2))).forward(us) & self.empty;
        let victims = self.landings & !self.empty;
        [
            steps & self.landings,
            double_steps & self.landings,
            pawn_steps(us)[2].step(pawns & rising) & victims,
            pawn_steps(us)[3].step(pawns & falling) & victims,
        ]
    }

    /// Where the king may land.
    #[inline(always)]
    pub fn safe(&self) -> Bitboard {
        !self.board.by_color(self.us) & !self.attacked
    }
}

/// What the other side's pieces do to our king.
struct Danger {
    king: Bitboard,
    empty: Bitboard,
    attacked: Bitboard,
    checkers: Bitboard,
}

impl Danger {
    #[inline(always)]
    fn from_leapers(board: Board, us: Color) -> Self {
        let (king, they) = (board.side(us).king, board.side(!us));
        let attacked =
            attacks::pawns(!us, they.pawns) | knight_attacks(they.knights) | around(they.king);
        let checkers =
            (attacks::pawns(us, king) & they.pawns) | (knight_attacks(king) & they.knights);
        Self { king, empty: !board.occupied(), attacked, checkers }
    }

    /// Adds attacks both ways along an axis. Returns the squares that the king and a slider see
    /// from opposite sides: a pinned piece, or the empty squares of a check.
    #[inline(always)]
    fn add_sliders(&mut self, axis: Direction, sliders: Bitboard) -> Bitboard {
        self.add_rays(axis, sliders) | self.add_rays(axis.reversed(), sliders)
    }

    #[inline(always)]
    fn add_rays(&mut self, way: Direction, sliders: Bitboard) -> Bitboard {
        let attacked = way.slide(sliders, self.empty);
        let seen_by_king = way.reversed().slide(self.king, self.empty);
        // The king cannot hide behind itself. A square that has wrapped round is too far to matter.
        self.attacked |= attacked | way.shift(attacked & self.king, 1);
        self.checkers |= seen_by_king & sliders;
        seen_by_king & attacked
    }
}
