//! The solver against Bouton's theorems.

use itertools::iproduct;
use plyworks_nim::{Nim, NimError, solver};
use plyworks_search::{Goal, Limits, Notation, Outcome};

#[test]
fn normal_misere_and_limited_nim_are_won_as_the_theorems_say() {
    let mut solver = solver(1 << 20);
    let mut wins = |text: String| {
        let report = solver.solve(&text.parse().unwrap(), Goal::Outcome, &Limits::default());
        report.outcome.unwrap() == Outcome::Win
    };
    for (a, b, c) in iproduct!(0..7, 0..7, 0..7) {
        let is_unbalanced = a ^ b ^ c != 0;
        assert_eq!(wins(format!("{a},{b},{c}")), is_unbalanced);
        assert_eq!(wins(format!("{a},{b},{c},misere")), is_unbalanced == (a.max(b).max(c) > 1));
        assert_eq!(wins(format!("{a},{b},{c},take=2")), (a % 3) ^ (b % 3) ^ (c % 3) != 0);
    }
}

/// There are 11 × 16 × 21 sets of heaps, each with two sides to move and at most 45 moves.
#[test]
fn heaps_that_come_up_at_different_plies_are_solved_once() {
    let nim: Nim = "10,15,20".parse().unwrap();
    let report = solver(16 << 20).solve(&nim, Goal::Outcome, &Limits::default());
    assert_eq!(nim.move_name(*report.best_move().unwrap()), "3:15");
    assert!(report.counts.nodes < 11 * 16 * 21 * 2 * 45 / 2, "{}", report.counts.nodes);
}

#[test]
fn what_is_not_nim_is_refused() {
    for text in ["", "1,1,1,1,1,1,1,1,1,1,1", "255,255,255,255,255"] {
        assert_eq!(text.parse::<Nim>(), Err(NimError::Size), "{text}");
    }
    for text in ["3,256", "3,-1", "3,take=0", "3,miser"] {
        assert!(matches!(text.parse::<Nim>(), Err(NimError::Word(_))), "{text}");
    }
    let nim: Nim = "3,0,5,take=4".parse().unwrap();
    for text in ["0:1", "4:1", "1:4", "2:1", "3:5", "1:0", "1", "1:1:1", "257:1"] {
        assert!(nim.read_move(text).is_err(), "{text}");
    }
}
