//! What a count of features gets wrong in endings: some leads cannot win, and some wins take a plan.

use plyworks_chess::{Bitboard, Color, Position, Role, Square};

use super::survey::{ahead, from_edge, rank_for};
use crate::Material;

/// The share of a lead that counts when nothing is known against it.
pub(crate) const WHOLE: i32 = 64;

/// Added once only a bare king is left, so that the engine trades down to such an ending.
const WON_ENDING: i32 = 400;
/// For each step that the bare king is driven towards its corner, and that ours comes closer.
const DRIVING: i32 = 25;
const APPROACHING: i32 = 12;

/// The score for White, with the knowledge of endings applied.
#[inline(always)]
pub(super) fn adjust(position: &Position, score: i32) -> i32 {
    let (leader, sign) = if score > 0 { (Color::White, 1) } else { (Color::Black, -1) };
    score * winning_share(position, leader) / WHOLE
        + if score == 0 { 0 } else { sign * mating_plan(position, leader) }
}

/// How much of `leader`'s lead counts, out of `WHOLE`.
#[inline(always)]
pub(crate) fn winning_share(position: &Position, leader: Color) -> i32 {
    let pawns = position.pieces(leader, Role::Pawn).len() as i32;
    let pieces = position.occupied() ^ position.by_role(Role::Pawn) ^ position.by_role(Role::King);
    if pawns > 2 && pieces.len() > 4 {
        return WHOLE;
    }
    let (ours, theirs) = (piece_material(position, leader), piece_material(position, !leader));
    let is_narrow = ours - theirs <= Material::of(Role::Bishop);

    if (pawns == 0 && !can_mate(position, leader)) || is_corner_fortress(position, leader) {
        0
    } else if pawns == 0 && is_narrow {
        // Rook against bishop, say, or rook and knight against rook.
        WHOLE / 8
    } else if pawns == 1 && ours <= theirs && is_blockaded(position, leader) {
        WHOLE / 4
    } else if has_opposite_bishops(position) && is_narrow {
        if pieces.len() == 2 { WHOLE / 4 + 4 * pawns } else { WHOLE * 3 / 4 + 2 * pawns }
    } else if pawns <= 2 && is_narrow && theirs > 0 {
        // The defender needs only to trade the last pawns, or to give a piece for them.
        WHOLE / 2 + 11 * pawns
    } else {
        WHOLE
    }
    .min(WHOLE)
}

/// Against a bare king: drive it to a corner, and bring our own king up.
#[inline(always)]
pub(crate) fn mating_plan(position: &Position, leader: Color) -> i32 {
    if position.by_color(!leader).several() || !can_mate(position, leader) {
        return 0;
    }
    let (king, prey) = (position.king(leader), position.king(!leader));
    let bishops = position.pieces(leader, Role::Bishop);
    let needs_bishop = position.straight_sliders().is_empty() && bishops.len() == 1;
    let cornered = if needs_bishop {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let file = if (bishops & Bitboard::DARK).any() { prey.file() } else { 7 - prey.file() };
        2 * i32::from((file + prey.rank()).abs_diff(7))
    } else {
        6 - (from_edge(prey.file()) + from_edge(prey.rank())) as i32
    };
    let apart = king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank());
    WON_ENDING + DRIVING * cornered + APPROACHING * (14 - i32::from(apart))
}

/// Whether the pieces alone can force mate. Two knights cannot.
#[inline(always)]
fn can_mate(position: &Position, color: Color) -> bool {
    let (knights, bishops) =
        (position.pieces(color, Role::Knight), position.pieces(color, Role::Bishop));
    (position.straight_sliders() & position.by_color(color)).any()
        || ((bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any())
        || (bishops.any() && knights.any())
        || knights.len() > 2
}

/// Rook pawns cannot drive a king from their corner, nor can a bishop of the other colour.
#[inline(always)]
fn is_corner_fortress(position: &Position, leader: Color) -> bool {
    let pawns = position.pieces(leader, Role::Pawn);
    let Some(file @ (0 | 7)) = pawns.first().map(Square::file) else { return false };
    let corner = Square::new(file, leader.rank(7));
    let other_colour =
        if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    let useless = (pawns & Bitboard::file(file))
        | (position.pieces(leader, Role::Bishop) & other_colour)
        | position.king(leader);
    position.by_color(leader) == useless && position.king(!leader).distance(corner) <= 1
}

/// Whether the defending king stands in front of the only pawn, and our king has not passed it.
#[inline(always)]
fn is_blockaded(position: &Position, leader: Color) -> bool {
    let pawn = position.pieces(leader, Role::Pawn);
    let king_rank = rank_for(leader, position.king(leader));
    ahead(leader, pawn).contains(position.king(!leader))
        && pawn.first().is_some_and(|pawn| king_rank <= rank_for(leader, pawn))
}

#[inline(always)]
fn has_opposite_bishops(position: &Position) -> bool {
    let bishops = position.by_role(Role::Bishop);
    bishops.len() == 2
        && (bishops & position.by_color(Color::White)).len() == 1
        && (bishops & Bitboard::DARK).len() == 1
}

#[inline(always)]
fn piece_material(position: &Position, color: Color) -> i32 {
    let pawns = position.pieces(color, Role::Pawn).len() as i32;
    Material::of_side(position, color) - pawns * Material::of(Role::Pawn)
}
