//! The rules and the solver, against published figures, brute force and another solver.

use std::collections::HashMap;

use fastrand::Rng;
use plyworks_connect4::{ConnectFour, Fours, Threats, solver};
use plyworks_search::engine::{Engine, Request};
use plyworks_search::{Game, Goal, Keyed, Limits, Outcome, count};

fn empty(size: &str) -> ConnectFour {
    ConnectFour::new(size.parse().unwrap()).unwrap()
}

/// A game that is not over and has `empties` squares left, with its columns.
fn random_game(size: &str, empties: u64, rng: &mut Rng) -> (ConnectFour, String) {
    let (mut game, mut columns) = (empty(size), String::new());
    let is_open_after = |mut game: ConnectFour, column| {
        game.play(column);
        game.outcome().is_none()
    };
    for _ in empties..game.size().area() {
        let open: Vec<_> = game.moves().filter(|&column| is_open_after(game, column)).collect();
        let Some(column) = rng.choice(open) else { return random_game(size, empties, rng) };
        game.play(column);
        columns += &column.to_string();
    }
    (game, columns)
}

/// 100 less the plies to the mover's win; the opposite for a loss; 0 for a draw.
fn brute_force(game: ConnectFour, known: &mut HashMap<<ConnectFour as Keyed>::Key, i32>) -> i32 {
    if let Some(value) = game.outcome().map(|outcome| 100 * outcome as i32) {
        return value;
    } else if let Some(&value) = known.get(&game.key()) {
        return value;
    }
    let values = game.moves().map(|column| {
        let mut next = game;
        next.play(column);
        let value = -brute_force(next, known);
        value - value.signum()
    });
    let best = values.max().unwrap();
    known.insert(game.key(), best);
    best
}

/// OEIS A212693.
#[test]
fn the_positions_of_each_ply_are_the_published_ones() {
    for (positions, plies) in [7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186].iter().zip(1..)
    {
        assert_eq!(count::distinct(&empty("7x6"), plies, &Limits::default()), Ok(*positions));
    }
}

/// From John Tromp's table.
#[test]
fn small_boards_have_their_published_values() {
    use Outcome::{Draw, Loss};
    for (size, outcome) in
        [("4x4", Draw), ("5x5", Draw), ("6x5", Draw), ("6x4", Loss), ("8x4", Loss)]
    {
        let game = empty(size);
        let mut solver = solver(&game, 16 << 20);
        solver.set_threads(2);
        assert_eq!(solver.solve(&game, Goal::Outcome, &Limits::default()).outcome, Some(outcome));
    }
}

#[test]
fn distances_and_lines_agree_with_brute_force_on_every_kind_of_board() {
    let mut rng = Rng::with_seed(1);
    for size in ["4x4", "5x4", "4x5", "5x5", "7x5", "7x6", "8x7", "9x7", "12x3", "2x12"] {
        let mut solver = solver(&empty(size), 1 << 16);
        for _ in 0..40 {
            let (mut game, _) = random_game(size, rng.u64(6..15), &mut rng);
            let mut known = HashMap::new();
            let mut value = brute_force(game, &mut known);
            let report = solver.solve(&game, Goal::Fastest, &Limits::default());
            let found = report.outcome.unwrap() as i32 * (100 - report.plies.unwrap_or(0) as i32);
            assert_eq!(found, value, "{game}");
            for column in report.line {
                game.play(column);
                value = -value - value.signum();
                assert_eq!(brute_force(game, &mut known), value, "{game} is off the best line");
            }
            assert!(game.outcome().is_some());
        }
    }
}

#[test]
fn middle_games_agree_with_another_solver() {
    let (mut rng, mut theirs) = (Rng::with_seed(2), connect_four_ai::Solver::empty());
    let mut ours = solver(&empty("7x6"), 16 << 20);
    for threads in (1..=2).cycle().take(150) {
        let (game, columns) = random_game("7x6", rng.u64(18..29), &mut rng);
        ours.set_threads(threads);
        let report = ours.solve(&game, Goal::Fastest, &Limits::default());
        let stones = (columns.len() as u32 + report.plies.unwrap_or(0)).div_ceil(2) as i8;
        let score = theirs.solve(&connect_four_ai::Position::from_moves(&columns).unwrap());
        assert_eq!(report.outcome.unwrap() as i8 * (22 - stones), score, "{columns}");
    }
}

#[test]
fn the_engine_keeps_the_value_of_most_middle_games() {
    let mut rng = Rng::with_seed(3);
    let (mut solver, mut request) = (solver(&empty("7x6"), 16 << 20), Request::default());
    request.limits.nodes = Some(20_000);
    let keeps_value = |_: &u32| {
        let (mut game, _) = random_game("7x6", 26, &mut rng);
        let before = solver.solve(&game, Goal::Outcome, &Limits::default()).outcome;
        let analysis = Engine::new(Fours, Threats, 1 << 20).search(&game, &request, |_| {});
        game.play(analysis.best_move().unwrap());
        solver.solve(&game, Goal::Outcome, &Limits::default()).outcome.map(|after| -after) == before
    };
    assert!((0..60).filter(keeps_value).count() >= 57);
}
