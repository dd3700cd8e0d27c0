//! `solve` with the tuned solver, `chess mate`, and gomoku over its protocol.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, run_with_input, text};

/// Paul Morphy's problem.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

#[test]
fn mnk_games_have_their_published_values() {
    let wins = ["4,4,3", "6,5,4"].map(|rules| (rules, "win"));
    let draws = ["4,4,4", "5,5,4", "8,4,4", "6,6,5", "7,7,5"].map(|rules| (rules, "draw"));
    for (rules, outcome) in wins.into_iter().chain(draws) {
        assert_eq!(json(&["solve", &format!("mnk:{rules}")])["outcome"], outcome, "{rules}");
    }
}

#[test]
fn every_move_has_the_value_that_minimax_gives() {
    for game in ["tictactoe", "mnk:3,4,3"] {
        let values = |algorithm| {
            let flags = ["--all-moves", "--goal", "fastest", "--algorithm", algorithm];
            json(&[&["solve", game, "--moves", "b2 b3 a1"][..], &flags].concat())["all_moves"]
                .take()
        };
        let (solver, minimax) = (values("solver"), values("minimax"));
        let brief = |all: &Value| -> Vec<_> {
            let fields = |one: &Value| ["move", "outcome", "plies"].map(|key| one[key].clone());
            all.as_array().unwrap().iter().map(fields).collect()
        };
        assert_eq!(brief(&solver), brief(&minimax));
    }
}

#[test]
fn the_values_are_drawn_on_the_board() {
    // Against the centre, the corners draw and the edges lose.
    let shown = text(&["solve", "tictactoe", "--moves", "b2", "--all-moves", "--ascii"]);
    assert!(shown.starts_with("3  D | L | D \n"), "{shown}");
    assert!(shown.contains("draw: a3 c3 a1 c1"), "{shown}");
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let lines = "\u{feff}# two wins\r\n4433\r\n\r\n4 4 4 4 4 4 4\r\n1,2,1,2,1,2";
    let args = ["solve", "connect4", "--goal", "fastest", "--batch", "-", "--format", "json"];
    let run = run_with_input(&args, lines);
    let rows: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let column = |key| Value::from_iter(rows.iter().map(|row| row[key].clone()));
    assert_eq!(column("line_number"), json!([2, 4, 5]));
    assert_eq!(column("plies"), json!([3, null, 1]));
    assert_eq!(column("error"), json!([null, "move 7: column 4 is full", null]));
    assert_eq!(run.status, 2);
}

#[test]
fn a_file_of_positions_is_solved_line_by_line() {
    let solve = |game, lines| {
        let run = run_with_input(&["solve", game, "--positions", "-", "--format", "json"], lines);
        let rows: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
        let row = |row: &Value| json!([row["line_number"], row["position"], row["outcome"]]);
        (Value::from_iter(rows.iter().map(row)), run.status)
    };
    // The player to move loses exactly when the heaps xor to zero.
    let nim = json!([[2, "1,2,3", "loss"], [4, "three", null], [5, "1 2 4 8", "win"]]);
    assert_eq!(solve("nim", "\u{feff}% heaps\r\n1,2,3\r\n\r\nthree\r\n1 2 4 8"), (nim, 2));
    assert_eq!(solve("tree", "[[1,2],[3,4]]\n[5,[6,7]]").1, 0, "a game without a start");
    assert_eq!(solve("connect4:99x99", "x\nx"), (json!([]), 2), "a bad size is told once");
    assert_refused(&["solve", "nim", "--positions", "-", "--moves", "1:1"], "cannot be used with");
}

#[test]
fn a_limit_leaves_the_result_unknown() {
    for limit in [["--nodes", "5000"], ["--time", "20ms"], ["--depth", "6"]] {
        let result = json_with_status(&[&["solve", "connect4"][..], &limit].concat(), 3);
        assert_eq!(result["outcome"], "unknown");
    }
    assert_eq!(json(&["solve", "connect4:4x4", "--hash", "0"])["outcome"], "draw");
}

#[test]
fn positions_that_cannot_arise_are_refused() {
    let refused =
        |rows, cause| assert_refused(&["solve", "connect4:4x4", "--position", rows], cause);
    refused("..../x.../..../o...", "a3");
    refused("..../..../..../xxx.", "3 of X");
    refused("xo../xo../xo../xo..", "both");
    assert_refused(&["solve", "connect4", "--moves", "12121212"], "after the end");
    assert_refused(&["solve", "connect4:12x12"], "128");
}

#[test]
fn a_problem_has_its_key_and_its_variations() {
    let solved = json(&["chess", "mate", "2", "--fen", MORPHY]);
    assert_eq!((&solved["moves"], &solved["keys"]), (&json!(2), &json!(["a1a6"])));
    let shown = text(&["chess", "mate", "2", "--fen", MORPHY]);
    assert!(shown.contains("1... bxa6  2. b7#") && shown.contains("2. Rxa7#"), "{shown}");
    assert_eq!(json_with_status(&["chess", "mate", "1", "--fen", MORPHY], 1)["keys"], json!([]));
}

#[test]
fn cooks_show_and_stalemate_is_no_mate() {
    let two_rooks = json(&["chess", "mate", "1", "--fen", "7k/8/6K1/8/8/8/8/RR6 w"]);
    assert_eq!(two_rooks["keys"], json!(["a1a8", "b1b8"]));
    json_with_status(&["chess", "mate", "3", "--fen", "k7/P7/1K6/8/8/8/8/8 w"], 1);
    json_with_status(&["chess", "mate", "9", "--nodes", "1000"], 3);
}

#[test]
fn a_helpmate_that_names_no_side_is_begun_by_black() {
    let solved = json(&["chess", "mate", "h#2", "--fen", "White: Kb2 Rf3 Sc3; Black: Ke1 Rd1"]);
    assert_eq!((&solved["keys"], &solved["lines"][0][0]), (&json!(["d1d3"]), &json!("d1d3")));
    assert_refused(&["chess", "mate", "r#2"], "s#2 for a selfmate");
}

#[test]
fn a_proven_key_is_reported_at_once_and_outlasts_a_limit() {
    let smothered = "r3r2k/pp4pp/8/6N1/2Q5/8/6PP/6K1 w";
    let args = ["chess", "mate", "7", "--fen", smothered, "--nodes", "30000", "--format", "json"];
    let run = support::run(&args);
    assert!(run.stderr.contains("is a proven mate in"), "{}", run.stderr);
    assert!(run.status == 3 && run.stdout.contains(r#""keys":[""#), "{}", run.stdout);
}

#[test]
fn a_match_is_played_over_the_gomocup_protocol() {
    // With no argument, the program knows the protocol from the first line.
    let brain = format!("gomocup:{}", env!("CARGO_BIN_EXE_plyworks"));
    let result = json(&["match", "gomoku", &brain, "random", "--games", "2", "--time", "30ms"]);
    assert_eq!(result["wins"], 2, "{result}");
    let endless = ["--games", "1", "--time", "10ms", "--patience", "18446744073709551615s"];
    json(&[&["match", "gomoku", &brain, "random"][..], &endless].concat());
    assert_refused(&["match", "chess", &brain, "random"], "only mnk and gomoku");
}
