//! The solver on Othello's endings, on one thread and on two, beside one that knows only the rules.
//!
//! Each file named on the command line has a position on a line, as an `.obf` file does. Without
//! one, it uses the endings of random games.

use std::error::Error;
use std::time::{Duration, Instant};

use plyworks_othello::{FewestReplies, Othello, solver};
use plyworks_search::solver::margin::{Plain, Solver};
use plyworks_search::{Game, Limits};

const TABLE_BYTES: usize = 256 << 20;
/// Beyond so many empty squares, the rules alone take too long.
const PLAIN_EMPTIES: u32 = 18;

fn main() -> Result<(), Box<dyn Error>> {
    let (start, mut sets) = (Othello::default(), Vec::new());
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(&path)?;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let games = lines.map(|line| Othello::read_position(start.size(), line, None));
        sets.push((path, games.collect::<Result<Vec<_>, _>>()?));
    }
    if sets.is_empty() {
        sets.push(("random endings".into(), (0..40).map(random_ending).collect()));
    }
    for (name, games) in sets {
        let (margins, alone, nodes) = solve(solver(&start, TABLE_BYTES), 1, &games);
        println!("{name}: {alone:.2?} for {nodes} nodes");
        let compare = |what: &str, solver, threads| {
            let (same, time, _) = solve(solver, threads, &games);
            assert_eq!(same, margins, "the solvers disagree");
            println!("  {what}: {time:.2?}, {:.2}× as fast", alone.div_duration_f64(time));
        };
        compare("two threads", solver(&start, TABLE_BYTES), 2);
        if games.iter().all(|game| game.empties() <= PLAIN_EMPTIES) {
            compare(
                "rules and hints alone",
                Solver::new(Plain::new(FewestReplies), TABLE_BYTES),
                1,
            );
        }
    }
    Ok(())
}

fn solve(
    mut solver: Solver<Othello>,
    threads: usize,
    games: &[Othello],
) -> (Vec<Option<i32>>, Duration, u64) {
    solver.set_threads(threads);
    solver.set_line_length(0);
    let started = Instant::now();
    let reports = Vec::from_iter(games.iter().map(|game| solver.solve(game, &Limits::default())));
    let nodes = reports.iter().map(|report| report.counts.nodes).sum();
    (reports.iter().map(|report| report.margin).collect(), started.elapsed(), nodes)
}

fn random_ending(seed: u64) -> Othello {
    let (mut game, mut random) = (Othello::default(), fastrand::Rng::with_seed(seed));
    while game.empties() > PLAIN_EMPTIES && game.outcome().is_none() {
        game.play(random.choice(game.moves()).expect("the game is not over"));
    }
    game
}
