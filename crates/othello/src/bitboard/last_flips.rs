//! How many discs the last move of a game turns over. On a full board, whatever is not the mover's
//! is the opponent's, so eight bits describe a line and a small table has the answer.

use super::{Bitboard, COLUMN_A, RAYS};

/// By the move's place in a line, and by the mover's discs there.
static IN_LINE: [[u8; 256]; 8] = {
    let (mut table, mut at) = ([[0; 256]; 8], 0);
    while at < 8 * 256 {
        let (place, own) = (at / 256, at as u32 % 256);
        let (after, before) = (own >> (place + 1), own & ((1 << place) - 1));
        let forth = if after == 0 { 0 } else { after.trailing_zeros() };
        let back = if before == 0 { 0 } else { place as u32 - 1 - before.ilog2() };
        table[place][own as usize] = (forth + back) as u8;
        at += 1;
    }
    table
};

/// The flips of `own` on `square`, which is the only empty one.
#[inline(always)]
pub fn last_flips(own: Bitboard, square: u32) -> i32 {
    let (column, row) = (square as usize % 8, square as usize / 8 % 8);
    let rays = &RAYS[8 * row + column];
    // A multiplication gathers a line's bits in the top byte.
    let diagonal =
        |line: usize| (own & (rays.forth[line] | rays.back[line])).wrapping_mul(COLUMN_A);
    let upright = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080);
    let flips = |place: usize, line: Bitboard| i32::from(IN_LINE[place][usize::from(line as u8)]);
    flips(column, own >> (8 * row))
        + flips(row, upright >> 56)
        + flips(column, diagonal(2) >> 56)
        + flips(column, diagonal(3) >> 56)
}
