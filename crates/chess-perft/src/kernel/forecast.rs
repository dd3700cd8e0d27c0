//! Counts our replies once, as if the opponent had passed, and finds the moves that cannot change
//! that number.
//!
//! A move changes our replies only by capturing, by opening or closing a path of ours, or by
//! changing a check, a pin or the safety of a square that our king could go to. Each of those needs
//! the move to start or end on one of a few *sensitive* squares. The sets may be too large, which
//! costs time, but never too small.

use plyworks_chess::{Bitboard, Color, Role, attacks};

use super::board::Board;
use super::castling::CastlingPath;
use super::direction::{
    Direction, EAST, NORTH, NORTH_EAST, NORTH_WEST, around, knight_attacks, only_if,
};
use super::replies::replies;

/// What is known about our replies before the opponent has moved.
#[derive(Clone, Copy)]
pub struct Forecast {
    /// Their number, en passant aside, after any normal move that avoids the sensitive squares.
    pub replies: u64,
    /// By the role of the piece that moves.
    sensitive: [Bitboard; 6],
}

impl Forecast {
    pub const WORDS: usize = 7;

    /// Holds for no move.
    pub const NONE: Self = Self { replies: 0, sensitive: [Bitboard::ALL; 6] };

    /// Like `replies`, this has no branch, so it too runs on several boards at once.
    #[inline(always)]
    pub fn new(board: Board, us: Color) -> Self {
        let (we, they) = board.sides();
        let mut survey = Survey {
            board,
            king: we.king,
            king_goals: around(we.king) & !board.ours,
            sensitive: board.ours | pawn_paths(we.pawns, board.empty(), us),
        };
        survey.add_castling(us);
        let straight = survey.add_axis(EAST, we.straight, they.straight)
            | survey.add_axis(NORTH, we.straight, they.straight);
        let diagonal = survey.add_axis(NORTH_EAST, we.diagonal, they.diagonal)
            | survey.add_axis(NORTH_WEST, we.diagonal, they.diagonal);

        // Each role adds the squares from which it would bear on the king or its goals.
        let (always, zone) = (survey.sensitive, survey.king | survey.king_goals);
        let sensitive = [
            always | attacks::pawns(us, zone),
            always | knight_attacks(zone),
            always | diagonal,
            always | straight,
            always | diagonal | straight,
            always | around(zone),
        ];
        Self { replies: replies(board, us), sensitive }
    }

    /// The squares that one of their pieces must neither leave nor enter, for the forecast to hold.
    #[inline(always)]
    pub fn sensitive(&self, role: Role) -> Bitboard {
        self.sensitive[role.index()]
    }
}

/// The squares on which a piece would block one of our pawns, or be attacked by it.
#[inline(always)]
fn pawn_paths(pawns: Bitboard, empty: Bitboard, us: Color) -> Bitboard {
    let steps = pawns.forward(us);
    let double_steps = (steps & empty & Bitboard::rank(us.rank(2))).forward(us);
    steps | double_steps | attacks::pawns(us, pawns)
}

/// Gathers the squares that are sensitive whichever piece moves.
struct Survey {
    board: Board,
    king: Bitboard,
    /// The squares that our king could step on or castle over, if they were safe.
    king_goals: Bitboard,
    sensitive: Bitboard,
}

impl Survey {
    /// A wing matters unless one of our own pieces is in the way.
    #[inline(always)]
    fn add_castling(&mut self, us: Color) {
        for path in CastlingPath::both(us, self.king, self.board.our_castling_rooks()) {
            let matters = path.is_open(self.board.ours, Bitboard::EMPTY);
            self.king_goals |= only_if(matters, path.king_path);
            self.sensitive |= only_if(matters, path.passage);
        }
    }

    /// Surveys both ways along an axis, given both sides' sliders. Returns the squares from which
    /// such a slider would check, pin, or attack one of the king's goals.
    #[inline(always)]
    fn add_axis(&mut self, axis: Direction, ours: Bitboard, theirs: Bitboard) -> Bitboard {
        self.add_rays(axis, ours, theirs) | self.add_rays(axis.reversed(), ours, theirs)
    }

    #[inline(always)]
    fn add_rays(&mut self, way: Direction, ours: Bitboard, theirs: Bitboard) -> Bitboard {
        let (back, empty) = (way.reversed(), self.board.empty());
        // A piece on our slider's ray matters if the slider could go on to the square beyond.
        let shortens_a_slide = way.slide(ours, empty) & back.step(!self.board.ours);

        let from_king = self.x_ray(way, self.king);
        let from_goals = way.slide(self.king_goals, empty);
        let screens_the_king = from_king & self.x_ray(back, theirs);
        let screens_a_goal = from_goals & back.slide(theirs, empty);

        self.sensitive |= shortens_a_slide | screens_the_king | screens_a_goal;
        from_king | from_goals
    }

    /// Rays that pass through one piece of ours, as a pin does.
    #[inline(always)]
    fn x_ray(&self, way: Direction, origins: Bitboard) -> Bitboard {
        let empty = self.board.empty();
        way.slide(origins | (way.slide(origins, empty) & self.board.ours), empty)
    }
}

impl From<[Bitboard; Forecast::WORDS]> for Forecast {
    #[inline(always)]
    fn from([replies, sensitive @ ..]: [Bitboard; Forecast::WORDS]) -> Self {
        Self { replies: replies.0, sensitive }
    }
}

impl From<Forecast> for [Bitboard; Forecast::WORDS] {
    #[inline(always)]
    fn from(forecast: Forecast) -> Self {
        let [pawn, knight, bishop, rook, queen, king] = forecast.sensitive;
        [Bitboard(forecast.replies), pawn, knight, bishop, rook, queen, king]
    }
}
