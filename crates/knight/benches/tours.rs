//! Construction beside Warnsdorff's rule, and the counting sweep.

use std::io::sink;

use plyworks_knight::{Answer, Board, Method, Puzzle, Strategy, TieBreak, count, find};
use plyworks_search::Limits;

fn main() {
    divan::main();
}

fn board(size: &str) -> Board {
    Board::new(size.parse().unwrap()).unwrap()
}

#[divan::bench(args = ["1000x1000", "4000x4000"], sample_count = 5)]
fn construct_and_write(size: &str) {
    let report = find(&Puzzle::closed(board(size)), &Strategy::default(), &Limits::default());
    let Answer::Tour(tour) = report.unwrap().answer else { panic!("{size} has a closed tour") };
    tour.write_steps(divan::black_box(&mut sink() as &mut dyn std::io::Write)).unwrap();
}

#[divan::bench(args = ["1000x1000", "4000x4000"], sample_count = 3)]
fn warnsdorff(size: &str) -> u64 {
    let rule = Strategy::new(Method::Warnsdorff, TieBreak::Roth);
    find(&Puzzle::open(board(size)), &rule, &Limits::default()).unwrap().steps
}

#[divan::bench(args = ["6x8", "7x8"], sample_count = 1)]
fn count_closed(size: &str) -> String {
    let mut limits = Limits::default();
    limits.memory = 2 << 30;
    count(&Puzzle::closed(board(size)), &limits).unwrap().unwrap().to_string()
}
