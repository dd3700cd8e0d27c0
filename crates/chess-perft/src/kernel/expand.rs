//! Plays a board's moves, one by one. This is the only part of the kernel that branches.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use plyworks_chess::{Bitboard, Castling, Color, Role, Square, attacks};

use super::board::Board;
use super::direction::{DIRECTIONS, only_if};
use super::legal::{Legal, Targets};

/// The moves of one board that are to be played.
pub struct Moves {
    targets: Targets,
    /// Not squares: bit `n` is set if direction `n` has a target.
    ways: Bitboard,
    castling_rooks: Bitboard,
    special_pawns: Bitboard,
}

impl Moves {
    pub const WORDS: usize = 19;

    /// Castling, and the moves to some `targets`.
    #[inline(always)]
    pub fn new(board: Board, mover: Color, legal: &Legal, targets: Targets) -> Self {
        let mut ways = Bitboard::EMPTY;
        for (way, targets) in targets.iter().enumerate() {
            ways |= only_if(targets.any(), Bitboard(1 << way));
        }
        let [short, long] = legal.castlings();
        Self {
            targets,
            ways,
            castling_rooks: short | long,
            special_pawns: special_pawns(board, mover),
        }
    }

    /// Every legal move but en passant.
    #[inline(always)]
    pub fn all(board: Board, mover: Color) -> Self {
        let legal = Legal::new(board, mover);
        Self::new(board, mover, &legal, legal.targets(board.side(mover)))
    }
}

/// The pawns that are about to promote, or whose double step would allow en passant.
#[inline(always)]
pub fn special_pawns(board: Board, mover: Color) -> Bitboard {
    let capturers = board.side(!mover).pawns & Bitboard::rank(mover.rank(3));
    let would_pass = attacks::pawns(!mover, capturers).forward(!mover);
    board.side(mover).pawns & (Bitboard::rank(mover.rank(6)) | would_pass)
}

/// Hears of the boards that the moves lead to.
pub trait Sink {
    /// The board after a move.
    fn child(&mut self, board: Board);
    /// The board after a double step, and the capture en passant that answers it.
    fn grandchild(&mut self, board: Board);
}

/// By direction and target: the squares from which a piece could have come.
static ORIGINS: LazyLock<[[Bitboard; 64]; 16]> = LazyLock::new(|| {
    std::array::from_fn(|way| {
        let (back, range) = (DIRECTIONS[way].reversed(), if way < 8 { 7 } else { 1 });
        std::array::from_fn(|to| {
            (0..range).fold(Bitboard::EMPTY, |ray, _| back.step(ray | Square::from_index(to)))
        })
    })
});

/// Tells `sink` of the board after each of the `moves`.
#[inline(always)]
pub fn expand(board: Board, mover: Color, moves: &Moves, sink: &mut impl Sink) {
    let origins = &*ORIGINS;
    for way in moves.ways {
        let way = way.index() % 16;
        for to in moves.targets[way] {
            // The piece that moves is the first one behind its target.
            let from = nearest(origins[way][to.index()] & board.occupied(), to.into());
            if (from & moves.special_pawns).any() {
                play_special(board, mover, square(from), to, sink);
            } else {
                sink.child(board.moved(mover, from, to.into()));
            }
        }
    }
    for rook in moves.castling_rooks {
        sink.child(board.castled(mover, Castling { king: square(board.side(mover).king), rook }));
    }
}

#[inline(always)]
fn play_special(board: Board, mover: Color, from: Square, to: Square, sink: &mut impl Sink) {
    let lifted = board.without(Bitboard::of(from) | to);
    if to.rank() == mover.rank(7) {
        for role in Role::PROMOTIONS {
            sink.child(lifted.with(mover, role, to));
        }
        return;
    }
    let child = lifted.with(mover, Role::Pawn, to);
    sink.child(child);
    if to.rank() == mover.rank(3) {
        let passed = Square::new(to.file(), mover.rank(2));
        for capture in en_passant(child, !mover, passed) {
            sink.grandchild(capture);
        }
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
    let (king, they) = (square(board.side(color).king), board.side(!color));
    let checkers = (attacks::pawn(color, king) & they.pawns)
        | (attacks::knight(king) & they.knights)
        | (attacks::bishop(king, board.occupied()) & they.diagonal)
        | (attacks::rook(king, board.occupied()) & they.straight);
    checkers.any()
}

/// Of some squares that all lie on one side of `target`, the nearest to it.
#[inline(always)]
fn nearest(squares: Bitboard, target: Bitboard) -> Bitboard {
    let highest = Bitboard((1_u64 << 63).wrapping_shr(squares.0.leading_zeros()));
    select_unpredictable(squares > target, lowest(squares), highest)
}

#[inline(always)]
fn lowest(squares: Bitboard) -> Bitboard {
    Bitboard(squares.0 & squares.0.wrapping_neg())
}

/// The lowest square of a set that is not empty.
#[inline(always)]
fn square(squares: Bitboard) -> Square {
    Square::from_index(squares.0.trailing_zeros() as usize)
}

impl From<[Bitboard; Moves::WORDS]> for Moves {
    #[inline(always)]
    fn from([targets @ .., ways, castling_rooks, special_pawns]: [Bitboard; Moves::WORDS]) -> Self {
        Self { targets, ways, castling_rooks, special_pawns }
    }
}

impl From<Moves> for [Bitboard; Moves::WORDS] {
    #[inline(always)]
    fn from(moves: Moves) -> Self {
        let mut words = [Bitboard::EMPTY; Moves::WORDS];
        words[..16].copy_from_slice(&moves.targets);
        words[16..].copy_from_slice(&[moves.ways, moves.castling_rooks, moves.special_pawns]);
        words
    }
}
