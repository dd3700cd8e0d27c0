//! The squares that a piece attacks, from tables that the compiler works out.
//!
//! Sliders use "kindergarten" bitboards. One multiplication gathers the occupied squares of a line
//! into a number below 64, which indexes the attacks along that line. The tables take 8 KiB, so
//! they stay in the fastest cache, and no special instruction is needed.

use crate::{Bitboard, Color, Piece, Role, Square};

/// The squares attacked by a pawn of `color`.
#[inline(always)]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    pawns(color, Bitboard::of(from))
}

/// The squares attacked by any of `color`'s `pawns`.
#[inline(always)]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns.east() | pawns.west()).forward(color)
}

/// The squares attacked by a knight.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

/// The squares attacked by a king.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

/// The squares attacked by a bishop, up to and including the first occupied one each way.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    across_files(from, rising, occupied) | across_files(from, falling, occupied)
}

/// The squares attacked by a rook, up to and including the first occupied one each way.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    across_files(from, Bitboard::rank(from.rank()), occupied) | along_file(from, occupied)
}

/// The squares attacked by a queen, up to and including the first occupied one each way.
#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// The squares attacked by any piece.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// The rank, file or diagonal through two different squares, or nothing if they share none.
#[inline(always)]
pub fn line(a: Square, b: Square) -> Bitboard {
    LINES[a.index()][b.index()]
}

/// The squares strictly between two on a line, or nothing if they share no line.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = line(a, b).0 & ((u64::MAX << a.index()) ^ (u64::MAX << b.index()));
    // The span begins with the lower of the two squares.
    Bitboard(span & span.wrapping_sub(1))
}

/// Attacks along a line that has at most one square on each file.
#[inline(always)]
fn across_files(from: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
    ACROSS_FILES[from.file() as usize][gather_files((occupied & line).0)] & line
}

#[inline(always)]
fn along_file(from: Square, occupied: Bitboard) -> Bitboard {
    let on_a_file = (occupied.0 >> from.file()) & Bitboard::file(0).0;
    Bitboard(ALONG_A_FILE[from.rank() as usize][gather_ranks(on_a_file)].0 << from.file())
}

/// A bit for each of the files b to g. A piece at the end of a line blocks nothing.
#[inline(always)]
const fn gather_files(squares: u64) -> usize {
    (squares.wrapping_mul(Bitboard::file(1).0) >> 58) as usize
}

/// A bit for each of the squares a2 to a7.
#[inline(always)]
const fn gather_ranks(squares: u64) -> usize {
    const C7_TO_H2: u64 = 0x0004_0810_2040_8000;
    (squares.wrapping_mul(C7_TO_H2) >> 58) as usize
}

/// `std::array::from_fn`, for constants.
macro_rules! table {
    ($length:expr, $blank:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$blank; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// So many files to the right and ranks up.
type Step = (i8, i8);

const NONE: Bitboard = Bitboard::EMPTY;
const AXES: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

static KNIGHT: [Bitboard; 64] =
    table!(64, NONE, |from| leaps(from, [(1, 2), (2, 1), (2, -1), (1, -2)]));

static KING: [Bitboard; 64] = table!(64, NONE, |from| leaps(from, AXES));

static DIAGONALS: [[Bitboard; 2]; 64] =
    table!(64, [NONE; 2], |from| [slide(from, (1, 1), 0), slide(from, (1, -1), 0)]);

static LINES: [[Bitboard; 64]; 64] =
    table!(64, [NONE; 64], |a| table!(64, NONE, |b| line_through(a, b)));

/// By file and blockers: the attacks along the first rank, copied to every rank.
static ACROSS_FILES: [[Bitboard; 64]; 8] = table!(8, [NONE; 64], |file| {
    table!(64, NONE, |inner| {
        Bitboard(slide(file, (1, 0), (inner as u64) << 1).0 * Bitboard::file(0).0)
    })
});

/// By rank and blockers: the attacks along the a-file.
static ALONG_A_FILE: [[Bitboard; 64]; 8] = table!(8, [NONE; 64], |rank| {
    let mut attacks = [NONE; 64];
    let inner = Bitboard::file(0).0 & !Bitboard::rank(0).0 & !Bitboard::rank(7).0;
    let mut blockers = inner;
    loop {
        attacks[gather_ranks(blockers)] = slide(rank * 8, (0, 1), blockers);
        if blockers == 0 {
            break attacks;
        }
        blockers = (blockers - 1) & inner;
    }
});

/// The squares reached by repeating a step, forwards or backwards, until something is in the way.
const fn slide(from: usize, (files, ranks): Step, occupied: u64) -> Bitboard {
    Bitboard(ray(from, (files, ranks), occupied) | ray(from, (-files, -ranks), occupied))
}

const fn ray(from: usize, step: Step, occupied: u64) -> u64 {
    let Some(next) = Square::from_index(from).offset(step.0, step.1) else { return 0 };
    let beyond = !Bitboard(occupied).contains(next);
    Bitboard::of(next).0 | if beyond { ray(next.index(), step, occupied) } else { 0 }
}

/// A leap is a slide on a full board.
const fn leaps(from: usize, steps: [Step; 4]) -> Bitboard {
    let [a, b, c, d] = table!(4, 0, |i| slide(from, steps[i], u64::MAX).0);
    Bitboard(a | b | c | d)
}

const fn line_through(a: usize, b: usize) -> Bitboard {
    let (files, ranks) = ((b % 8) as i8 - (a % 8) as i8, (b / 8) as i8 - (a / 8) as i8);
    if a == b || (files != 0 && ranks != 0 && files.abs() != ranks.abs()) {
        return NONE;
    }
    Bitboard(slide(a, (files.signum(), ranks.signum()), 0).0 | 1 << a)
}
