//! The gomoku engine, and the protocol that it speaks.

use fastrand::Rng;
use plyworks_search::engine::{Engine, Guide, Request, plies_to_end};
use plyworks_search::{Evaluation, Game, Goal, Limits, Notation, Outcome};
use plyworks_tictactoe::gomoku::{PatternBoard, Patterns, Threats, serve_gomocup};
use plyworks_tictactoe::mnk::{Mnk, Rules, solver};

/// Each position of some random games.
fn positions(rules: Rules, games: u64) -> impl Iterator<Item = (Mnk, PatternBoard)> {
    (0..games).flat_map(move |seed| {
        let (mut rng, mut board) = (Rng::with_seed(seed), PatternBoard::from(&Mnk::new(rules)));
        std::iter::from_fn(move || {
            let moves: Vec<_> = board.game().moves().collect();
            // A move that is taken back must leave no trace.
            board.play(*rng.choice(&moves)?);
            board.undo(());
            board.play(*rng.choice(&moves)?);
            board.outcome().is_none().then(|| (board.game().clone(), board.clone()))
        })
    })
}

#[test]
fn the_running_evaluation_is_the_one_from_scratch() {
    for rules in [Rules::GOMOKU, Rules::GOMOKU.with_exact(true), "7,5,4".parse().unwrap()] {
        for (game, board) in positions(rules, 6) {
            assert_eq!(Patterns.estimate(&board), Patterns.estimate(&game), "{game}");
        }
    }
}

#[test]
fn what_the_guide_foresees_the_solver_proves() {
    let mut foreseen = 0;
    for rules in ["4,4,3", "6,5,4", "9,9,5"].map(|text| text.parse().unwrap()) {
        let mut solver = solver(rules, 1 << 20);
        for (game, board) in positions(rules, 40) {
            let Some((outcome, plies)) = Threats.foresee(&board) else { continue };
            let winner = if outcome == Outcome::Win { game.to_move() } else { !game.to_move() };
            let proven = solver.shortest_win(&game, winner, plies as u32, &Limits::default());
            assert_eq!(proven.plies, Ok(Some(plies as u32)), "{game}");
            foreseen += 1;
        }
    }
    assert!(foreseen > 500);
}

#[test]
fn the_engine_finds_a_long_win_by_fours_and_threes() {
    let mut game = Mnk::new(Rules::GOMOKU);
    for name in ["h8", "a1", "i9", "o1", "j8", "a15"] {
        game.play(game.read_move(name).unwrap());
    }
    let mut request = Request::default();
    request.limits.nodes = Some(50_000);
    let mut engine = Engine::new(Patterns, Threats, 1 << 20);
    let analysis = engine.search(&PatternBoard::from(&game), &request, |_| {});
    assert!(plies_to_end(analysis.score).is_some_and(|plies| plies > 5));

    game.play(analysis.best_move().unwrap());
    let proof = solver(game.rules(), 16 << 20).solve(&game, Goal::Outcome, &Limits::default());
    assert_eq!(proof.outcome, Some(Outcome::Loss));
}

fn answers(input: &str) -> Vec<String> {
    let mut output = Vec::new();
    serve_gomocup(format!("INFO timeout_turn 50\n{input}").as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let own = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n";
    let other = "0,9,2\n1,9,2\n2,9,2\n3,9,2\n19,19,2\n";
    let reply = |rule| answers(&format!("START 20\nINFO rule {rule}\nBOARD\n{own}{other}DONE\n"));
    assert_eq!(reply(0), ["OK", "3,0"]);
    assert_eq!(reply(1), ["OK", "4,9"]);
}

#[test]
fn the_brain_refuses_with_the_cause_and_goes_on() {
    let input = "BEGIN\nSTART 4\nstart 15\r\n\nINFO rule 4\nBEGIN\nINFO rule 0\nTURN 15,0\nPLAY 7,7\n\
                 TURN 7,7\nTAKEBACK 7,7\nTAKEBACK 7,7\nBOARD\n1,1,3\nDONE\nTURN x\nYXSTOP\nEND\nBEGIN";
    let expected = [
        "ERROR START comes first",
        "ERROR a side has 5 to",
        "OK",
        "ERROR rule 4 is renju",
        "ERROR 15,0 is off the board",
        "7,7",
        "ERROR 7,7 is taken",
        "OK",
        "ERROR 7,7 is empty",
        "ERROR a stone is",
        "ERROR the command takes X,Y",
        "UNKNOWN",
    ];
    let answers = answers(input);
    assert_eq!(answers.len(), expected.len(), "{answers:?}");
    for (answer, start) in answers.iter().zip(expected) {
        assert!(answer.starts_with(start), "{answer}");
    }
}

#[test]
fn the_brain_moves_with_no_time_and_no_memory() {
    let limits = "INFO timeout_turn 0\nINFO max_memory 1\nINFO time_left -5";
    let answers = answers(&format!("RECTSTART 9,6\n{limits}\nTURN 8,5"));
    let (x, y) = answers[1].split_once(',').unwrap();
    assert!(x.parse::<u32>().unwrap() < 9 && y.parse::<u32>().unwrap() < 6);
}
