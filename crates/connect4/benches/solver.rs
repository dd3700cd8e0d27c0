//! The solver beside the `connect-four-ai` crate, on one thread and without a book.
//!
//! Each file named on the command line has a position on a line, as its columns: the form of Pascal
//! Pons's test sets, whose scores are passed over. Without one, it uses random middle games.

use std::error::Error;
use std::time::{Duration, Instant};

use plyworks_connect4::{ConnectFour, solver};
use plyworks_search::{Game, Goal, Limits, Notation};

const ROUNDS: usize = 3;
/// A set that takes longer than this is not run again.
const LONG: Duration = Duration::from_secs(20);

fn main() -> Result<(), Box<dyn Error>> {
    let mut sets: Vec<(String, Vec<String>)> = Vec::new();
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(&path)?;
        let positions = text.lines().filter_map(|line| line.split_whitespace().next());
        sets.push((path, positions.map(String::from).collect()));
    }
    if sets.is_empty() {
        sets.push(("random positions of 12 stones".into(), (0..100).map(random_moves).collect()));
    }
    for (name, positions) in sets {
        let (mut ours, mut theirs, mut nodes) = (Duration::MAX, Duration::MAX, 0);
        for _ in 0..ROUNDS {
            let started = Instant::now();
            let scores = our_scores(&positions, &mut nodes);
            let between = Instant::now();
            assert_eq!(scores, their_scores(&positions), "the solvers disagree");
            (ours, theirs) = (ours.min(between - started), theirs.min(between.elapsed()));
            if started.elapsed() > LONG {
                break;
            }
        }
        let ratio = theirs.div_duration_f64(ours);
        println!("{name}: {ours:.2?} for {nodes} nodes, against {theirs:.2?}: {ratio:.2}×");
    }
    Ok(())
}

/// As Pons scores: one more than the stones that the winner has left.
fn our_scores(positions: &[String], nodes: &mut u64) -> Vec<i8> {
    let (mut solver, limits) = (solver(&ConnectFour::default(), 256 << 20), Limits::default());
    solver.set_line_length(0);
    *nodes = 0;
    let score = |moves: &String| {
        let mut game = ConnectFour::default();
        for column in moves.split_inclusive(|_| true) {
            game.play(game.read_move(column).expect("the moves are legal"));
        }
        let report = solver.solve(&game, Goal::Fastest, &limits);
        *nodes += report.counts.nodes;
        let stones = (moves.len() as i8 + report.plies.unwrap_or(0) as i8 + 1) / 2;
        report.outcome.expect("there is no limit") as i8 * (22 - stones)
    };
    positions.iter().map(score).collect()
}

fn their_scores(positions: &[String]) -> Vec<i8> {
    let mut solver = connect_four_ai::Solver::empty();
    let read = |moves| connect_four_ai::Position::from_moves(moves).expect("the moves are legal");
    positions.iter().map(|moves| solver.solve(&read(moves))).collect()
}

fn random_moves(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut game, mut moves) = (ConnectFour::default(), String::new());
    while moves.len() < 12 {
        let column = rng.choice(game.moves().collect::<Vec<_>>()).expect("the board has room");
        let undo = game.play(column);
        match game.outcome() {
            None => moves += &column.to_string(),
            Some(_) => game.undo(undo),
        }
    }
    moves
}
