//! Whether a side can mate by any series of legal moves, with the other's help if need be. Unless
//! it can, it does not win when the other resigns or runs out of time (FIDE's Laws, 5.1.2 and 6.9).

use std::collections::{HashMap, VecDeque};

use plyworks_chess::{Bitboard, Color, DRAWN_CLOCK, Position, Role};

/// Where play can reach more positions than this, a mate is taken to be among them. It is enough
/// for two kings and two bishops behind a wall of pawns.
const MOST_POSITIONS: usize = 400_000;

/// Walks through the positions that can arise, nearest first. That sees what a count of the pieces
/// cannot: a wall that nothing can pass, or a capture that is forced.
pub fn can_mate(start: &Position, winner: Color) -> bool {
    let mut lowest_clocks = HashMap::from([(start.key(), start.halfmove_clock())]);
    let mut frontier = VecDeque::from([(start.packed(), start.halfmove_clock())]);
    while let Some((packed, clock)) = frontier.pop_front() {
        let position = packed.unpack();
        if lowest_clocks.len() > MOST_POSITIONS
            || (position.turn() != winner && position.is_checkmate())
        {
            return true;
        } else if clock >= DRAWN_CLOCK || !has_mating_material(&position, winner) {
            continue;
        }
        for next in position.legal_moves().into_iter().map(|mv| position.after(mv)) {
            let clock = if next.halfmove_clock() == 0 { 0 } else { clock + 1 };
            let lowest = lowest_clocks.entry(next.key()).or_insert(u32::MAX);
            if clock < *lowest {
                *lowest = clock;
                frontier.push_back((next.packed(), clock));
            }
        }
    }
    false
}

/// A lone minor piece mates only a king that its own men hem in, and that they cannot then rescue.
fn has_mating_material(position: &Position, winner: Color) -> bool {
    let [pawns, knights, bishops, _, queens, kings] = Role::ALL.map(|role| position.by_role(role));
    let [ours, theirs] = [winner, !winner].map(|color| position.by_color(color) & !kings);
    if ours.is_empty() {
        false
    } else if !ours.several() && (ours & knights).any() {
        (theirs & !queens).any()
    } else if (ours & !bishops).is_empty() {
        let has_both_shades = (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any();
        has_both_shades || (pawns | knights).any()
    } else {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_can_mate_only_with_the_pieces_and_the_room() {
        for (fen, expected) in [
            ("4k3/7q/8/8/8/8/8/4K3 b", false),
            ("4k3/7r/8/8/8/8/8/2B1K3 b", false),
            ("4k3/7q/8/8/8/8/8/2N1K3 b", false),
            ("4kb2/7r/8/8/8/8/8/2B1K3 b", false),
            // Black's own piece shuts its king in.
            ("kr6/8/1K2N3/8/8/8/8/8 w", true),
            ("kb6/8/1K6/8/8/8/4B3/8 w", true),
            ("kn6/8/1K6/8/8/8/4B3/8 w", true),
            // Black has to take the queen.
            ("7k/6Q1/8/8/8/8/p7/4K3 b", false),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b", false),
            // The game is drawn before White can move.
            ("k7/8/1K6/8/8/8/8/7R b - - 149 90", false),
            ("k7/8/1K6/8/8/8/8/7R b - - 148 90", true),
        ] {
            assert_eq!(can_mate(&fen.parse().unwrap(), Color::White), expected, "{fen}");
        }
    }
}
