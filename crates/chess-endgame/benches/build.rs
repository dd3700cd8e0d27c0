//! Builds endings from nothing, on one thread and on two, and gives the best of three rounds.
//!
//! `cargo bench -p plyworks-chess-endgame -- KQKR KPKP` names the endings. With `--into FOLDER` each is
//! built once, on two threads, and kept in that folder.

use std::time::{Duration, Instant};

use plyworks_cache::Cache;
use plyworks_chess_endgame::{Ending, Tablebase};
use plyworks_search::Limits;

fn main() {
    let mut words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let into = words.iter().position(|word| word == "--into");
    let folder = into.and_then(|place| words.drain(place..place + 2).next_back());
    if words.is_empty() {
        words = ["KQKR", "KBNK", "KRKP"].map(String::from).into();
    }
    for word in words {
        let ending = word.parse().unwrap_or_else(|error| panic!("{word}: {error}"));
        match &folder {
            Some(folder) => keep(ending, Cache::in_folder(folder)),
            None => compare_threads(ending),
        }
    }
}

fn compare_threads(ending: Ending) {
    let mut best = [Duration::MAX; 2];
    for threads in [1, 2].repeat(3) {
        let started = Instant::now();
        Tablebase::default().summary(ending, &Limits::default(), threads).expect("it has no limit");
        best[threads - 1] = best[threads - 1].min(started.elapsed());
    }
    let ([one, two], ratio) = (best, best[0].div_duration_f64(best[1]));
    println!("{ending:6} one thread {one:.2?}, two {two:.2?}: {ratio:.2} times as fast");
}

fn keep(ending: Ending, cache: Cache) {
    let started = Instant::now();
    let summary = Tablebase::new(cache).summary(ending, &Limits::default(), 2);
    let [white, black] = summary.expect("it has no limit").map(|side| side.longest_mate_in_moves());
    println!("{ending:6} longest mates {white} and {black}, {:.2?}", started.elapsed());
}
