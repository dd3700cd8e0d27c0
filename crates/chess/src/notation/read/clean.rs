//! The short cut for the commonest forms of SAN: `e4`, `exd5`, `Nf3`, `Nbxd2+`, `R1e2`.
//!
//! Which form comes next, and for which piece, is more than a processor can guess, and a wrong guess
//! costs more than all the arithmetic here. So every case is computed, and one result is picked.

use std::hint::select_unpredictable as pick;

use crate::notation::Letters;
use crate::{Bitboard, Move, MoveKind, Position, Role, Square, attacks};

/// The move and its piece, if `text` is clean and just one ordinary legal move fits. All else, from
/// en passant to any error, is left to the careful reader.
#[inline(always)]
pub fn only_move(position: &Position, text: &str, letters: Letters) -> Option<(Move, Role)> {
    let (role, origins, to) = read(text.as_bytes(), letters)?;
    let us = position.turn();
    let candidates = position.pieces(us, role) & origins & sources(position, to)[role.index()];
    let from = candidates.first()?;
    let mv = Move::new(from, to, MoveKind::Normal);

    let is_plainly_legal = (role != Role::King)
        & !position.in_check()
        & !position.pinned().contains(from)
        & !position.by_color(us).contains(to);
    (!candidates.several() && (is_plainly_legal || position.is_legal(mv))).then_some((mv, role))
}

/// The piece, the squares that it is said to come from, and the one that it goes to.
#[inline(always)]
fn read(text: &[u8], letters: Letters) -> Option<(Role, Bitboard, Square)> {
    let last = *text.last()?;
    let text = &text[..text.len() - usize::from((last == b'+') | (last == b'#'))];
    let [.., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = *text else { return None };
    let role = letters.role_of_capital(text[0]).unwrap_or(Role::Pawn);
    let (is_piece, captures) = (role != Role::Pawn, text[text.len().saturating_sub(3)] == b'x');

    // A piece's letter and an `x` leave room for one file or rank; a pawn has it just in a capture.
    let hints = text.len().checked_sub(2 + usize::from(is_piece) + usize::from(captures))?;
    let hint = text[usize::from(is_piece)];
    let is_pawn_form =
        (hints == usize::from(captures)) & (hint >= b'a') & ((hint != file) == captures);
    let origins = pick(is_piece & (hints == 0), Bitboard::ALL, line_named(hint));
    pick(is_piece, hints <= 1, is_pawn_form)
        .then(|| (role, origins, Square::new(file - b'a', rank - b'1')))
}

/// The file or the rank with this name, and otherwise nothing.
#[inline(always)]
fn line_named(name: u8) -> Bitboard {
    let (file, rank) = (name.wrapping_sub(b'a'), name.wrapping_sub(b'1'));
    pick(file < 8, Bitboard::file(file % 8), Bitboard::EMPTY)
        | pick(rank < 8, Bitboard::rank(rank % 8), Bitboard::EMPTY)
}

/// By [`Role::index`], the squares from which a piece reaches `to`, promotions aside.
#[inline(always)]
fn sources(position: &Position, to: Square) -> [Bitboard; 6] {
    let (us, occupied) = (position.turn(), position.occupied());
    let step = Bitboard::of(to).forward(!us);
    let double_step = (step & Bitboard::rank(us.rank(2)) & !occupied).forward(!us);
    let pawn = pick(occupied.contains(to), attacks::pawn(!us, to), step | double_step);
    let (bishop, rook) = (attacks::bishop(to, occupied), attacks::rook(to, occupied));
    let pawn = pawn & !Bitboard::rank(us.rank(6));
    [pawn, attacks::knight(to), bishop, rook, bishop | rook, attacks::king(to)]
}

#[cfg(test)]
mod tests {
    use plyworks_search::Game;

    use super::*;
    use crate::Chess;
    use crate::notation::MoveReader;

    #[test]
    fn the_short_cut_finds_only_what_the_careful_reader_finds() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(1), 0);
        let mut game = Chess::default();
        for _ in 0..1500 {
            if game.outcome().is_some() || game.history().len() == 150 {
                game = Chess::default();
            }
            game.play(game.moves()[random.usize(..game.moves().len())]);
            for _ in 0..300 {
                let parts =
                    ["KQRBNPx   ", "abcdefghx18    ", "x  ", "abcdefgh", "12345678", "+#    "];
                let text = parts
                    .map(|part| random.choice(part.as_bytes()).map_or(' ', |&byte| byte.into()));
                let text = String::from_iter(text).replace(' ', "");
                if let Some((mv, _)) = only_move(game.position(), &text, Letters::English) {
                    let mut careful =
                        MoveReader { has_seen_capitals: true, ..MoveReader::default() };
                    assert_eq!(
                        careful.read_any_spelling(game.position(), &text).ok(),
                        Some(Some(mv)),
                        "{text}"
                    );
                    found += 1;
                }
            }
        }
        assert!(found > 5000, "{found}");
    }
}
