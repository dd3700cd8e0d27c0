//! Stable discs: those that can never be turned over again.

use crate::bitboard::{Bitboard, COLUMN_A, COLUMN_H, STEPS};
use crate::rules::Rules;

/// Some of the `discs` of one colour that are stable, and in practice most.
///
/// A disc cannot be outflanked along a line that is full, nor where it has the rim or a stable disc
/// of its own colour beside it. It is stable if that holds for all four of its lines.
#[inline(always)]
pub fn stable_discs(rules: &Rules, discs: Bitboard, empties: Bitboard) -> Bitboard {
    let board = rules.board;
    let sides = !(board << 1 & board >> 1) | COLUMN_A | COLUMN_H;
    let ends = !(board << 8 & board >> 8);
    let safe = [
        sides | !in_line_with(empties, STEPS[0], !COLUMN_A, !COLUMN_H),
        ends | !in_line_with(empties, STEPS[1], !0, !0),
        sides | ends | !in_line_with(empties, STEPS[2], !COLUMN_A, !COLUMN_H),
        sides | ends | !in_line_with(empties, STEPS[3], !COLUMN_H, !COLUMN_A),
    ];
    let mut stable = 0;
    loop {
        // A shift that wraps round lands on the rim, which is safe anyway.
        let mut more = discs;
        for line in 0..4 {
            more &= safe[line] | stable << STEPS[line] | stable >> STEPS[line];
        }
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// Spreads a set along its lines. `forth` and `back` are where a step can land without wrapping round.
#[inline(always)]
fn in_line_with(set: Bitboard, step: u32, mut forth: Bitboard, mut back: Bitboard) -> Bitboard {
    let (mut later, mut earlier) = (set, set);
    for stride in [step, 2 * step, 4 * step] {
        (later, forth) = (later | later << stride & forth, forth & forth << stride);
        (earlier, back) = (earlier | earlier >> stride & back, back & back >> stride);
    }
    later | earlier
}

#[cfg(test)]
mod tests {
    use plyworks_search::{Game, Player};

    use super::*;
    use crate::Othello;

    #[test]
    fn a_stable_disc_keeps_its_colour_to_the_end() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(1), 0);
        for size in ["8x8", "6x6", "4x8", "8x6"].repeat(50) {
            let (mut game, mut stable) = (Othello::new(size.parse().unwrap()).unwrap(), 0);
            while game.outcome().is_none() {
                game.play(random.choice(game.moves()).unwrap());
                let black = game.discs_of(Player::First);
                assert_eq!(stable & !black, 0, "{game}");
                stable |= stable_discs(&game.rules, black, game.rules.empties(&game.position));
            }
            found += usize::from(stable == game.discs_of(Player::First));
        }
        assert!(found > 150, "on a full board every disc is stable");
    }
}
