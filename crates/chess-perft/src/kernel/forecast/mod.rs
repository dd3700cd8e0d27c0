//! Counts White's replies once, as if Black had passed, and works out from that the replies to most
//! of Black's moves, which then need not be played.
//!
//! A move is *calm* if it captures nothing, leaves the white king's `Safety` as it was, and opens
//! none of White's `Paths`. All that it can do is to stand in the way on its new square, so
//!
//! ```text
//! replies after a calm move = replies after a pass - the toll of its target square
//! ```
//!
//! The tests for calm may turn away a move that is, which costs time, but never let in one that is not.

mod counters;
mod paths;
mod safety;

use plyworks_chess::Color::{Black, White};
use plyworks_chess::{Bitboard, Role};

use self::counters::Counters;
use self::paths::{Paths, TOLL_BIAS};
use self::safety::Safety;
use super::board::{Board, Side};
use super::expand::{Moves, special_pawns};
use super::legal::{Legal, Targets};

/// Black's moves that have to be played, and the number of replies to all the others. Like `Legal`,
/// this has no branch, and so runs on several boards at once.
#[inline(always)]
pub fn forecast(board: Board) -> (Moves, u64) {
    let (black, white) = (Legal::new(board, Black), Legal::new(board, White));
    let (paths, safety) = (Paths::new(board, &white), Safety::new(board));
    let calm = Sieve { board, legal: &black, paths: &paths, safety: &safety }.calm_moves();

    let mut others = black.targets(board.side(Black));
    // As many as sixteen pieces can go to one square.
    let mut arrivals = Counters::<5>::ZERO;
    for (others, &calm) in others.iter_mut().zip(&calm) {
        *others ^= calm;
        arrivals.add(Counters([calm]));
    }
    let before_tolls = arrivals.sum_on(Bitboard::ALL) * (white.count() + TOLL_BIAS);
    (Moves::new(board, Black, &black, others), before_tolls - arrivals.dot(&paths.tolls))
}

/// Picks out Black's calm moves.
struct Sieve<'a> {
    board: Board,
    legal: &'a Legal,
    paths: &'a Paths,
    safety: &'a Safety,
}

impl Sieve<'_> {
    #[inline(always)]
    fn calm_moves(&self) -> Targets {
        let mut calm = [Bitboard::EMPTY; 16];
        self.add(Role::Pawn, &mut calm);
        self.add(Role::Knight, &mut calm);
        self.add(Role::Bishop, &mut calm);
        self.add(Role::Rook, &mut calm);
        self.add(Role::Queen, &mut calm);
        self.add(Role::King, &mut calm);
        calm
    }

    #[inline(always)]
    fn add(&self, role: Role, calm: &mut Targets) {
        let ends =
            !(self.board.by_color(White) | self.safety.sensitive(role) | self.paths.untolled);
        let starts = ends & !self.paths.squares & !special_pawns(self.board, Black);
        let movers = Side::of(role, self.board.side(Black).by_role(role) & starts);
        for (calm, &targets) in calm.iter_mut().zip(&self.legal.targets(movers)) {
            *calm |= targets & ends;
        }
    }
}
