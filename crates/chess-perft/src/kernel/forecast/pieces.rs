//! The calm moves of one black piece, on all the parents.

use std::ops::Range;

use plyworks_chess::{Bitboard, Color, Role, Square, attacks};
use plyworks_search::Cpu;

use super::Forecast;
use super::counters::Counters;
use crate::kernel::board::Board;
use crate::kernel::direction::{AXES, knight_attacks};
use crate::kernel::lanes::{count, only_if, times};

impl Forecast {
    /// Counts the piece's calm moves, and leaves the others in `escapes`.
    #[inline(never)]
    pub(super) fn sift_all(&mut self, role: Role, from: Square, len: usize, cpu: Cpu) {
        cpu.run_in_lanes(
            #[inline(always)]
            |lanes| {
                let rows = self.parents.whole_vectors(len, lanes);
                // With the role a constant, each loop loses its branches.
                match role {
                    Role::Knight => self.sift(Role::Knight, from, rows),
                    Role::Bishop => self.sift(Role::Bishop, from, rows),
                    Role::Rook => self.sift(Role::Rook, from, rows),
                    Role::Queen => self.sift(Role::Queen, from, rows),
                    _ => self.sift(Role::King, from, rows),
                }
            },
        );
    }

    #[inline(always)]
    fn sift(&mut self, role: Role, from: Square, rows: Range<usize>) {
        for row in rows {
            let Reach { legal, along_paths } = self.reach(role, from, row);
            let sensitive = self.sensitive.word(row, role.index());
            let mut traffic = Counters(self.traffic.get(row));
            let calm = only_if(!sensitive.contains(from), legal)
                & !(sensitive | along_paths | traffic.full());
            self.escapes.set_word(row, 0, legal ^ calm);

            traffic.add(Counters([calm]));
            self.traffic.set(row, traffic.0);
            let refund = Counters(self.tolls.get(row)).at(from);
            self.replies[row] += times(count(calm), self.after_pass[row] + refund);
        }
    }

    #[inline(always)]
    fn reach(&self, role: Role, from: Square, row: usize) -> Reach {
        let mut reach = Reach { legal: Bitboard::EMPTY, along_paths: Bitboard::EMPTY };
        if role == Role::Knight {
            let is_free = (self.mobile.word(row, 0) & self.mobile.word(row, 1)).contains(from);
            reach.legal = only_if(is_free, knight_attacks(from.into()));
        }
        if matches!(role, Role::Rook | Role::Queen | Role::King) {
            self.add_axis(0, role, from, row, &mut reach);
            self.add_axis(1, role, from, row, &mut reach);
        }
        if matches!(role, Role::Bishop | Role::Queen | Role::King) {
            self.add_axis(2, role, from, row, &mut reach);
            self.add_axis(3, role, from, row, &mut reach);
            // A pawn's capture of this piece is a path too.
            let pawns = self.parents.get::<Board>(row).side(Color::White).pawns;
            reach.along_paths |= attacks::pawns(Color::Black, from.into()) & pawns;
        }
        reach.legal &= self.landings.word(row, usize::from(role == Role::King));
        reach
    }

    #[inline(always)]
    fn add_axis(&self, axis: usize, role: Role, from: Square, row: usize, reach: &mut Reach) {
        let (piece, forth, back) = (Bitboard::of(from), AXES[axis], AXES[axis].reversed());
        let occupied = self.parents.get::<Board>(row).occupied();
        let line = match role {
            Role::King => forth.step(piece) | back.step(piece),
            _ => forth.ray(piece, occupied) | back.ray(piece, occupied),
        };
        reach.legal |= only_if(self.mobile.word(row, axis).contains(from), line);
        reach.along_paths |= only_if(self.paths.word(row, axis).contains(from), line);
    }
}

/// The targets of a piece.
struct Reach {
    legal: Bitboard,
    /// Those on a line along which White moves to the piece's square.
    along_paths: Bitboard,
}
