//! Each piece by itself: its worth, its square, and what it reaches from there.

use plyworks_chess::{Bitboard, Color, Role, Square, attacks};

use super::Ledger;
use super::features::{self as f, Feature};
use super::survey::{Survey, ahead, from_edge, rank_for, ranks};

/// d4, e4, d5 and e5.
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
/// The c- to f-files.
const CENTRAL_FILES: Bitboard = Bitboard(0x3c3c_3c3c_3c3c_3c3c);

/// Also adds the pieces' attacks to the survey.
#[inline(always)]
pub(super) fn count(survey: &mut Survey, us: Color, ledger: &mut impl Ledger) {
    count_king_and_pawns(survey, us, ledger);
    count_role(survey, us, Role::Knight, f::KNIGHT_SQUARE, f::KNIGHT_MOBILITY, ledger);
    count_role(survey, us, Role::Bishop, f::BISHOP_SQUARE, f::BISHOP_MOBILITY, ledger);
    count_role(survey, us, Role::Rook, f::ROOK_SQUARE, f::ROOK_MOBILITY, ledger);
    count_role(survey, us, Role::Queen, f::QUEEN_SQUARE, f::QUEEN_MOBILITY, ledger);

    let bishops = survey.position.pieces(us, Role::Bishop);
    let on_both_colours = (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any();
    ledger.count(us, f::BISHOP_PAIR, on_both_colours);
}

#[inline(always)]
fn count_king_and_pawns(survey: &Survey, us: Color, ledger: &mut impl Ledger) {
    let (ours, theirs) = survey.seen_by(us);
    ledger.one(us, f::KING_SQUARE, folded(us, ours.king));
    ledger.count(us, f::PIECE, ours.pawns.len());
    for square in ours.pawns {
        ledger.one(us, f::PAWN_SQUARE, folded(us, square));
    }
    ledger.count(us, f::CENTRE_ATTACKS, (ours.attacked_by(Role::Pawn) & CENTRE).len());
    let room = ahead(!us, ours.pawns) & CENTRAL_FILES & ranks(us, 1, 3);
    ledger.count(us, f::SPACE, (room & !theirs.attacked_by(Role::Pawn)).len());
}

#[inline(always)]
fn count_role(
    survey: &mut Survey,
    us: Color,
    role: Role,
    placement: Feature,
    mobility: Feature,
    ledger: &mut impl Ledger,
) {
    let position = survey.position;
    let (&ours, &theirs) = survey.seen_by(us);
    // Squares that a pawn attacks are of no use, nor are those of our own that will not be freed soon.
    let stuck_pawns = ours.pawns & (position.occupied().forward(!us) | ranks(us, 1, 1));
    let usable = !(theirs.attacked_by(Role::Pawn) | stuck_pawns | ours.king);
    let piece_index = role.index() - Role::Knight.index();

    for square in position.pieces(us, role) {
        let reach = reach(survey, us, role, square);
        survey.sides[us.index()].add_attacks(role, reach);

        ledger.one(us, f::PIECE, role.index());
        ledger.add(us, f::PIECE_PER_PAWN, piece_index, ours.pawns.len() as i32 - 4);
        ledger.one(us, placement, folded(us, square));
        ledger.one(us, mobility, (reach & usable).len() as usize);
        ledger.add(us, f::CENTRE_ATTACKS, role.index(), (reach & CENTRE).len() as i32);

        let near_king = reach & theirs.king_zone;
        ledger.add(us, f::ATTACKER, piece_index, near_king.any().into());
        ledger.count(us, f::ZONE_ATTACKS, near_king.len());

        match role {
            Role::Knight | Role::Bishop => count_minor(survey, us, role, square, ledger),
            Role::Rook => {
                let file = Bitboard::file(square.file());
                let is_open = usize::from((file & theirs.pawns).is_empty());
                ledger.add(us, f::ROOK_FILE, is_open, (file & ours.pawns).is_empty().into());
            }
            _ => {}
        }
    }
}

#[inline(always)]
fn count_minor(survey: &Survey, us: Color, role: Role, square: Square, ledger: &mut impl Ledger) {
    let (ours, theirs) = survey.seen_by(us);
    let index = role.index() - Role::Knight.index();
    let outposts = ranks(us, 3, 5) & ours.attacked_by(Role::Pawn) & !theirs.pawn_reach;
    ledger.add(us, f::OUTPOST, index, outposts.contains(square).into());
    ledger.count(
        us,
        f::MINOR_BEHIND_PAWN,
        (ours.pawns | theirs.pawns).forward(!us).contains(square),
    );
    ledger.add(us, f::MINOR_FROM_KING, index, square.distance(ours.king).into());

    if role == Role::Bishop {
        let colour = if Bitboard::DARK.contains(square) { Bitboard::DARK } else { !Bitboard::DARK };
        let in_the_way = ours.pawns & colour;
        let blocked = in_the_way & survey.position.occupied().forward(!us);
        ledger.add(us, f::BISHOP_PAWNS, 0, in_the_way.len() as i32);
        ledger.add(us, f::BISHOP_PAWNS, 1, blocked.len() as i32);
    }
}

/// The squares attacked. Bishops see through queens, and rooks through queens and each other.
#[inline(always)]
fn reach(survey: &Survey, us: Color, role: Role, square: Square) -> Bitboard {
    let position = survey.position;
    let without_queens = position.occupied() ^ position.by_role(Role::Queen);
    match role {
        Role::Knight => attacks::knight(square),
        Role::Bishop => attacks::bishop(square, without_queens),
        Role::Rook => attacks::rook(square, without_queens ^ position.pieces(us, Role::Rook)),
        _ => attacks::queen(square, position.occupied()),
    }
}

/// The square's place on a board that is folded down the middle and seen from `color`'s side.
#[inline(always)]
fn folded(color: Color, square: Square) -> usize {
    4 * rank_for(color, square) + from_edge(square.file())
}
