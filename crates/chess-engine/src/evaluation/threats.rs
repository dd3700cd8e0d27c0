//! Attacks that the opponent will have to spend a move on.

use plyworks_chess::{Bitboard, Color, Role, attacks};

use super::Ledger;
use super::features::{self as f, Feature};
use super::survey::{Survey, ranks};

#[inline(always)]
pub(super) fn count(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    let (position, (ours, theirs)) = (survey.position, survey.seen_by(us));
    let targets = position.by_color(!us) ^ theirs.king;
    let pieces = targets ^ theirs.pawns;
    let held = theirs.attacked_by(Role::Pawn) | (theirs.attacked_twice & !ours.attacked_twice);
    let weak = targets & ours.attacked & !held;

    let by_minors = ours.attacked_by(Role::Knight) | ours.attacked_by(Role::Bishop);
    count_victims(survey, us, f::THREAT_BY_PAWN, pieces & ours.attacked_by(Role::Pawn), ledger);
    count_victims(survey, us, f::THREAT_BY_MINOR, (pieces | weak) & by_minors, ledger);
    let for_rooks = weak | position.pieces(!us, Role::Queen);
    count_victims(survey, us, f::THREAT_BY_ROOK, for_rooks & ours.attacked_by(Role::Rook), ledger);
    ledger.count(us, f::THREAT_BY_KING, (weak & ours.attacked_by(Role::King)).any());
    ledger.count(us, f::HANGING, (weak & !theirs.attacked).len());
    ledger.count(us, f::RESTRICTION, (theirs.attacked & ours.attacked & !held).len());

    let empty = !position.occupied();
    let steps = ours.pawns.forward(us) & empty;
    let pushes = steps | ((steps & ranks(us, 2, 2)).forward(us) & empty);
    let safe_pushes = pushes & !theirs.attacked_by(Role::Pawn) & (ours.attacked | !theirs.attacked);
    ledger.count(us, f::PAWN_PUSH_THREAT, (attacks::pawns(us, safe_pushes) & pieces).len());

    for queen in position.pieces(!us, Role::Queen) {
        let safe = !(position.by_color(us) | held);
        let by_knights = attacks::knight(queen) & ours.attacked_by(Role::Knight);
        let by_sliders = (attacks::bishop(queen, !empty) & ours.attacked_by(Role::Bishop))
            | (attacks::rook(queen, !empty) & ours.attacked_by(Role::Rook));
        ledger.add(us, f::QUEEN_HARASSMENT, 0, (by_knights & safe).len() as i32);
        ledger.add(
            us,
            f::QUEEN_HARASSMENT,
            1,
            (by_sliders & safe & ours.attacked_twice).len() as i32,
        );
    }
}

#[inline(always)]
fn count_victims(
    survey: &Survey,
    us: Color,
    feature: Feature,
    victims: Bitboard,
    ledger: &mut impl Ledger,
) {
    for role in &Role::ALL[..Role::King.index()] {
        let of_role = victims & survey.position.by_role(*role);
        ledger.add(us, feature, role.index(), of_role.len() as i32);
    }
}
