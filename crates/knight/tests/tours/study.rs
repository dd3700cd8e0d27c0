//! The evidence on Warnsdorff's rule.

use plyworks_knight::{Comparison, Method, TieBreak, refute, tally_ties};
use plyworks_search::Watch;

use super::*;

#[test]
fn from_every_square_a_walk_obeys_the_rule_and_gets_stuck() {
    let board = board("8x8");
    for start in board.size().squares() {
        let walk = refute(&board, start, &Limits::default()).unwrap().unwrap().unwrap();
        let walk: Vec<_> = walk.squares().collect();
        let exits = |from: Square, visited: usize| {
            let is_jump =
                move |to: &Square| to.column.abs_diff(from.column) * to.row.abs_diff(from.row) == 2;
            let walk = &walk;
            board.size().squares().filter(is_jump).filter(move |to| !walk[..visited].contains(to))
        };
        for visited in 1..walk.len() {
            let choices: Vec<_> = exits(walk[visited - 1], visited).collect();
            let fewest = choices.iter().map(|&to| exits(to, visited).count()).min();
            assert!(choices.contains(&walk[visited]));
            assert_eq!(Some(exits(walk[visited], visited).count()), fewest);
        }
        assert!(walk[0] == start && walk.len() < 64);
        assert_eq!(exits(walk[walk.len() - 1], walk.len()).count(), 0);
    }
}

#[test]
#[ignore = "takes seconds"]
fn the_tree_of_ties_has_the_known_leaves() {
    let tally = tally_ties(&board("8x8"), None, &Limits::default()).unwrap();
    assert_eq!((tally.tours, tally.dead_ends), (7_894_584, 761_520));
}

#[test]
fn random_ties_fail_about_one_time_in_48_on_the_chessboard() {
    let mut comparison = Comparison::new(Puzzle::open(board("8x8")), 64, 0).unwrap();
    comparison.trials = 400;
    let rule = Strategy::new(Method::Warnsdorff, TieBreak::Random);
    let record = comparison.run(&rule, &Watch::new()).unwrap().unwrap();
    // Three standard deviations of 25,600 runs.
    assert!((1.0 - record.success_rate() - 0.0209).abs() < 0.0027, "{record:?}");
}

#[test]
fn only_starts_that_have_a_tour_are_compared() {
    let starts =
        |size, most| Comparison::new(Puzzle::open(board(size)), most, 0).unwrap().starts().len();
    assert_eq!([starts("7x7", 100), starts("7x7", 10), starts("4x4", 100)], [25, 10, 0]);
}
