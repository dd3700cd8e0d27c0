//! A board's legal moves, found with no branch or table.
//!
//! Every board takes the very same steps, so the compiler turns a loop over boards into vector
//! instructions that work on four or eight at once. The trick is to go by direction, not by piece:
//! in one direction no two pieces reach the same square, so a set of squares is a set of moves.

use plyworks_chess::{Bitboard, Color, attacks};

use super::board::{Board, Side};
use super::castling::CastlingPath;
use super::direction::{
    DIRECTIONS, Direction, EAST, NORTH, NORTH_EAST, NORTH_WEST, around, count, knight_attacks,
    only_if,
};

/// Moves, as their target squares in each of the `DIRECTIONS`.
pub type Targets = [Bitboard; 16];

/// The four lines through a square. Axis `n` is the `DIRECTIONS` `2n` and `2n + 1`.
pub const AXES: [Direction; 4] = [NORTH, EAST, NORTH_EAST, NORTH_WEST];

/// What the rules allow one side on one board. En passant is left to `expand`.
pub struct Legal {
    board: Board,
    us: Color,
    empty: Bitboard,
    /// The squares that the other side attacks.
    attacked: Bitboard,
    /// Where a piece other than the king may land: in check, only on the checker or in its way.
    landings: Bitboard,
    /// The squares of the pieces that are not pinned.
    free: Bitboard,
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
    pub fn count(&self) -> u64 {
        let we = self.board.side(self.us);
        // A promotion is four moves. All end on one rank, so the three sets fit in one word.
        let last = Bitboard::rank(self.us.rank(7));
        let [ahead, rising, falling] = self.pawn_targets(we.pawns);
        let promotions = (ahead & last).0
            | (rising & last).0.rotate_left(8)
            | (falling & last).0.rotate_left(16);
        let [short, long] = self.castlings();

        count_all(self.targets(Side { king: Bitboard::EMPTY, ..we }))
            + count(around(we.king) & self.safe())
            + 3 * count(Bitboard(promotions))
            + u64::from(short.any())
            + u64::from(long.any())
    }

    /// The moves of some of our pieces, castling aside.
    #[inline(always)]
    pub fn targets(&self, pieces: Side) -> Targets {
        let mut targets = [Bitboard::EMPTY; 16];
        [targets[0], targets[1]] = self.along(0, pieces.straight, pieces.king);
        [targets[2], targets[3]] = self.along(1, pieces.straight, pieces.king);
        [targets[4], targets[5]] = self.along(2, pieces.diagonal, pieces.king);
        [targets[6], targets[7]] = self.along(3, pieces.diagonal, pieces.king);
        for (targets, jump) in targets[8..].iter_mut().zip(&DIRECTIONS[8..]) {
            *targets = jump.step(pieces.knights & self.free) & self.landings;
        }
        // White's pawns go the first way along an axis, and Black's the second.
        let [ahead, rising, falling] = self.pawn_targets(pieces.pawns);
        targets[self.us.index()] |= ahead;
        targets[4 + self.us.index()] |= rising;
        targets[6 + self.us.index()] |= falling;
        targets
    }

    /// On each wing: the rook, if the king may castle with it now.
    #[inline(always)]
    pub fn castlings(&self) -> [Bitboard; 2] {
        // A pinned rook cannot castle: in Chess960 it would uncover the king's new square.
        let rooks = self.board.castling_rooks(self.us) & self.free;
        let [short, long] = CastlingPath::both(self.us, self.board.side(self.us).king, rooks);
        [
            only_if(short.is_open(!self.empty, self.attacked), short.rook),
            only_if(long.is_open(!self.empty, self.attacked), long.rook),
        ]
    }

    /// The moves of sliders and of the king, each way along one axis.
    #[inline(always)]
    fn along(&self, axis: usize, sliders: Bitboard, king: Bitboard) -> [Bitboard; 2] {
        let (forth, back, sliders) =
            (AXES[axis], AXES[axis].reversed(), sliders & self.mobile[axis]);
        [
            (forth.slide(sliders, self.empty) & self.landings) | (forth.step(king) & self.safe()),
            (back.slide(sliders, self.empty) & self.landings) | (back.step(king) & self.safe()),
        ]
    }

    /// Pushes, and captures along the rising and the falling diagonal.
    #[inline(always)]
    fn pawn_targets(&self, pawns: Bitboard) -> [Bitboard; 3] {
        let (us, [file, _, rising, falling]) = (self.us, self.mobile);
        let steps = (pawns & file).forward(us) & self.empty;
        let double_steps = (steps & Bitboard::rank(us.rank(2))).forward(us) & self.empty;
        let victims = self.landings & !self.empty;
        [
            (steps | double_steps) & self.landings,
            DIRECTIONS[4 + us.index()].step(pawns & rising) & victims,
            DIRECTIONS[6 + us.index()].step(pawns & falling) & victims,
        ]
    }

    #[inline(always)]
    fn safe(&self) -> Bitboard {
        !self.board.by_color(self.us) & !self.attacked
    }
}

#[inline(always)]
fn count_all(targets: Targets) -> u64 {
    let mut moves = 0;
    for squares in &targets {
        moves += count(*squares);
    }
    moves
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
        // The king cannot hide behind itself.
        self.attacked |= attacked | way.step(attacked & self.king);
        self.checkers |= seen_by_king & sliders;
        seen_by_king & attacked
    }
}
