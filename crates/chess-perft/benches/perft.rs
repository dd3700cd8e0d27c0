//! Perft beside cozy-chess: one thread and no table, by every method that this processor can run.
//!
//! The runs take turns and the best of each counts, so that a machine whose speed drifts treats all
//! alike. cozy-chess cannot choose instructions at run time, so give it the compiler's help:
//!
//!     RUSTFLAGS="-C target-cpu=native" cargo bench -p plyworks-chess-perft
//!
//! That also compiles every method for this processor. To see each as users get it, leave it out.

use std::time::Instant;

use plyworks_chess::Position;
use plyworks_chess_perft::{Job, Settings};
use plyworks_search::Cpu;

const ROUNDS: usize = 5;

/// Names, FENs, depths and the published counts.
const CASES: [(&str, &str, u32, u128); 3] = [
    ("start", Position::NAMED[0].1, 6, 119_060_324),
    ("kiwipete", Position::NAMED[1].1, 5, 193_690_690),
    (
        "middle",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        5,
        164_075_551,
    ),
];

type Counter = Box<dyn Fn(&str, u32) -> u128>;

fn main() {
    let counters = counters();
    let mut best = vec![[f64::INFINITY; CASES.len()]; counters.len()];
    for _ in 0..ROUNDS {
        for ((_, count), best) in counters.iter().zip(&mut best) {
            for ((_, fen, depth, nodes), best) in CASES.into_iter().zip(best) {
                let start = Instant::now();
                assert_eq!(count(fen, depth), nodes);
                *best = best.min(start.elapsed().as_secs_f64());
            }
        }
    }

    let names = CASES.map(|(name, ..)| format!("{name:>10}")).concat();
    println!("{:28}{names}  times cozy-chess", "million nodes a second");
    for ((name, _), seconds) in counters.iter().zip(&best) {
        let rates = CASES
            .iter()
            .zip(seconds)
            .map(|(case, time)| format!("{:10.0}", case.3 as f64 / time / 1e6));
        let ratios: f64 = best[0].iter().zip(seconds).map(|(theirs, ours)| theirs / ours).product();
        println!("{name:28}{}{:18.2}", rates.collect::<String>(), ratios.cbrt());
    }
}

fn counters() -> Vec<(String, Counter)> {
    let peer: Counter = Box::new(|fen, depth| cozy_chess(&fen.parse().unwrap(), depth).into());
    let mut counters = vec![("cozy-chess".to_owned(), peer)];
    for cpu in Cpu::available() {
        for (name, batches, forecast) in
            [("bulk", false, false), ("batches", true, false), ("forecast", true, true)]
        {
            let mut settings = Settings::default();
            settings.memory = 0;
            settings.method.cpu = cpu;
            settings.method.batches = batches;
            settings.method.forecast = forecast;
            let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
            let count = move |fen: &str, depth| {
                one_thread
                    .install(|| Job::new(fen.parse().unwrap(), depth).run(&settings).unwrap().nodes)
            };
            counters.push((format!("{cpu}, {name}"), Box::new(count)));
        }
    }
    counters
}

/// With the last ply counted in bulk.
fn cozy_chess(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_chess(&next, depth - 1);
            }
            false
        });
    }
    nodes
}
