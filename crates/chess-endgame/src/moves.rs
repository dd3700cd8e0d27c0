//! The moves of a position. Those that keep the material are only counted. A capture or a promotion
//! is an *exit* into another table, which has its value.

use std::sync::Arc;

use plyworks_chess::{Bitboard, Piece, Role, Square, attacks};
use plyworks_search::retrograde::Value;
use plyworks_search::retrograde::dense::Moves;

use crate::Table;
use crate::men::{Man, Men};

/// The men have to be legal, and `successors` have to hold the table of every exit.
#[inline(always)]
pub fn moves(men: &Men, successors: &[Arc<Table>]) -> Moves {
    let (us, king) = (men.turn, men.king(men.turn));
    let (own, enemies) = (men.squares(us), men.squares(!us));
    let occupied = own | enemies;
    let mut tally = Tally { men, successors, enemies, inner: 0, best_exit: None };

    // The king does not shield the squares behind it.
    let danger = men.attacks(!us, occupied ^ king);
    let flights = attacks::king(king) & !own & !danger;
    tally.add(Man { piece: Piece::new(us, Role::King), square: king }, flights);

    for man in men.side(us) {
        let allowed = guarding_squares(men, occupied ^ man.square) & !own;
        if man.piece.role == Role::Pawn {
            tally.add_pawn(man, pawn_targets(man, occupied, enemies) & allowed);
        } else {
            tally.add(man, attacks::of(man.piece, man.square, occupied) & allowed);
        }
    }

    let result = if danger.contains(king) { Value::Loss(0) } else { Value::Draw };
    Moves::new(tally.inner, tally.best_exit.or((tally.inner == 0).then_some(result)))
}

/// Where a man that has been lifted off the board may be put down: it has to take or block whoever
/// attacks the king now. That covers both checks and pins.
#[inline(always)]
fn guarding_squares(men: &Men, occupied: Bitboard) -> Bitboard {
    let king = men.king(men.turn);
    men.side(!men.turn)
        .filter(|enemy| attacks::of(enemy.piece, enemy.square, occupied).contains(king))
        .fold(Bitboard::ALL, |all, enemy| {
            all & (attacks::between(king, enemy.square) | enemy.square)
        })
}

#[inline(always)]
fn pawn_targets(Man { piece, square }: Man, occupied: Bitboard, enemies: Bitboard) -> Bitboard {
    let color = piece.color;
    let step = Bitboard::of(square).forward(color) & !occupied;
    let double_step = step.forward(color) & !occupied & Bitboard::rank(color.rank(3));
    step | double_step | attacks::pawn(color, square) & enemies
}

struct Tally<'a> {
    men: &'a Men,
    successors: &'a [Arc<Table>],
    enemies: Bitboard,
    inner: u32,
    best_exit: Option<Value>,
}

impl Tally<'_> {
    #[inline(always)]
    fn add(&mut self, man: Man, targets: Bitboard) {
        self.inner += (targets & !self.enemies).len();
        for square in targets & self.enemies {
            self.add_exit(self.men.after(man.square, Man { square, ..man }, square));
        }
    }

    fn add_pawn(&mut self, pawn: Man, targets: Bitboard) {
        let (color, last_rank) = (pawn.piece.color, Bitboard::rank(pawn.piece.color.rank(7)));
        self.add(pawn, targets & !last_rank);
        for square in targets & last_rank {
            for role in Role::PROMOTIONS {
                let promoted = Man { piece: Piece::new(color, role), square };
                self.add_exit(self.men.after(pawn.square, promoted, square));
            }
        }
        if let Some(victim) = self.men.double_step {
            self.add_en_passant(pawn, victim);
        }
    }

    /// Two pawns leave their squares at once, so this looks at the board afterwards.
    fn add_en_passant(&mut self, pawn: Man, victim: Square) {
        let color = pawn.piece.color;
        for square in attacks::pawn(color, pawn.square) & Bitboard::of(victim).forward(color) {
            let next = self.men.after(pawn.square, Man { square, ..pawn }, victim);
            if !next.is_in_check(color) {
                self.add_exit(next);
            }
        }
    }

    fn add_exit(&mut self, next: Men) {
        let (ending, men) = next.stored();
        let table = self.successors.iter().find(|table| table.ending == ending);
        let value = table.expect("each exit has its table").value(&men).before_move(true);
        self.best_exit = self.best_exit.max(Some(value));
    }
}
