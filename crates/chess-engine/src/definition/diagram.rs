//! A game of chess as a board to draw.

use plyworks_chess::{Castling, Chess, Move, Role, Square};
use plyworks_draw::board::{Board, Figure, Mark, Surface};
use plyworks_grid::Size;

/// The position, with the last move, a check, and the moves of the `chosen` piece marked.
pub fn diagram(game: &Chess, chosen: Option<Square>) -> Board {
    const SIZE: Size = Size::new(8, 8).unwrap();
    let position = game.position();
    let mut board = Board::new(SIZE, Surface::Checkered);
    for square in Square::all() {
        if let Some(piece) = position.piece_on(square) {
            board.put(on_grid(square), figure(piece.role), piece.color.into());
        }
    }

    let mut mark = |square, mark| board.mark(on_grid(square), mark);
    if let Some(mv) = game.last_move() {
        mark(mv.from(), Mark::LastMove);
        mark(destination(mv), Mark::LastMove);
    }
    if position.in_check() {
        mark(position.king(position.turn()), Mark::Check);
    }
    if let Some(square) = chosen {
        mark(square, Mark::Chosen);
        for mv in position.legal_moves().into_iter().filter(|mv| mv.from() == square) {
            mark(target(game, mv), Mark::Target);
        }
    }
    board
}

/// The square to point at. In Chess960 the king may castle without moving, so there it is the rook's.
pub fn target(game: &Chess, mv: Move) -> Square {
    if game.position().is_chess960() { mv.to() } else { destination(mv) }
}

fn destination(mv: Move) -> Square {
    mv.castling().map_or(mv.to(), Castling::king_to)
}

pub fn on_grid(square: Square) -> plyworks_grid::Square {
    plyworks_grid::Square { column: square.file().into(), row: square.rank().into() }
}

pub fn figure(role: Role) -> Figure {
    match role {
        Role::Pawn => Figure::Pawn,
        Role::Knight => Figure::Knight,
        Role::Bishop => Figure::Bishop,
        Role::Rook => Figure::Rook,
        Role::Queen => Figure::Queen,
        Role::King => Figure::King,
    }
}
