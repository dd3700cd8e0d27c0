//! The solver with Kalah's own knowledge, beside the same solver with only the rules and the hints.
//!
//! Each argument is a size with empty capture, such as `6,4`. The plain solver gives up after a minute.

use std::time::Duration;

use plyworks_kalah::{Capture, Kalah, Tactics, solver};
use plyworks_search::Limits;
use plyworks_search::solver::margin::{Plain, Solver};

const TABLE_BYTES: usize = 256 << 20;

fn main() {
    let mut sizes = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    if sizes.is_empty() {
        sizes = ["4,3", "6,2", "5,3"].map(String::from).into();
    }
    for size in sizes {
        let numbers = size
            .split_once(',')
            .and_then(|(pits, seeds)| pits.parse().ok().zip(seeds.parse().ok()));
        let (pits, seeds) = numbers.expect("a size is PITS,SEEDS");
        let game = Kalah::new(pits, seeds, Capture::Always).expect("the size is within the limits");
        let mut limits = Limits::default();
        let own = solver(TABLE_BYTES).solve(&game, &limits);
        limits.time = Some(Duration::from_secs(60));
        let plain = Solver::new(Plain::new(Tactics), TABLE_BYTES).solve(&game, &limits);
        assert!(plain.margin.is_none() || plain.margin == own.margin, "the solvers disagree");

        let (margin, nodes) = (own.margin.expect("there is no limit"), own.counts.nodes);
        let over = if plain.margin.is_none() { "over " } else { "" };
        let ratio = plain.time.div_duration_f64(own.time);
        println!(
            "{size}: {margin:+} in {:.2?} and {nodes} nodes, {over}{ratio:.0}× as fast as plain",
            own.time
        );
    }
}
