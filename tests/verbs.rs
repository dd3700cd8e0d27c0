//! solve, compare, census, match, play and list, as a user runs them.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, run, run_with_input, text};

fn column(comparison: &Value, field: &str) -> Vec<Value> {
    comparison["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_first_command_shows_the_published_node_counts() {
    let shown = text(&["compare", "tictactoe"]);
    assert!(shown.contains("549,946") && shown.contains("18,297"), "{shown}");
    assert!(!shown.contains('\x1b'));
    assert!(text(&["compare", "tictactoe", "--depth", "2", "--ascii"]).is_ascii());
}

#[test]
fn a_verb_without_a_game_lists_the_games() {
    let verbs = "solve analyze compare trace census play match tournament audit grade check";
    for verb in verbs.split(' ') {
        let run = run(&[verb]);
        let lists = |game| run.stderr.lines().any(|line| line.trim_start().starts_with(game));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{verb}");
        assert!(["tictactoe", "kalah", "graph"].into_iter().all(lists), "{}", run.stderr);
    }
    assert!(!run(&["audit", "tictactoe"]).stderr.contains("kalah"), "only the player is missing");
}

#[test]
fn a_comparison_keeps_the_order_of_its_algorithms_in_every_format() {
    let args = ["compare", "tictactoe", "--algorithms", "pvs,minimax", "--depth", "1..2"];
    let rows = json(&args);
    assert_eq!(column(&rows, "algorithm"), ["pvs", "minimax", "pvs", "minimax"]);
    assert_eq!(column(&rows, "nodes")[3], 1 + 9 + 72);
    let csv = text(&[&args[..], &["--format", "csv"]].concat());
    assert!(csv.starts_with("algorithm,depth,score,best_move,nodes,leaves,"), "{csv}");
    assert!(csv.lines().last().unwrap().starts_with("minimax,2,0,a3,82,72,"), "{csv}");
    assert_eq!(text(&[&args[..], &["--format", "markdown"]].concat()).lines().count(), 2 + 4);
}

#[test]
fn a_comparison_names_each_evaluation_where_they_differ() {
    let shown = text(&["compare", "tictactoe", "--algorithms", "engine,alphabeta"]);
    assert!(shown.contains("engine by weighted-lines, alphabeta by outcome"), "{shown}");
}

#[test]
fn a_row_that_hits_its_limit_says_so_and_the_others_go_on() {
    let args = ["compare", "tictactoe", "--algorithms", "minimax,alphabeta", "--nodes"];
    let rows = json(&[&args[..], &["20000"]].concat());
    assert_eq!(column(&rows, "stopped"), [json!("nodes"), Value::Null]);
    assert_eq!(column(&rows, "score"), [Value::Null, json!(0)]);
    json_with_status(&[&args[..], &["10"]].concat(), 3);
}

#[test]
fn a_best_ordered_uniform_tree_is_shown_beside_its_minimum() {
    let rows = json(&[
        "compare",
        "tree",
        "--random",
        "3,4",
        "--order",
        "best",
        "--algorithms",
        "alphabeta",
    ]);
    assert_eq!(column(&rows, "minimum_leaves"), [9 + 9 - 1]);
    assert_eq!(column(&rows, "leaves"), [9 + 9 - 1]);
}

#[test]
fn exact_algorithms_agree_on_chess_with_and_without_quiescence() {
    for quiescence in ["off", "on"] {
        let rows = json(&[
            "compare",
            "chess",
            "--moves",
            "e4 d5 Nc3 Nf6",
            "--depth",
            "2",
            "--quiescence",
            quiescence,
        ]);
        let scores = column(&rows, "score");
        assert!(
            scores.len() >= 9 && scores.iter().all(|score| score.is_i64() && *score == scores[0]),
            "{rows}"
        );
    }
}

#[test]
fn quiescence_sees_the_recapture_beyond_the_horizon() {
    let args = [
        "compare",
        "chess",
        "--fen",
        "4k3/8/4p3/3p4/8/8/8/3QK3 w",
        "--depth",
        "1",
        "--eval",
        "material",
        "--algorithms",
        "alphabeta",
    ];
    assert_eq!(column(&json(&args), "score"), [975 - 100]);
    assert_eq!(column(&json(&[&args[..], &["--quiescence"]].concat()), "score"), [975 - 200]);
}

#[test]
fn every_exact_algorithm_gives_a_line_that_plays_out_to_the_win() {
    for algorithm in ["minimax", "alphabeta", "table", "deepening", "pvs", "mtdf", "sss", "pns"] {
        let solved = json(&[
            "solve",
            "tictactoe",
            "--moves",
            "b2, b3",
            "--goal",
            "fastest",
            "--algorithm",
            algorithm,
        ]);
        assert_eq!(
            (&solved["outcome"], &solved["score"], &solved["plies"]),
            (&json!("win"), &json!(1), &json!(5))
        );
        let line: Vec<_> =
            solved["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
        let end = json(&["solve", "tictactoe", "--moves", &format!("b2 b3 {}", line.join(" "))]);
        assert_eq!(
            (line.len(), &end["outcome"], &end["line"]),
            (5, &json!("loss"), &json!([])),
            "{algorithm}"
        );
    }
}

#[test]
fn squares_may_be_rows_and_columns_and_o_may_begin() {
    assert_eq!(json(&["solve", "tictactoe", "--moves", "2,2 1,2"])["outcome"], "win");
    assert_eq!(
        json(&["solve", "tictactoe", "--moves", "1,1 0,0", "--origin", "0"])["outcome"],
        "draw"
    );
    assert_eq!(
        json(&[
            "solve",
            "tictactoe",
            "--position",
            "xx./oo./...",
            "--to-move",
            "o",
            "--goal",
            "fastest"
        ])["best_move"],
        "c2"
    );
}

#[test]
fn the_knights_tour_is_solved_by_the_same_search() {
    let solved = json(&["solve", "knight:5x5", "--position", "a1", "--goal", "fastest"]);
    assert_eq!((&solved["outcome"], solved["line"].as_array().unwrap().len()), (&json!("win"), 24));
    assert_eq!(json(&["solve", "knight:4x4"])["outcome"], "loss");
    // OEIS A165134: 5x5 has 1,728 tours, of which 304 start in a given corner.
    assert_eq!(json(&["census", "knight:5x5"])["first_wins"], 304);
}

#[test]
fn a_proof_that_a_limit_cuts_short_is_status_3() {
    for limit in [["--nodes", "100"], ["--depth", "2"], ["--time", "0ms"]] {
        let solved = json_with_status(&[&["solve", "chess"], &limit[..]].concat(), 3);
        assert_eq!((&solved["outcome"], &solved["score"]), (&json!("unknown"), &Value::Null));
    }
    json_with_status(&["census", "chess", "--hash", "1"], 3);
}

#[test]
fn chess_analysis_finds_morphys_queen_sacrifice() {
    let fen = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16";
    let found =
        json(&["analyze", "chess", "--fen", fen, "--depth", "4", "--algorithm", "deepening"]);
    assert_eq!(
        (&found["line"], &found["mate_in_plies"]),
        (&json!(["b3b8", "d7b8", "d1d8"]), &json!(3))
    );
    assert_eq!(json(&["solve", "chess", "--fen", fen])["best_move"], "b3b8");
}

#[test]
fn perfect_play_never_loses_a_match_and_threads_do_not_change_one() {
    let perfect = json(&["match", "tictactoe", "alphabeta", "random", "--games", "60"]);
    assert!(perfect["losses"] == 0 && perfect["elo"].as_f64().unwrap() > 200.0, "{perfect}");
    let sampled = |threads, seed| {
        json(&[
            "match",
            "tictactoe",
            "mcts:playouts=8",
            "random",
            "--games",
            "300",
            "--threads",
            threads,
            "--seed",
            seed,
        ])
    };
    assert_eq!(sampled("1", "5"), sampled("3", "5"));
    assert_ne!(sampled("1", "5"), sampled("1", "6"));
}

#[test]
fn an_evaluation_beats_the_lack_of_one() {
    let tally = json(&[
        "match",
        "tictactoe",
        "minimax:depth=1,eval=open-lines",
        "minimax:depth=1,eval=outcome",
    ]);
    assert!(tally["wins"].as_u64() > tally["losses"].as_u64(), "{tally}");
}

#[test]
fn two_computers_draw_at_tic_tac_toe() {
    let shown = text(&["play", "tictactoe", "--first", "alphabeta", "--second", "pvs"]);
    assert_eq!(shown.matches(" plays ").count(), 9);
    assert!(shown.contains("The game is drawn"), "{shown}");
}

#[test]
fn a_slip_never_ends_a_game_and_undo_takes_back_a_whole_turn() {
    let played =
        run_with_input(&["play", "tictactoe"], &b"b2\nb2\nz9\n\xff\n\nundo\nposition\nundo\n"[..]);
    assert_eq!((played.status, played.stderr.lines().count()), (0, 4), "{}", played.stderr);
    assert!(played.stderr.contains("b2 (row 2, column 2) is taken"));
    assert!(played.stdout.lines().any(|line| line == ".../.../..."));
}

#[test]
fn the_computer_may_move_first_and_punishes_a_mistake() {
    let args = [
        "play",
        "tictactoe",
        "--first",
        "alphabeta",
        "--second",
        "human",
        "--moves",
        "b2",
        "--format",
        "json",
    ];
    let played = run_with_input(&args, "b3\nc3\nc2\nc1\nb1\na1\na2\n");
    let last: Value =
        serde_json::from_str(played.stdout.lines().rfind(|line| line.contains("result")).unwrap())
            .unwrap();
    assert_eq!(last["result"], "first");
}

#[test]
fn the_completions_and_the_man_page_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        let script = text(&["completions", shell]);
        assert!(script.contains("all-moves") && script.contains("mtdf"), "{shell}");
    }
    assert!(text(&["man"]).contains(".SH \"PLYWORKS CHESS MATE\""));
}

