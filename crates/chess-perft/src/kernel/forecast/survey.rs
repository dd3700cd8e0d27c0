//! The first look at a parent: what both sides may do, the tolls, and the moves of Black's pawns.

use plyworks_chess::Color::{Black, White};
use plyworks_chess::{Bitboard, Role};
use plyworks_search::Cpu;

use super::Forecast;
use super::counters::Counters;
use super::paths::{Paths, Tolls};
use super::safety::Safety;
use crate::kernel::board::Board;
use crate::kernel::castling::{Wing, Wings};
use crate::kernel::direction::pawn_steps;
use crate::kernel::expand::allows_en_passant;
use crate::kernel::lanes::{count, times};
use crate::kernel::legal::Legal;

impl Forecast {
    /// Out of line, it is compiled once for each set of instructions and not once for each pair.
    #[inline(never)]
    pub(super) fn survey_all(&mut self, root: Board, len: usize, cpu: Cpu) {
        cpu.run_in_lanes(
            #[inline(always)]
            |lanes| {
                let wings = [Wing::both(root, White), Wing::both(root, Black)];
                for row in self.parents.whole_vectors(len, lanes) {
                    self.survey(row, &wings);
                }
            },
        );
    }

    #[inline(always)]
    fn survey(&mut self, row: usize, [white_wings, black_wings]: &[Wings; 2]) {
        let board: Board = self.parents.get(row);
        let black = Legal::new(board, Black);
        let ([file, rank, rising, falling], own) = (black.mobile, board.by_color(Black));
        self.mobile.set(row, [file & own, rank & own, rising & own, falling & own]);
        self.landings.set(row, [black.landings, black.safe()]);
        self.castling_rooks.set(row, [black.castlings(black_wings)]);
        self.escapes.set(row, black.pawn_targets());

        let white = Legal::new(board, White);
        let paths = Paths::new(board, &white);
        self.paths.set(row, paths.along);
        self.after_pass[row] = paths.moves() + white.king_moves_and_underpromotions(white_wings);
        // Leaving a square refunds its toll. Flipped, that can be taken off like the others.
        self.tolls.set(row, paths.tolls().flipped_on(board.side(Black).pawns).0);

        let safety = Safety::new(board, white_wings);
        let mut sensitive = [paths.untolled; 6];
        for (squares, role) in sensitive.iter_mut().zip(&Role::ALL) {
            *squares |= safety.sensitive(*role);
        }
        self.sensitive.set(row, sensitive);
        self.sift_pawns(board, row);
    }

    /// Takes the pawns' calm moves out of `escapes`, and counts them.
    #[inline(always)]
    fn sift_pawns(&mut self, board: Board, row: usize) {
        let sensitive = self.sensitive.word(row, Role::Pawn.index());
        let [file, _, rising, falling] = self.paths.get(row);
        let white_pawns = board.side(White).pawns;
        let promoting = Bitboard::rank(Black.rank(6));
        let barred = [file, file | allows_en_passant(board, Black), rising, falling];

        let mut escapes: [Bitboard; 4] = self.escapes.get(row);
        let mut traffic = Counters::<3>::ZERO;
        let (mut moves, mut trades) = (0, 0);
        for way in 0..4 {
            let step = pawn_steps(Black)[way];
            let calm =
                escapes[way] & !sensitive & step.shift(!(sensitive | promoting | barred[way]), 1);
            escapes[way] ^= calm;
            traffic.add(Counters([calm | step.shift(calm, -1)]));
            moves += count(calm);
            // If pawn takes pawn, the victim's own capture is in the tolls of both squares.
            trades += if step.0 == 0 { 0 } else { count(calm & white_pawns) };
        }
        self.escapes.set(row, escapes);
        self.traffic.set(row, traffic.0);
        self.replies[row] = times(moves, self.after_pass[row] + Tolls::MOST) + trades;
    }
}
