//! Which ends on the frontier belong to the same path.
//!
//! The first of `n` ends has one of `n − 1` partners, the first of the rest one of `n − 3`, and so
//! on. Read as digits, these choices number the pairings without a gap.

use super::pattern::{Slots, each};

/// Two rows of the widest board, the two squares that a step may add, and the hub.
const MAX_ENDS: usize = 2 * super::MAX_BREADTH as usize + 3;

/// In a table: the link would close a cycle that leaves other paths out. It is past the end of
/// any array, so nothing is added for it.
const SHORT_CYCLE: u32 = u32::MAX;

/// For each end, the one at the other end of its path.
type Partners = [u8; MAX_ENDS];

/// How many pairings these ends have.
pub fn pairings(ends: Slots) -> usize {
    /// For each number of paths: 1 · 3 · 5 ⋯.
    const PAIRINGS: [u32; MAX_ENDS / 2 + 1] = {
        let (mut pairings, mut paths) = ([1; _], 1);
        while paths < pairings.len() {
            pairings[paths] = pairings[paths - 1] * (2 * paths as u32 - 1);
            paths += 1;
        }
        pairings
    };
    PAIRINGS[ends.count_ones() as usize / 2] as usize
}

/// Two squares get joined by a path. Each is an end already, whose path then goes on, or becomes one.
///
/// The squares are counted among the ends alone, so one link serves many patterns.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The ends, with the two squares.
    count: u8,
    places: [u8; 2],
    were_ends: [bool; 2],
}

impl Link {
    /// One more than the greatest [`index`](Self::index).
    pub const COUNT: usize = (MAX_ENDS + 1) * MAX_ENDS * MAX_ENDS * 4;

    pub fn new(ends: Slots, pair: Slots) -> Self {
        let squares = [1 << pair.trailing_zeros(), 1 << pair.ilog2()];
        let all = ends | pair;
        Self {
            count: all.count_ones() as u8,
            places: squares.map(|square: Slots| (all & (square - 1)).count_ones() as u8),
            were_ends: squares.map(|square| ends & square != 0),
        }
    }

    pub fn index(self) -> usize {
        let digits = self
            .places
            .iter()
            .fold(self.count.into(), |n, &place| n * MAX_ENDS + usize::from(place));
        self.were_ends.iter().fold(digits, |n, &was_end| n * 2 + usize::from(was_end))
    }

    /// For each pairing before the link, the one after it.
    pub fn table(self) -> Box<[u32]> {
        let [a, b] = self.places.map(usize::from);
        let old: Slots = Slots::from(self.were_ends[0]) << a | Slots::from(self.were_ends[1]) << b;
        let after = ((1 << self.count) - 1) ^ old;
        let before = after ^ (1 << a | 1 << b);
        let linked = |number| {
            let mut partners = pairing_numbered(number, before);
            let (from, to) = (partners[a], partners[b]);
            if usize::from(from) == b && after != 0 {
                return SHORT_CYCLE;
            }
            partners[usize::from(from)] = to;
            partners[usize::from(to)] = from;
            number_of(&partners, after)
        };
        (0..pairings(before) as u32).map(linked).collect()
    }
}

/// A square that is not among `ends` is its own partner: a path of no length.
fn pairing_numbered(mut number: u32, mut ends: Slots) -> Partners {
    let mut partners = std::array::from_fn(|end| end as u8);
    while ends != 0 {
        let first = ends.trailing_zeros();
        ends ^= 1 << first;
        let digit = number % ends.count_ones();
        number /= ends.count_ones();
        let partner = each(ends).nth(digit as usize).map_or(0, Slots::trailing_zeros);
        ends ^= 1 << partner;
        partners[first as usize] = partner as u8;
        partners[partner as usize] = first as u8;
    }
    partners
}

fn number_of(partners: &Partners, mut ends: Slots) -> u32 {
    let (mut number, mut weight) = (0, 1);
    while ends != 0 {
        let first = ends.trailing_zeros();
        ends ^= 1 << first;
        let partner = 1 << partners[first as usize];
        number += weight * (ends & (partner - 1)).count_ones();
        weight *= ends.count_ones();
        ends ^= partner;
    }
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pairings_of_eight_ends_are_numbered_without_a_gap() {
        let ends = 0b11_0111_0111;
        assert_eq!(pairings(ends), 105);
        for number in 0..105 {
            assert_eq!(number_of(&pairing_numbered(number, ends), ends), number);
        }
    }
}
