//! Moves taken back. A capture or a promotion came from another table, so none is taken back here.

use plyworks_chess::{Bitboard, Color, Role, Square, attacks};

use crate::index::Index;
use crate::men::{Man, Men};

/// Visits the number of each position from which a move leads to `men`, who stand as in the table.
#[inline(always)]
pub fn predecessors(index: &Index, men: &Men, mut visit: impl FnMut(usize)) {
    let mut before = *men;
    (before.turn, before.double_step) = (!men.turn, None);
    // A position has the same quiet moves whether or not a double step has led to it.
    let mut double_steps = match index.has_en_passant {
        true => men.pawns(men.turn) & Bitboard::rank(men.turn.rank(3)),
        false => Bitboard::EMPTY,
    }
    .into_iter();
    loop {
        take_back(index, &before, men.double_step, &mut visit);
        before.double_step = double_steps.next();
        if before.double_step.is_none() {
            return;
        }
    }
}

/// Each man of the side to move goes back. After a `double_step`, only that pawn can have moved.
#[inline(always)]
fn take_back(index: &Index, men: &Men, double_step: Option<Square>, visit: &mut impl FnMut(usize)) {
    let (number, occupied) = (index.number(men), men.occupied());
    for (place, &man) in men.others().iter().enumerate() {
        if man.piece.color != men.turn || double_step.is_some_and(|pawn| pawn != man.square) {
            continue;
        }
        let origins = match man.piece.role {
            Role::Pawn => pawn_origins(men, man, double_step.is_some()),
            _ => attacks::of(man.piece, man.square, occupied) & !occupied,
        };
        let stride = index.stride(place);
        for origin in origins {
            visit(number + origin.index() * stride - man.square.index() * stride);
        }
    }
    if double_step.is_none() {
        take_back_the_king(index, men, visit);
    }
}

/// A double step that invites en passant leads to the number that says so, and no other move does.
#[inline(always)]
fn pawn_origins(men: &Men, pawn: Man, is_double_step: bool) -> Bitboard {
    let (color, empty) = (pawn.piece.color, !men.occupied());
    let home = |color: Color| Bitboard::rank(color.rank(1));
    let step = Bitboard::of(pawn.square).forward(!color) & empty & !Bitboard::rank(color.rank(0));
    let double_step = step.forward(!color) & empty & home(color);
    match (is_double_step, men.invites_en_passant(color, pawn.square)) {
        (true, _) => double_step,
        (false, true) => step,
        (false, false) => step | double_step,
    }
}

/// The king's origin may call for another image of the board, and each move must be told just once.
///
/// Twins have the same moves, so a move from one is told to both. And a move to twins would be told
/// by both, so each tells only the origins that are on its own side of the diagonal.
#[inline(always)]
fn take_back_the_king(index: &Index, men: &Men, visit: &mut impl FnMut(usize)) {
    let is_twin = index.kings.find(men.kings).is_some_and(|pair| pair.has_twins);
    for origin in attacks::king(men.king(men.turn)) & !men.occupied() {
        let [white, black] = men.kings;
        let kings = if men.turn == Color::White { [origin, black] } else { [white, origin] };
        let Some(pair) = index.kings.find(kings) else { continue };
        if !(is_twin && pair.symmetry.transposes) {
            visit(index.number_of_image(men, pair.number, pair.symmetry));
        }
        if pair.has_twins && !is_twin {
            visit(index.number_of_image(men, pair.number, pair.symmetry.twin()));
        }
    }
}
