//! Tic-tac-toe against the figures in the books.

use plyworks_search::count::{census_with_symmetry, distinct, perft};
use plyworks_search::textbook::*;
use plyworks_search::trace::{Value, View};
use plyworks_search::{Game, Goal, Limits, Notation, Outcome, Player, Search};
use plyworks_tictactoe::{Lines, PositionError, TicTacToe, WinsFirst};

fn every_position() -> Vec<TicTacToe> {
    let mut all = std::collections::BTreeSet::new();
    let mut waiting = vec![TicTacToe::new()];
    while let Some(game) = waiting.pop() {
        if all.insert(game) && game.outcome().is_none() {
            waiting.extend(game.moves().map(|cell| {
                let mut next = game;
                next.play(cell);
                next
            }));
        }
    }
    all.into_iter().collect()
}

#[test]
fn minimax_and_alpha_beta_visit_the_published_numbers_of_nodes() {
    let search = Search::new(TicTacToe::new());
    let (all, pruned) =
        (search.run(&Minimax).unwrap().counts, search.run(&AlphaBeta).unwrap().counts);
    assert_eq!((all.nodes, all.leaves), (549_946, 255_168));
    assert_eq!((pruned.nodes, pruned.leaves), (18_297, 7_330));
    assert_eq!(search.run(&FailHard).unwrap().counts, pruned);
}

#[test]
fn the_census_has_the_published_counts() {
    let census = census_with_symmetry(&TicTacToe::new(), &Limits::default()).unwrap();
    let tree = census.tree;
    assert_eq!((tree.nodes, tree.games()), (549_946, 255_168));
    assert_eq!((tree.first_wins, tree.second_wins, tree.draws), (131_184, 77_904, 46_080));
    assert_eq!((census.positions, census.positions_up_to_symmetry), (5_478, Some(765)));
}

#[test]
fn paths_and_positions_by_ply_are_the_published_ones() {
    let (game, limits) = (TicTacToe::new(), Limits::default());
    let paths = (0..=9).map(|depth| perft(&game, depth, &limits).unwrap());
    assert!(paths.eq([1, 9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872]));
    let positions = (0..=9).map(|depth| distinct(&game, depth, &limits).unwrap());
    assert!(positions.eq([1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]));
}

#[test]
fn the_two_ply_exercise_comes_out_as_in_the_books() {
    let search = Search::new(TicTacToe::new()).evaluation(Lines::OPEN).merge_mirrors().depth(2);
    let (report, trace) = search.trace(&Minimax, View::default()).unwrap();
    let children = trace.nodes[0].children.iter().map(|&child| &trace.nodes[child]);
    let backed_up: Vec<_> =
        children.map(|child| (child.name.as_str(), child.value.unwrap())).collect();
    assert_eq!(
        backed_up,
        [("a3", Value::Exact(-1.0)), ("b3", Value::Exact(-2.0)), ("b2", Value::Exact(1.0))]
    );
    assert_eq!(report.counts.leaves, 12);
}

#[test]
fn weighted_lines_count_three_for_two_marks_and_one_for_one() {
    // X has two in the top row and one each in a column and a diagonal; O has a column and a row.
    let game = TicTacToe::read("xx./o../...", None).unwrap();
    let report = Search::new(game).evaluation(Lines::WEIGHTED).depth(0).run(&Minimax).unwrap();
    assert_eq!(report.score, Some(1.0 - (3.0 + 1.0 + 1.0)));
}

/// Unlike a tree, a real game has transpositions, which is where a table could go wrong.
#[test]
fn every_exact_algorithm_agrees_with_minimax_on_every_position() {
    for (index, game) in every_position().into_iter().enumerate() {
        let goal = [Goal::Outcome, Goal::Fastest][index % 2];
        let search = Search::new(game).evaluation(Lines::WEIGHTED).hints(WinsFirst).goal(goal);
        let search = search
            .within_bounds(index % 3 == 0)
            .quiescence(index % 5 < 2)
            .depth(index as u32 % 7 + 1);
        let reports = [
            search.run(&Minimax),
            search.run(&AlphaBeta),
            search.run(&FailHard),
            search.run(&Ordered),
            search.run(&Table),
            search.run(&Deepening),
            search.run(&Pvs),
            search.run(&Mtdf),
            search.run(&Sss),
            search.run(&ProofNumber),
        ];
        let results =
            reports.map(|report| report.map(|report| (report.score, report.plies)).unwrap());
        assert_eq!(results, [results[0]; 10], "{game}, case {index}");
    }
}

#[test]
fn an_edge_reply_to_the_centre_loses_in_five_plies() {
    let game = TicTacToe::read(".o./.x./...", None).unwrap();
    let report = Search::new(game).goal(Goal::Fastest).run(&AlphaBeta).unwrap();
    assert_eq!(
        (report.outcome, report.plies, report.score),
        (Some(Outcome::Win), Some(5), Some(1.0))
    );
}

#[test]
fn monte_carlo_finds_the_only_defence() {
    let game = TicTacToe::read("x../.../...", None).unwrap();
    let report = Search::new(game).run(&Mcts::new(20_000, 1)).unwrap();
    assert_eq!(game.move_name(report.line[0]), "b2");
}

#[test]
fn every_position_reads_back_and_undoes_its_moves() {
    for game in every_position() {
        assert_eq!(TicTacToe::read(&game.to_string(), None), Ok(game));
        for cell in game.moves() {
            let mut played = game;
            let undo = played.play(cell);
            assert_eq!(played.mark(cell), Some(game.to_move()));
            played.undo(undo);
            assert_eq!(played, game);
        }
    }
}

#[test]
fn only_the_positions_that_a_game_reaches_are_read() {
    let text = |code: u32| {
        (0..9)
            .map(|digit| b".xo"[(code / 3_u32.pow(digit) % 3) as usize] as char)
            .collect::<String>()
    };
    let readable = (0..3_u32.pow(9)).filter(|&code| TicTacToe::read(&text(code), None).is_ok());
    assert_eq!(readable.count(), 5_478);
    assert!(matches!(
        TicTacToe::read("xo/.../....", None),
        Err(PositionError::Rows(plyworks_grid::GridError::Shape(_)))
    ));
    assert!(TicTacToe::read("o../.../...", Some(Player::First)).is_ok());
}
