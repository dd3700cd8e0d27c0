//! How much a move forces: by a check, by a threat of mate, or by leaving few replies.

use plyworks_chess::{Bitboard, Move, MoveKind, Position, Role, Selection, attacks};
use plyworks_search::Cpu;

/// A side with no more moves than this is as good as forced, as in a zugzwang.
const FEW_REPLIES: u32 = 3;

/// Whether the side to move can mate at once. Only the moves that may give check are played.
pub fn has_mate_in_one(position: &Position) -> bool {
    let (them, occupied) = (!position.turn(), position.occupied());
    let (king, discoverers) = (position.king(them), position.shields(them));
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let (pawn, knight) = (attacks::pawn(them, king), attacks::knight(king));
    let checks_by_role = [pawn, knight, diagonals, lines, diagonals | lines, Bitboard::EMPTY];
    let mut has_mate = false;
    position.for_each_move_set(
        Selection::All,
        #[inline(always)]
        |set| {
            let checks = checks_by_role[set.role().index()] | set.targets_from(discoverers);
            let set = if set.kind() == MoveKind::Normal { set.ending_on(checks) } else { set };
            for mv in set.moves() {
                has_mate = has_mate || mates(position, mv);
            }
        },
    );
    has_mate
}

/// Out of line, or the move generator would hold a copy for each kind of move.
#[inline(never)]
fn mates(position: &Position, mv: Move) -> bool {
    position.after(mv).is_checkmate()
}

/// Whether the side to move would be mated at once if it passed.
pub fn is_threatened(position: &Position) -> bool {
    position.after_pass().is_some_and(|passed| has_mate_in_one(&passed))
}

/// Whether the move that led here was quiet: no check, no threat of mate, and many replies.
pub fn is_quiet(position: &Position) -> bool {
    !position.in_check() && Replies::of(position).all > FEW_REPLIES && !is_threatened(position)
}

/// The numbers of legal moves.
pub struct Replies {
    pub all: u32,
    /// Those of the king.
    pub flights: u32,
}

impl Replies {
    /// Counting is the one part of a proof that gains much from newer instructions.
    pub fn of(position: &Position) -> Self {
        Cpu::best().run(
            #[inline(always)]
            || Self::count(position),
        )
    }

    #[inline(always)]
    fn count(position: &Position) -> Self {
        let mut replies = Self { all: 0, flights: 0 };
        position.for_each_move_set(
            Selection::All,
            #[inline(always)]
            |set| {
                replies.all += set.targets().len();
                replies.flights += if set.role() == Role::King { set.targets().len() } else { 0 };
            },
        );
        replies
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mate_in_one_is_missed_in_random_games() {
        let (mut random, mut mates) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..300 {
            let mut position = Position::start();
            for _ in 0..150 {
                let moves = position.legal_moves();
                let has_mate = moves.iter().any(|&mv| position.after(mv).is_checkmate());
                assert_eq!(has_mate_in_one(&position), has_mate, "{position}");
                mates += u32::from(has_mate);
                let Some(&mv) = random.choice(moves.iter()) else { break };
                position.play(mv);
            }
        }
        assert!(mates > 100);
    }

    #[test]
    fn castling_en_passant_and_promotion_may_mate() {
        for fen in [
            "8/8/8/8/4p1p1/4pkp1/8/2N1K2R w K",
            "8/8/2R5/k2pP2R/7R/8/8/K7 w - d6",
            "6nb/5Ppk/6pp/8/8/8/8/K7 w",
        ] {
            assert!(has_mate_in_one(&fen.parse().unwrap()), "{fen}");
        }
    }
}
