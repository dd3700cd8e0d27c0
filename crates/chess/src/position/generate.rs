//! The legal move generator.

use crate::{Bitboard, MoveKind, MoveList, MoveSet, Position, Role, attacks};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Every one.
    All,
    /// Captures and promotions.
    Noisy,
    /// The others, castling among them.
    Quiet,
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.select_moves(Selection::All)
    }

    /// Some of the legal moves.
    #[inline]
    pub fn select_moves(&self, selection: Selection) -> MoveList {
        let mut list = MoveList::default();
        self.for_each_move_set(
            selection,
            #[inline(always)]
            |set| list.add(set),
        );
        list
    }

    /// Whether the game can go on, as far as mate and stalemate are concerned.
    #[inline]
    pub fn has_legal_move(&self) -> bool {
        let mut targets = Bitboard::EMPTY;
        self.pawn_moves(Selection::All, &mut |set| targets |= set.targets());
        if targets.is_empty() {
            self.for_each_move_set(Selection::All, |set| targets |= set.targets());
        }
        targets.any()
    }

    /// Hands over the legal moves in sets, some of them empty, without making a list.
    ///
    /// ```
    /// # use plyworks_chess::{Position, Selection};
    /// let mut count = 0;
    /// Position::start().for_each_move_set(Selection::All, |set| count += set.targets().len());
    /// assert_eq!(count, 20);
    /// ```
    #[inline(always)]
    pub fn for_each_move_set(&self, selection: Selection, mut visit: impl FnMut(MoveSet)) {
        let wanted = match selection {
            Selection::All => !self.by_color(self.turn),
            Selection::Noisy => self.by_color(!self.turn),
            Selection::Quiet => !self.occupied(),
        };
        self.pawn_moves(selection, &mut visit);
        self.piece_moves(wanted & self.check_answers(), &mut visit);
        self.king_steps(wanted, &mut visit);
        if selection != Selection::Noisy {
            self.castling_moves(&mut visit);
        }
    }

    /// All pawns take each kind of step at once.
    #[inline(always)]
    fn pawn_moves(&self, selection: Selection, visit: &mut impl FnMut(MoveSet)) {
        let (us, king, up) = (self.turn, self.king(self.turn), self.turn.forward());
        let (empty, answers) = (!self.occupied(), self.check_answers());
        let pawns = self.pieces(us, Role::Pawn);
        let last_rank = Bitboard::rank(us.rank(7));

        let pushers = pawns & (!self.pinned | Bitboard::file(king.file()));
        let steps = pushers.forward(us) & empty;
        if selection != Selection::Noisy {
            let double_steps = (steps & Bitboard::rank(us.rank(2))).forward(us) & empty;
            visit(MoveSet::of_pawns(up, steps & answers & !last_rank, MoveKind::Normal));
            visit(MoveSet::of_pawns(2 * up, double_steps & answers, MoveKind::Normal));
        }
        if selection == Selection::Quiet {
            return;
        }

        // A pinned pawn can capture only if it is pinned on a diagonal, and stays on one.
        let diagonals = attacks::bishop(king, Bitboard::EMPTY);
        let free = (pawns & !self.pinned).forward(us);
        let tied = (pawns & self.pinned & diagonals).forward(us);
        let victims = self.by_color(!us) & answers;
        let west = (free.west() | (tied.west() & diagonals)) & victims;
        let east = (free.east() | (tied.east() & diagonals)) & victims;
        visit(MoveSet::of_pawns(up - 1, west & !last_rank, MoveKind::Normal));
        visit(MoveSet::of_pawns(up + 1, east & !last_rank, MoveKind::Normal));

        if ((steps | west | east) & last_rank).any() {
            for (step, targets) in [(up, steps & answers), (up - 1, west), (up + 1, east)] {
                for role in Role::PROMOTIONS {
                    visit(MoveSet::of_pawns(step, targets & last_rank, MoveKind::Promotion(role)));
                }
            }
        }
        if let Some(square) = self.en_passant {
            for from in self.en_passant_capturers(square) {
                visit(MoveSet::of_piece(Role::Pawn, from, square.into(), MoveKind::EnPassant));
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, allowed: Bitboard, visit: &mut impl FnMut(MoveSet)) {
        let (us, occupied) = (self.turn, self.occupied());
        let set = |role, from, attacked: Bitboard| {
            MoveSet::of_piece(
                role,
                from,
                attacked & allowed & self.pin_line(from),
                MoveKind::Normal,
            )
        };
        for from in self.pieces(us, Role::Knight) & !self.pinned {
            visit(set(Role::Knight, from, attacks::knight(from)));
        }
        for from in self.pieces(us, Role::Bishop) {
            visit(set(Role::Bishop, from, attacks::bishop(from, occupied)));
        }
        for from in self.pieces(us, Role::Rook) {
            visit(set(Role::Rook, from, attacks::rook(from, occupied)));
        }
        for from in self.pieces(us, Role::Queen) {
            visit(set(Role::Queen, from, attacks::queen(from, occupied)));
        }
    }

    #[inline(always)]
    fn king_steps(&self, wanted: Bitboard, visit: &mut impl FnMut(MoveSet)) {
        let king = self.king(self.turn);
        let mut safe = Bitboard::EMPTY;
        for to in attacks::king(king) & wanted {
            safe |= Bitboard(u64::from(self.is_safe_for_king(to)) << to.index());
        }
        visit(MoveSet::of_piece(Role::King, king, safe, MoveKind::Normal));
    }

    #[inline(always)]
    fn castling_moves(&self, visit: &mut impl FnMut(MoveSet)) {
        for castling in self.castlings(self.turn) {
            if self.may_castle(castling) {
                let rook = castling.rook.into();
                visit(MoveSet::of_piece(Role::King, castling.king, rook, MoveKind::Castle));
            }
        }
    }
}
