//! The tuned IDA* on random positions of the 15-puzzle, or on those of a file with one a line.

use std::error::Error;
use std::time::Instant;

use plyworks_search::Limits;
use plyworks_sliding::{Heuristic, Sliding, Tiles};

fn main() -> Result<(), Box<dyn Error>> {
    let target: Tiles = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0".parse()?;
    let puzzles: Vec<Sliding> = match std::env::args().skip(1).find(|word| !word.starts_with("--"))
    {
        Some(path) => {
            let text = std::fs::read_to_string(path)?;
            text.lines().map(|line| line.parse().map(Sliding::new)).collect::<Result<_, _>>()?
        }
        None => (0..100).map(|seed| Sliding::shuffled(target, seed)).collect(),
    };
    let (limits, mut no_search) = (Limits::default(), Limits::default());
    no_search.nodes = Some(0);

    let started = Instant::now();
    puzzles.first().ok_or("there is no position")?.solve(Heuristic::Patterns, &no_search, 1);
    println!("building the databases: {:.2?}", started.elapsed());

    for threads in [1, std::thread::available_parallelism()?.get()] {
        let (started, mut moves, mut nodes) = (Instant::now(), 0, 0);
        for puzzle in &puzzles {
            let report = puzzle.solve(Heuristic::Patterns, &limits, threads);
            moves += report.path.ok_or("a position has no solution")?.cost;
            nodes += report.counts.generated;
        }
        println!("threads {threads}: {moves} moves and {nodes} nodes in {:.2?}", started.elapsed());
    }
    Ok(())
}
