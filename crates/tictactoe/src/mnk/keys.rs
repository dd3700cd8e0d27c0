//! Zobrist keys: each mark on each square has a random number, and a position the XOR of its marks'.

use plyworks_search::{Game, Player, Symmetric};

use super::point::POINTS;
use super::{Mnk, Point};

/// Part of the key when O is to move.
pub const TURN: u128 = random(2 * POINTS);

static MARKS: [[u128; 2]; POINTS] = {
    let mut table = [[0; 2]; POINTS];
    let mut index = 0;
    while index < POINTS {
        table[index] = [random(2 * index), random(2 * index + 1)];
        index += 1;
    }
    table
};

#[inline]
pub fn of_mark(point: Point, player: Player) -> u128 {
    // Random numbers do not compress, and the table would add 32 kB to the browser's download.
    if cfg!(target_family = "wasm") {
        return random(2 * point.index() + player.index());
    }
    MARKS[point.index()][player.index()]
}

/// Two outputs of SplitMix64.
const fn random(index: usize) -> u128 {
    const fn output(step: usize) -> u128 {
        let mut bits = (step as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits ^ bits >> 31) as u128
    }
    output(2 * index + 1) << 64 | output(2 * index + 2)
}

impl Symmetric for Mnk {
    /// A rectangle has four images. A square has four more, with rows and columns exchanged.
    fn canonical_key(&self) -> u128 {
        let size = self.rules().size();
        let (right, top) = (size.width() as usize - 1, size.height() as usize - 1);
        let mut keys = [if self.to_move() == Player::First { 0 } else { TURN }; 8];
        for player in [Player::First, Player::Second] {
            for point in self.marks(player) {
                let (x, y) = (point.column(), point.row());
                let images = [(x, y), (right - x, y), (x, top - y), (right - x, top - y)];
                for (image, (x, y)) in images.into_iter().enumerate() {
                    keys[image] ^= of_mark(Point::new(x, y), player);
                    keys[image + 4] ^= of_mark(Point::new(y, x), player);
                }
            }
        }
        let images = if right == top { 8 } else { 4 };
        keys[..images].iter().copied().fold(u128::MAX, u128::min)
    }
}
