//! Perft from the start, beside the plain implementation of the tests.

#[path = "../tests/plain/mod.rs"]
#[allow(dead_code)]
mod plain;

use std::time::Instant;

use plain::Plain;
use plyworks_checkers::Checkers;
use plyworks_search::{Limits, count};

const PLAIN_DEPTH: u32 = 8;
const DEPTH: u32 = 12;

fn main() {
    let own = |depth| {
        count::perft(&Checkers::default(), depth, &Limits::default()).expect("there is no limit")
    };
    let plain = rate("plain", PLAIN_DEPTH, |depth| plain_perft(&Plain::start(), depth));
    let bitboards = rate("bitboards", PLAIN_DEPTH, own);
    rate("bitboards", DEPTH, own);
    println!("{:.0}× as fast as plain", bitboards / plain);
}

/// Paths a second.
fn rate(name: &str, depth: u32, perft: impl Fn(u32) -> u64) -> f64 {
    let started = Instant::now();
    let (paths, time) = (perft(depth), started.elapsed());
    println!("{name}, depth {depth}: {paths} in {time:.2?}");
    paths as f64 / time.as_secs_f64()
}

fn plain_perft(position: &Plain, depth: u32) -> u64 {
    match depth {
        1 => position.moves().len() as u64,
        _ => position.moves().iter().map(|(_, next)| plain_perft(next, depth - 1)).sum(),
    }
}
