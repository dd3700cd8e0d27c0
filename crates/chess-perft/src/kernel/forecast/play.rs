//! Plays the moves that have escaped the forecast.

use plyworks_chess::Color::Black;
use plyworks_chess::{Bitboard, Castling, Role, Square};

use super::Forecast;
use crate::kernel::board::Board;
use crate::kernel::direction::pawn_steps;
use crate::kernel::expand::{Sink, double_step};

impl Forecast {
    #[inline(always)]
    pub(super) fn play_piece(&self, from: Square, len: usize, sink: &mut impl Sink) {
        self.escapes.for_each_square(
            0,
            len,
            #[inline(always)]
            |row, to| {
                sink.child(self.parents.get::<Board>(row).moved(Black, from.into(), to.into()));
            },
        );
    }

    #[inline(always)]
    pub(super) fn play_pawns(&self, len: usize, sink: &mut impl Sink) {
        for (way, step) in pawn_steps(Black).into_iter().enumerate() {
            self.escapes.for_each_square(
                way,
                len,
                #[inline(always)]
                |row, to| {
                    let from = Square::from_index((to.index() as i8 - step.offset()) as usize);
                    let board: Board = self.parents.get(row);
                    let lifted = board.without(Bitboard::of(from) | to);
                    if step.1 == -2 {
                        double_step(board, Black, from, to, sink);
                    } else if to.rank() == Black.rank(7) {
                        for role in Role::PROMOTIONS {
                            sink.child(lifted.with(Black, role, to));
                        }
                    } else {
                        sink.child(lifted.with(Black, Role::Pawn, to));
                    }
                },
            );
        }
    }

    #[inline(always)]
    pub(super) fn play_castlings(&self, king: Square, len: usize, sink: &mut impl Sink) {
        self.castling_rooks.for_each_square(
            0,
            len,
            #[inline(always)]
            |row, rook| {
                sink.child(self.parents.get::<Board>(row).castled(Black, Castling { king, rook }));
            },
        );
    }
}
