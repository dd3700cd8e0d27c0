//! Plays moves one by one, and hands on the boards.

use plyworks_chess::{Bitboard, Color, MoveKind, Position, Square, attacks};

use super::board::Board;

/// Hears of the boards that the moves lead to.
pub trait Sink {
    /// The board after a move.
    fn child(&mut self, board: Board);
    /// The board after a double step, and the capture en passant that answers it.
    fn grandchild(&mut self, board: Board);
}

/// Tells `sink` of the board after each legal move, turned so that `mover` has made it.
#[inline(always)]
pub fn expand(position: &Position, mover: Color, sink: &mut impl Sink) {
    let as_white = if mover == Color::White { position.turn() } else { !position.turn() };
    let board = Board::new(position, as_white);
    for &mv in position.legal_moves().iter() {
        let (from, to) = (mv.from().relative_to(as_white), mv.to().relative_to(as_white));
        match mv.kind() {
            MoveKind::Normal
                if allows_en_passant(board, mover).contains(from) && to.rank() == mover.rank(3) =>
            {
                double_step(board, mover, from, to, sink)
            }
            MoveKind::Normal => sink.child(board.moved(mover, from.into(), to.into())),
            _ => sink.child(Board::new(&position.after(mv), as_white)),
        }
    }
}

/// The pawns whose double step would end beside one of the opponent's.
#[inline(always)]
pub fn allows_en_passant(board: Board, mover: Color) -> Bitboard {
    let capturers = board.side(!mover).pawns & Bitboard::rank(mover.rank(3));
    board.side(mover).pawns & attacks::pawns(!mover, capturers).forward(!mover)
}

/// A board does not record the right to capture en passant, so such captures are played at once.
#[inline(always)]
pub fn double_step(board: Board, mover: Color, from: Square, to: Square, sink: &mut impl Sink) {
    let child = board.moved(mover, from.into(), to.into());
    sink.child(child);
    for capture in en_passant(child, !mover, Square::new(to.file(), mover.rank(2))) {
        sink.grandchild(capture);
    }
}

/// The boards after each legal capture of the pawn that has just passed a square.
#[inline(always)]
pub fn en_passant(board: Board, mover: Color, passed: Square) -> impl Iterator<Item = Board> {
    let victim = Bitboard::of(passed).forward(!mover);
    let capturers = attacks::pawn(!mover, passed) & board.side(mover).pawns;
    let capture =
        move |from: Square| board.without(victim).moved(mover, from.into(), passed.into());
    capturers.into_iter().map(capture).filter(move |&after| !is_in_check(after, mover))
}

/// For one board, tables are quicker than fills.
fn is_in_check(board: Board, color: Color) -> bool {
    let (king, they) = (board.king(color), board.side(!color));
    let checkers = (attacks::pawn(color, king) & they.pawns)
        | (attacks::knight(king) & they.knights)
        | (attacks::bishop(king, board.occupied()) & they.diagonal)
        | (attacks::rook(king, board.occupied()) & they.straight);
    checkers.any()
}
