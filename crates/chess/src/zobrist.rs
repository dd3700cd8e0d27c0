//! Zobrist keys: a random number for each fact about a position. A position's key is the exclusive
//! or of the numbers for its facts, so a move updates it with a few operations.

use crate::{Piece, Square};

/// A row for each of the twelve pieces, one for castling rooks and one for en passant squares.
static KEYS: [[u64; 64]; 14] = {
    let mut keys = [[0; 64]; 14];
    let mut i = 0;
    while i < 14 * 64 {
        keys[i / 64][i % 64] = random(i as u64 + 2);
        i += 1;
    }
    keys
};

pub const BLACK_TO_MOVE: u64 = random(1);

#[inline(always)]
pub fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[piece.index()][square.index()]
}

#[inline(always)]
pub fn castling(rook: Square) -> u64 {
    KEYS[12][rook.index()]
}

#[inline(always)]
pub fn en_passant(square: Square) -> u64 {
    KEYS[13][square.index()]
}

/// The `n`th number of the SplitMix64 generator.
const fn random(n: u64) -> u64 {
    let x = n.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
