//! Counts a board's legal moves with no branch or table.
//!
//! Every board takes the very same steps, so the compiler turns a loop over boards into vector
//! instructions that count four or eight at once. The trick is to go by direction, not by piece: in
//! one direction no two pieces reach the same square, so counting squares counts moves.

use plyworks_chess::{Bitboard, Color, attacks};

use super::board::{Board, Side};
use super::castling::CastlingPath;
use super::direction::{
    Direction, EAST, NORTH, NORTH_EAST, NORTH_WEST, around, count, knight_attacks, only_if,
};

/// The number of our legal moves, en passant aside.
#[inline(always)]
pub fn replies(board: Board, us: Color) -> u64 {
    let ((we, they), empty) = (board.sides(), board.empty());

    let mut danger = Danger::from_leapers(we.king, they, empty, us);
    let rank = danger.add_sliders(EAST, they.straight);
    let file = danger.add_sliders(NORTH, they.straight);
    let rising = danger.add_sliders(NORTH_EAST, they.diagonal);
    let falling = danger.add_sliders(NORTH_WEST, they.diagonal);

    // A piece of ours on one of those lines is pinned, and may move only along it.
    let free = !(rank | file | rising | falling);
    let room = Room { empty, targets: !board.ours & danger.check_answers(!free & empty) };
    // A pinned rook cannot castle: in Chess960 it would uncover the king's new square.
    let [short, long] = CastlingPath::both(us, we.king, board.our_castling_rooks() & free);

    room.slides(EAST, we.straight & (free | rank))
        + room.slides(NORTH, we.straight & (free | file))
        + room.slides(NORTH_EAST, we.diagonal & (free | rising))
        + room.slides(NORTH_WEST, we.diagonal & (free | falling))
        + room.jumps(we.knights & free)
        + room.pawn_moves(us, we.pawns, [free | file, free | rising, free | falling])
        + count(around(we.king) & !board.ours & !danger.attacked)
        + u64::from(short.is_open(!empty, danger.attacked))
        + u64::from(long.is_open(!empty, danger.attacked))
}

/// What their pieces do to our king.
struct Danger {
    king: Bitboard,
    empty: Bitboard,
    attacked: Bitboard,
    checkers: Bitboard,
}

impl Danger {
    #[inline(always)]
    fn from_leapers(king: Bitboard, they: Side, empty: Bitboard, us: Color) -> Self {
        let attacked =
            attacks::pawns(!us, they.pawns) | knight_attacks(they.knights) | around(they.king);
        let checkers =
            (attacks::pawns(us, king) & they.pawns) | (knight_attacks(king) & they.knights);
        Self { king, empty, attacked, checkers }
    }

    /// Adds their attacks both ways along an axis. Returns the squares that the king and a slider
    /// see from opposite sides: a pinned piece, or the empty squares of a check.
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

    /// Where a piece other than the king must land, given the squares that would block a check.
    #[inline(always)]
    fn check_answers(&self, blocks: Bitboard) -> Bitboard {
        only_if(self.checkers.is_empty(), Bitboard::ALL)
            | only_if(!self.checkers.several(), self.checkers | blocks)
    }
}

/// The squares that our pieces may cross, and those that they may land on.
#[derive(Clone, Copy)]
struct Room {
    empty: Bitboard,
    targets: Bitboard,
}

impl Room {
    #[inline(always)]
    fn slides(self, axis: Direction, sliders: Bitboard) -> u64 {
        count(axis.slide(sliders, self.empty) & self.targets)
            + count(axis.reversed().slide(sliders, self.empty) & self.targets)
    }

    #[inline(always)]
    fn jumps(self, knights: Bitboard) -> u64 {
        let mut moves = 0;
        for jump in [Direction(1, 2), Direction(2, 1), Direction(2, -1), Direction(1, -2)] {
            moves += count(jump.step(knights) & self.targets);
            moves += count(jump.reversed().step(knights) & self.targets);
        }
        moves
    }

    /// The three masks hold the squares from which a pawn may move along each kind of line.
    #[inline(always)]
    fn pawn_moves(self, us: Color, pawns: Bitboard, [file, rising, falling]: [Bitboard; 3]) -> u64 {
        let steps = (pawns & file).forward(us) & self.empty;
        let double_steps = (steps & Bitboard::rank(us.rank(2))).forward(us) & self.empty;
        let pushes = (steps | double_steps) & self.targets;

        let (east, west) = if us == Color::White { (rising, falling) } else { (falling, rising) };
        let victims = self.targets & !self.empty;
        let east = (pawns & east).east().forward(us) & victims;
        let west = (pawns & west).west().forward(us) & victims;

        // A promotion is four moves. All end on one rank, so the three sets fit in one word.
        let last = Bitboard::rank(us.rank(7));
        let promotions =
            (pushes & last).0 | (east & last).0.rotate_left(8) | (west & last).0.rotate_left(16);
        count(pushes) + count(east) + count(west) + 3 * count(Bitboard(promotions))
    }
}