#[test]
fn each_pair_that_list_names_runs() {
    for game in json(&["list"])["games"].as_array().unwrap() {
        let name = game["name"].as_str().unwrap();
        // The searches for a path have tests of their own.
        if game["evaluations"].as_array().unwrap().is_empty() {
            continue;
        }
        let position: &[&str] = if name == "tree" { &["--random", "2,3"] } else { &[] };
        // The solver and retrograde have no move without a proof, and maxn needs a tree of tuples.
        for algorithm in game["algorithms"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|&name| name != "solver" && name != "retrograde" && name != "maxn")
        {
            let args = [
                "analyze",
                name,
                "--algorithm",
                algorithm.as_str().unwrap(),
                "--depth",
                "2",
                "--playouts",
                "30",
                "--hash",
                "1",
            ];
            assert!(
                json(&[&args[..], position].concat())["best_move"].is_string(),
                "{name} {algorithm}"
            );
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, cause) in [
        ("solve tictacto", "did you mean `tictactoe`"),
        ("solve mine.py:Mine", "that pip installs"),
        ("solve shogi", "no game `shogi`"),
        ("solve tictactoe:4", "a size"),
        ("solve tictactoe --position xxx/xxx/...", "cannot be O's turn"),
        ("solve tictactoe --position xxx/ooo/...", "winning line"),
        ("solve tictactoe --moves b2,b2", "move 2: b2 (row 2, column 2) is taken"),
        ("solve tictactoe --moves a1,b1,a2,b2,a3,b3", "after the end"),
        ("solve tictactoe --algorithm alfabeta", "did you mean `alphabeta`"),
        ("solve tictactoe --algorithm mcts", "proves nothing"),
        ("solve tictactoe --algorithm expectiminimax", "chance nodes"),
        ("solve tictactoe --eval material", "no tictactoe evaluation `material`"),
        ("solve tictactoe --depth 99999", "from 0 to 1024"),
        ("solve tictactoe --hash 99999999999999", "cannot give"),
        ("solve tictactoe --layers max", "only tree"),
        ("solve knight:0x5", "no squares"),
        ("solve knight:99x99", "limit for the shared search"),
        ("solve knight:5x5 --position f1", "a1 to e5"),
        ("solve chess --fen 8/8/8/8/8/8/8/8", "king"),
        ("solve chess --moves e5", "e5"),
        ("solve chess --symmetry", "no symmetry"),
        ("analyze chess --time soon", "such as 500ms"),
        ("compare tictactoe --depth 4..2", "smaller depth first"),
        ("compare tictactoe --output plot.png", ".svg"),
        ("compare tictactoe --output absent/plot.svg", "cannot write"),
        ("match knight:5x5 random random", "one player"),
        ("match tictactoe human random", "play"),
        ("match tictactoe randon random", "did you mean `random`"),
        ("match tictactoe alphabeta:dept=2 random", "did you mean `depth`"),
        ("match tictactoe alphabeta:eval=none random", "no tictactoe evaluation"),
    ] {
        assert_refused(&args.split(' ').collect::<Vec<_>>(), cause);
    }
    assert_eq!(run(&[]).status, 2);
}

#[test]
fn analysis_gives_a_move_where_a_proof_is_out_of_reach() {
    for limit in [["nim:3,4,5", "--depth", "3"], ["nim:30,40,50,60", "--nodes", "5000"]] {
        let answer = support::json(&[&["analyze"], &limit[..]].concat());
        assert!(answer["best_move"].is_string(), "{answer}");
    }
}

#[test]
fn heaps_are_not_renumbered_in_silence() {
    support::assert_refused(&["solve", "nim", "--moves", "1:2", "--origin", "0"], "counted from 1");
}
