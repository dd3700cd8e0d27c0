//! What the last moves of the paths do: the columns of the published tables.

use std::iter::Sum;
use std::ops::AddAssign;

use plyworks_chess::{Bitboard, Move, MoveKind, MoveSet, Piece, Position, Selection, attacks};
use plyworks_search::Cpu;
use serde::{Deserialize, Serialize};

/// How many paths end in each kind of move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stats {
    /// All of them, which a report gives beside its stats.
    #[serde(skip)]
    pub(crate) nodes: u128,
    /// Captures, en passant included.
    pub captures: u128,
    /// Captures en passant.
    pub en_passant: u128,
    /// Castling on either wing.
    pub castles: u128,
    /// Promotions, each choice of piece apart.
    pub promotions: u128,
    /// Checks of every kind, mates included.
    pub checks: u128,
    /// Single checks by a piece that did not move, mates left out. Castling discovers nothing.
    pub discovered_checks: u128,
    /// Checks by two pieces, mates left out.
    pub double_checks: u128,
    /// Checkmates.
    pub mates: u128,
}

impl Stats {
    /// Each count with the name of its field, in the order of the published tables.
    pub fn columns(&self) -> impl Iterator<Item = (&'static str, u128)> + use<> {
        [
            ("captures", self.captures),
            ("en_passant", self.en_passant),
            ("castles", self.castles),
            ("promotions", self.promotions),
            ("checks", self.checks),
            ("discovered_checks", self.discovered_checks),
            ("double_checks", self.double_checks),
            ("mates", self.mates),
        ]
        .into_iter()
    }

    pub(crate) fn of_all_moves(position: &Position, cpu: Cpu) -> Self {
        cpu.run(
            #[inline(always)]
            || {
                let mut stats = Self::default();
                let discoverers = position.shields(!position.turn());
                position.for_each_move_set(
                    Selection::All,
                    #[inline(always)]
                    |set| stats.add_set(position, set, discoverers),
                );
                stats
            },
        )
    }

    pub(crate) fn of_move(position: &Position, mv: Move) -> Self {
        let mut stats = Self::default();
        position.for_each_move_set(Selection::All, |set| {
            if set.kind() == mv.kind() {
                let only_mv = set.ending_on(set.targets_from(mv.from().into()) & mv.to());
                stats.add_set(position, only_mv, Bitboard::ALL);
            }
        });
        stats
    }

    /// Only the moves that might give check are played. `discoverers` might by leaving.
    #[inline(always)]
    fn add_set(&mut self, position: &Position, set: MoveSet, discoverers: Bitboard) {
        let they = !position.turn();
        let moves = u128::from(set.targets().len());
        self.nodes += moves;
        self.captures += u128::from((set.targets() & position.by_color(they)).len());
        let mut might_check = Bitboard::ALL;
        match set.kind() {
            MoveKind::Normal => {
                let piece = Piece::new(they, set.role());
                might_check = attacks::of(piece, position.king(they), position.occupied())
                    | set.targets_from(discoverers);
            }
            MoveKind::EnPassant => {
                self.captures += moves;
                self.en_passant += moves;
            }
            MoveKind::Castle => self.castles += moves,
            MoveKind::Promotion(_) => self.promotions += moves,
        }
        for mv in set.ending_on(might_check).moves() {
            self.add_check(&position.after(mv), mv);
        }
    }

    fn add_check(&mut self, after: &Position, mv: Move) {
        let Some(checker) = after.checkers().first() else { return };
        self.checks += 1;
        if !after.has_legal_move() {
            self.mates += 1;
        } else if after.checkers().several() {
            self.double_checks += 1;
        } else if checker != mv.to() && mv.kind() != MoveKind::Castle {
            self.discovered_checks += 1;
        }
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.captures += other.captures;
        self.en_passant += other.en_passant;
        self.castles += other.castles;
        self.promotions += other.promotions;
        self.checks += other.checks;
        self.discovered_checks += other.discovered_checks;
        self.double_checks += other.double_checks;
        self.mates += other.mates;
    }
}

impl Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total += part);
        total
    }
}
