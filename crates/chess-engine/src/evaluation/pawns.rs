//! Pawn structure and passed pawns. Most of it is found for all pawns at once, with a few shifts.

use plyworks_chess::{Bitboard, Color, Role, Square};

use super::survey::{Survey, ahead, beside, files_of, from_edge, rank_for};
use super::{Ledger, features as f};

/// A king further off than this is no worse for it.
const FAR: u8 = 5;

#[inline(always)]
pub(super) fn count(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    let (ours, theirs) = survey.seen_by(us);
    let pawns = ours.pawns;
    let opposed = ahead(!us, theirs.pawns);
    let behind_own = ahead(!us, pawns);

    let isolated = pawns & !beside(files_of(pawns));
    // No pawn can come to guard its next step, and an enemy pawn attacks that.
    let backward =
        pawns & !isolated & (theirs.attacked_by(Role::Pawn) & !ours.pawn_reach).forward(!us);
    for square in isolated {
        ledger.one(us, f::ISOLATED, from_edge(square.file()));
    }
    ledger.count(us, f::DOUBLED, (pawns & behind_own).len());
    ledger.count(us, f::BACKWARD, backward.len());
    ledger.count(us, f::EXPOSED, ((isolated | backward) & !opposed).len());
    for square in pawns & pawns.east() {
        ledger.one(us, f::SIDE_BY_SIDE, rank_for(us, square));
    }
    for square in pawns & ours.attacked_by(Role::Pawn) {
        ledger.one(us, f::GUARDED, rank_for(us, square));
    }
    for square in pawns & !(opposed | theirs.pawn_reach | behind_own) {
        count_passed(survey, us, square, ledger);
    }
}

#[inline(always)]
fn count_passed(survey: &Survey, us: Color, square: Square, ledger: &mut impl Ledger) {
    let (position, (ours, theirs)) = (survey.position, survey.seen_by(us));
    let rank = rank_for(us, square);
    let next = Square::new(square.file(), us.rank(rank as u8 + 1));
    let path = ahead(us, square.into());
    let barred = position.by_color(!us) | theirs.attacked;

    ledger.one(us, f::PASSED, rank);
    ledger.add(us, f::PASSED_BLOCKED, rank, position.occupied().contains(next).into());
    ledger.add(us, f::PASSED_SAFE_STEP, rank, (!barred.contains(next)).into());
    ledger.add(us, f::PASSED_SAFE_PATH, rank, (path & barred).is_empty().into());
    ledger.add(us, f::PASSED_OWN_KING, rank, ours.king.distance(next).min(FAR).into());
    ledger.add(us, f::PASSED_OTHER_KING, rank, theirs.king.distance(next).min(FAR).into());
    ledger.count(us, f::PASSED_FROM_EDGE, from_edge(square.file()) as u8);
    let rooks_behind = ahead(!us, square.into()) & position.pieces(us, Role::Rook);
    ledger.count(us, f::PASSED_ROOK_BEHIND, rooks_behind.any());

    // The rule of the square.
    if position.by_color(!us) == theirs.pawns | theirs.king {
        let steps = (7 - rank as u8).min(5) + u8::from(position.turn() != us);
        let goal = Square::new(square.file(), us.rank(7));
        let is_clear = path & position.occupied() == Bitboard::EMPTY;
        ledger.count(us, f::UNSTOPPABLE, is_clear && theirs.king.distance(goal) > steps);
    }
}
