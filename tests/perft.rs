//! `perft` and its tools, as a user runs them.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, run, run_with_input, text};

/// After ...d5, White may capture en passant.
const PAWNS: &str = "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1";

fn json_with_input(args: &[&str], input: impl Into<Vec<u8>>, status: i32) -> Value {
    let run = run_with_input(&[args, &["--format", "json"]].concat(), input);
    assert_eq!(run.status, status, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn divide_is_printed_as_stockfish_prints_it() {
    let output = text(&["perft", "3", "--divide"]);
    assert!(output.starts_with("a2a3: 380\na2a4: 420\n"), "{output}");
    assert!(output.ends_with("h2h4: 420\n\nNodes searched: 8902\n"), "{output}");
}

#[test]
fn a_range_has_running_totals() {
    let csv = text(&["perft", "0..3", "--unique", "--format", "csv"]);
    let rows: Vec<_> = csv.lines().map(|line| line.rsplit_once(',').unwrap().0).collect();
    assert_eq!(
        rows,
        ["depth,nodes,total,unique", "0,1,1,1", "1,20,21,20", "2,400,421,400", "3,8902,9323,5362"]
    );
}

#[test]
fn every_board_and_method_gives_the_published_count() {
    for flags in [
        ["--board", "0x88"],
        ["--board", "mailbox"],
        ["--cpu", "portable"],
        ["--without", "forecast"],
        ["--without", "batches"],
    ] {
        let args = [&["perft", "3", "--fen", "kiwipete"], &flags[..]].concat();
        assert_eq!(json(&args)["nodes"], 97_862, "{flags:?}");
    }
    assert_eq!(json(&["perft", "boards", "3"])["rows"][2]["nodes"], 8902);
}

#[test]
fn chess960_writes_castling_as_king_takes_rook() {
    let has_move = |args: &[&str], name| {
        json(&[&["perft", "1", "--divide"], args].concat())["divide"].get(name).is_some()
    };
    assert!(has_move(&["--fen", "kiwipete"], "e1g1"));
    assert!(has_move(&["--fen", "kiwipete", "--chess960"], "e1h1"));
    assert!(has_move(&["--fen", "4k3/8/8/8/8/8/8/1R1K4 w B -"], "d1b1"));
    assert!(has_move(&["--fen", "4k3/8/8/8/8/8/8/1R1K4 w Q -"], "d1b1"));
}

#[test]
fn other_games_are_counted_too() {
    // Nobody can win before the fifth move: 9 * 8 * 7 * 6 paths, to C(9,2) * C(7,2) positions.
    let count = json(&["perft", "4", "--game", "tictactoe", "--unique", "--divide"]);
    assert_eq!([&count["nodes"], &count["unique"], &count["divide"]["b2"]], [3024, 756, 336]);
    assert_refused(&["perft", "2", "--game", "tictactoe", "--stats"], "chess only");
}

#[test]
fn a_count_that_runs_out_of_time_gives_no_nodes() {
    assert_eq!(json_with_status(&["perft", "12", "--time", "1ms"], 3).get("nodes"), None);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    assert_refused(&["perft", "33"], "up to 32 plies");
    assert_refused(&["perft", "1..3", "--divide"], "one depth");
    assert_refused(&["perft", "3", "--shard", "0/4"], "from 1 to N");
    assert_refused(&["perft", "3", "--board", "0x88", "--stats"], "--board bitboard");
    assert_refused(&["perft", "3", "--unique", "--hash", "0"], "1 MiB");
}

#[test]
fn shards_merge_from_one_stream() {
    let shard = |part| text(&["perft", "4", "--shard", part, "--format", "json"]);
    assert_eq!(
        json_with_input(&["perft", "merge", "-"], shard("2/2") + &shard("1/2"), 0)["nodes"],
        197_281
    );
    assert!(run_with_input(&["perft", "merge", "-"], shard("2/2")).stderr.contains("missing: 1"));
}

#[test]
fn a_suite_is_read_in_each_usual_spelling() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K -";
    let spellings = [
        " 0 1 ;D1 15 ;D3 1197",
        "; D1 15; D3 1,197;",
        " D1 15 D3 1197",
        " 0 1,15,66,1197",
        " ;perft 3 = 1197; id \"x\"",
        ";3 1197 # rook",
    ];
    let suite = spellings.map(|counts| format!("{fen}{counts}\r\n")).concat();
    assert_eq!(json_with_input(&["perft", "suite", "-"], suite.clone(), 0)["passed"], 6);

    let wrong = suite.replace("197", "198");
    assert_eq!(json_with_input(&["perft", "suite", "-"], wrong.clone(), 1)["failed"], 6);
    let capped = json_with_input(&["perft", "suite", "-", "--depth", "2"], wrong, 0);
    assert_eq!((&capped["passed"], &capped["skipped"]), (&json!(4), &json!(2)));
    for garbled in [" ;D1", " ;D1 1x5", " ;id \"no counts\""] {
        let run = run_with_input(&["perft", "suite", "-"], format!("\n{fen}{garbled}"));
        assert!(run.status == 2 && run.stderr.contains("-:2: "), "{garbled}: {}", run.stderr);
    }
}

#[test]
fn a_pasted_divide_leads_to_the_next_position_and_then_to_the_moves() {
    let divide = text(&["perft", "2", "--divide", "--fen", PAWNS]).replace("d7d5: 7", "d7d5: 6");
    let step = json_with_input(&["perft", "debug", "2", "--fen", PAWNS, "--paste", "-"], divide, 1);
    assert_eq!((&step["verdict"], &step["path"]), (&json!("deeper"), &json!(["d7d5"])));

    let fen = step["fen"].as_str().unwrap();
    let divide = text(&["perft", "1", "--divide", "--fen", fen]).replace("e5d6", "e1g1");
    let run = run_with_input(&["perft", "debug", "1", "--fen", fen, "--paste", "-"], divide);
    assert!(run.stdout.contains("missing   e5d6 (en passant)"), "{}", run.stdout);
    assert!(run.stdout.contains("extra     e1g1 (castling)"), "{}", run.stdout);
}

/// Debugs a script that prints this program's divide, edited by a `sed` program in which `$1` is
/// the depth, `$2` the FEN and `$3` the moves.
#[cfg(unix)]
fn debug_script(edit: &str, status: i32) -> Value {
    let program = env!("CARGO_BIN_EXE_plyworks");
    let script = format!(
        r#"sh -c '"$0" perft $1 --fen "$2" --moves "$3" --divide | sed "{edit}"' '{program}'"#
    );
    json_with_status(&["perft", "debug", "2", "--fen", PAWNS, "--script", &script], status)
}

#[test]
#[cfg(unix)]
fn each_kind_of_error_in_a_script_is_told_apart() {
    assert_eq!(debug_script("", 0)["verdict"], "correct");
    assert_eq!(debug_script("s/searched: /&1/", 1)["verdict"], "wrong-sum");
    assert_eq!(debug_script("s/d7d5: 7/d7d5: 6/", 1)["verdict"], "vanished");
    assert_eq!(debug_script("s/d7d5: 7/d7d5: 6/; ${3:+/e5d6/d}", 1)["verdict"], "wrong-after-path");
    let found = debug_script("s/d7d5: 7/d7d5: 6/; /e5d6/d", 1);
    assert_eq!((&found["verdict"], &found["missing"]), (&json!("wrong-moves"), &json!(["e5d6"])));
}

#[test]
#[cfg(unix)]
fn a_silent_engine_is_given_up_on() {
    let run = run(&["perft", "debug", "2", "--engine", "sleep 100", "--timeout", "100ms"]);
    assert!(run.status == 2 && run.stderr.contains("did not give `uciok`"), "{}", run.stderr);
}

#[test]
fn the_built_in_suite_needs_no_file() {
    let engine = format!("'{}' uci", env!("CARGO_BIN_EXE_plyworks"));
    assert_eq!(json(&["perft", "suite"])["passed"], 98);
    assert_eq!(json(&["perft", "suite", "--depth", "2", "--engine", &engine])["passed"], 98);
    assert_eq!(json(&["perft", "debug", "--engine", &engine])["positions"], 98);
    assert_refused(&["perft", "debug", "--fen", PAWNS, "--engine", &engine], "needs its depth");
}

#[test]
#[cfg(unix)]
fn without_a_depth_the_debugger_finds_the_rule_that_is_broken() {
    let script = format!(
        r#"sh -c '"$0" perft $1 --fen "$2" --moves "$3" --divide | grep -v "[18]n:"' '{}'"#,
        env!("CARGO_BIN_EXE_plyworks")
    );
    let found = json_with_status(&["perft", "debug", "--script", &script], 1);
    assert!(found["id"].as_str().unwrap().contains("promotion"), "{found}");
    assert_eq!(found["details"][0]["kind"], "promotion");
}

#[test]
#[cfg(unix)]
fn a_crash_is_reported_with_its_position() {
    // It dies whenever its count would list the moves after d7d5.
    let script = r#"sh -c 'case "$1 $3" in "2 "|"1 d7d5") exit 9;; esac; echo a1a1 1' sh"#;
    assert_refused(
        &["perft", "debug", "2", "--fen", PAWNS, "--script", script],
        "at depth 1 of \"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2\" (after d7d5 from",
    );
    let engine = "sh -c 'read line; echo uciok; read line'";
    let run =
        run_with_input(&["perft", "suite", "-", "--engine", engine], format!("{PAWNS} ;D1 6"));
    assert!(run.status == 2 && run.stderr.contains(PAWNS), "{}", run.stderr);
}
