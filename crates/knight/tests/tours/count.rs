//! Counting.

use plyworks_knight::{TieBreak, count, list};
use plyworks_search::Stop;

use super::*;

pub fn tours(puzzle: &Puzzle) -> u128 {
    let mut limits = Limits::default();
    limits.memory = usize::MAX;
    count(puzzle, &limits).unwrap().unwrap().to_u128().unwrap()
}

#[test]
fn counts_match_the_table() {
    for Case { size, closed_tours, open_tours, .. } in cases() {
        assert_eq!(tours(&puzzle(size, true, None)), closed_tours, "{size}");
        if size.width().min(size.height()) < 4 || size.area() <= 28 {
            assert_eq!(tours(&puzzle(size, false, None)), open_tours, "{size}");
        }
    }
}

#[test]
fn listing_finds_as_many_as_the_table() {
    for case in cases().filter(|case| case.size.area() <= 25) {
        let strategy = Strategy::new(Default::default(), TieBreak::Pohl);
        let listed = list(&puzzle(case.size, false, None), &strategy, &Limits::default()).unwrap();
        assert_eq!(listed.count() as u128, case.open_tours, "{}", case.size);
    }
}

/// Elkies and Knuth found that the closed tours of 3×n grow by a factor of 3.11949 a column. A sum
/// that wrapped at 64 or 128 bits would break that at once.
#[test]
fn counts_stay_exact_past_64_and_128_bits() {
    let closed = |length: u32| {
        let count = count(&Puzzle::closed(board(&format!("3x{length}"))), &Limits::default());
        count.unwrap().unwrap().to_string().parse::<f64>().unwrap()
    };
    let counts: Vec<_> = (40..=90).step_by(10).map(closed).collect();
    assert!(counts[0] < 2_f64.powi(64) && counts[5] > 2_f64.powi(128));
    for pair in counts.windows(2) {
        assert!(((pair[1] / pair[0]).powf(0.1) - 3.11949).abs() < 0.001, "{pair:?}");
    }
}

#[test]
fn a_count_gives_up_at_its_memory_limit() {
    let mut limits = Limits::default();
    limits.memory = 4 << 20;
    assert_eq!(count(&Puzzle::closed(board("8x8")), &limits), Ok(Err(Stop::Memory)));
}

#[test]
#[ignore = "takes seconds"]
fn larger_counts_match_the_published_ones() {
    assert_eq!(tours(&Puzzle::open(board("6x6"))), 6_637_920);
    assert_eq!(tours(&Puzzle::open(board("7x6"))), 779_938_932);
    assert_eq!(tours(&Puzzle::closed(board("7x8"))), 34_524_432_316);
}
