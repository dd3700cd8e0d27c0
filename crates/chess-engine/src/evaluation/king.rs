//! The shelter of one's own king, and the attack on the other.

use plyworks_chess::{Bitboard, Color, Role, attacks};

use super::survey::{Survey, beside, from_edge, ranks};
use super::{Ledger, features as f};

/// An attack of this strength is worth as many centipawns.
pub(crate) const ATTACK_SCALE: i32 = 256;
/// Beyond this it is worth no more.
pub(crate) const STRONGEST_ATTACK: i32 = 700;

/// One attacker is a nuisance and three are a mate, so the worth grows with the square.
#[inline(always)]
pub(super) fn worth_of_attack(strength: i32) -> i32 {
    strength.clamp(0, STRONGEST_ATTACK).pow(2) / ATTACK_SCALE
}

#[inline(always)]
pub(super) fn count_shelter(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    let (ours, theirs) = survey.seen_by(us);
    // From here on the board is turned so that we play upwards.
    let king = ours.king.relative_to(us);
    let in_front = ranks(Color::White, king.rank(), 7);
    let middle_file = king.file().clamp(1, 6);
    for file in [middle_file - 1, middle_file, middle_file + 1] {
        let nearest = |pawns: Bitboard| {
            let on_file = pawns.relative_to(us) & in_front & Bitboard::file(file);
            // An empty set has 64 trailing zeros, which gives the first rank.
            on_file.0.trailing_zeros() as usize / 8 % 8
        };
        let (shelter, storm) = (nearest(ours.pawns), nearest(theirs.pawns));
        let is_blocked = shelter > 0 && storm == shelter + 1;
        ledger.one(us, f::SHELTER, 4 * shelter + from_edge(file));
        ledger.add(us, f::BLOCKED_STORM, storm, is_blocked.into());
        ledger.add(us, f::STORM, 4 * storm + from_edge(file), (!is_blocked).into());
        ledger.count(!us, f::OPEN_KING_FILES, shelter == 0);
    }
    let rooks = survey.position.castling_rooks() & survey.position.by_color(us);
    ledger.count(us, f::CASTLING_RIGHTS, rooks.len());
}

/// The attackers themselves are counted with the pieces.
#[inline(always)]
pub(super) fn count_attack(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    let (position, (ours, theirs)) = (survey.position, survey.seen_by(us));
    ledger.one(us, f::ATTACK_BASE, position.pieces(us, Role::Queen).any().into());

    // Neither king nor queen can really guard a square: they are worth too much.
    let poor_guards = theirs.attacked_by(Role::King) | theirs.attacked_by(Role::Queen);
    let weak = ours.attacked & !theirs.attacked_twice & (!theirs.attacked | poor_guards);
    ledger.count(us, f::WEAK_SQUARES, (weak & theirs.king_zone).len());

    let free = !position.by_color(us);
    let safe = free & (!theirs.attacked | (weak & ours.attacked_twice));
    let diagonal = attacks::bishop(theirs.king, position.occupied());
    let straight = attacks::rook(theirs.king, position.occupied());
    let knight_checks = attacks::knight(theirs.king) & ours.attacked_by(Role::Knight);
    let bishop_checks = diagonal & ours.attacked_by(Role::Bishop);
    let rook_checks = straight & ours.attacked_by(Role::Rook);
    let queen_checks = (diagonal | straight) & ours.attacked_by(Role::Queen);
    for (index, checks) in
        [knight_checks, bishop_checks, rook_checks, queen_checks].iter().enumerate()
    {
        ledger.add(us, f::SAFE_CHECKS, index, (*checks & safe).len().min(2) as i32);
    }
    let unsafe_checks = (knight_checks | bishop_checks | rook_checks) & free & !safe;
    ledger.count(us, f::UNSAFE_CHECKS, unsafe_checks.len());

    let king_file = Bitboard::file(theirs.king.file().clamp(1, 6));
    let wing = (king_file | beside(king_file)) & ranks(!us, 0, 4);
    let pressure = (wing & ours.attacked).len() + (wing & ours.attacked_twice).len();
    ledger.count(us, f::WING_ATTACKS, pressure);
    ledger.count(us, f::WING_DEFENCES, (wing & theirs.attacked).len());
}
