//! Retrograde analysis and the endgame tables, through the program.

mod support;

use std::path::Path;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, run_with_input, text};

/// White mates in 14.
const ROOK: &str = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
/// Black's king stands in front of the pawn.
const PAWN: &str = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1";

fn with_cache(folder: &Path, args: &[&str], input: &str) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_plyworks"));
    let homes = ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, folder));
    let output = command.args(args).envs(homes).write_stdin(input).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn retrograde_agrees_with_the_forward_solver_on_every_move() {
    for game in ["tictactoe", "nim:2,5,7,misere", "othello:4x4", "kalah:3,2"] {
        let values = |algorithm| {
            let args =
                ["solve", game, "--goal", "fastest", "--all-moves", "--algorithm", algorithm];
            let answer = json(&args);
            [&answer["outcome"], &answer["plies"], &answer["all_moves"]].map(Value::clone)
        };
        assert_eq!(values("retrograde"), values("solver"), "{game}");
    }
}

#[test]
fn retrograde_says_what_it_cannot_do() {
    let solve = ["solve", "connect4", "--algorithm", "retrograde"];
    assert_eq!(json_with_status(&[&solve[..], &["--hash", "1"]].concat(), 3)["stopped"], "memory");
    assert_refused(&[&solve[..], &["--depth", "3"]].concat(), "takes no depth");
    assert_refused(&["trace", "tictactoe", "--algorithm", "retrograde"], "cannot be traced");
    assert_refused(&["census", "tree", "--position", "[1,2]", "--values"], "wins and losses");
    assert_refused(&["chess", "endgame", "KRPKR", "--memory", "256"], "--memory allows 256");
}

#[test]
fn the_census_of_tictactoe_has_the_published_wins() {
    let census = json(&["census", "tictactoe", "--values"]);
    assert_eq!(census["positions"], 5478);
    // X has won in 626 final positions, and O in 316.
    let over = json!({ "outcome": "loss", "plies": 0, "positions": 626 + 316 });
    assert_eq!(census["values"].as_array().unwrap().last(), Some(&over));
}

#[test]
fn solve_and_analyze_are_exact_with_few_men() {
    assert_eq!(json(&["solve", "chess", "--fen", PAWN])["outcome"], "draw");
    assert_eq!(json(&["analyze", "chess", "--fen", PAWN])["score"], 0);
    let lines = &json(&["analyze", "chess", "--fen", ROOK, "--lines", "3"])["lines"];
    assert_eq!([0, 1, 2].map(|line| &lines[line]["mate_in_plies"]), [27, 27, 29]);
    assert_eq!(
        json(&["chess", "endgame", "KKP"])["longest_mate"],
        json!({ "white": 0, "black": 28 })
    );
}

#[test]
fn no_win_that_the_fifty_move_rule_spoils_goes_without_saying_so() {
    let fen = ROOK.replace(" 0 1", " 72 90");
    let answer = json(&["solve", "chess", "--fen", &fen, "--all-moves"]);
    assert_eq!(answer["caveat"], Value::Null);
    for value in answer["all_moves"].as_array().unwrap() {
        assert_eq!(value["caveat"].is_string(), value["plies"].as_u64() > Some(28), "{value}");
    }
    let fen = ROOK.replace(" 0 1", " 80 90");
    for verb in ["solve", "analyze"] {
        assert!(text(&[verb, "chess", "--fen", &fen]).contains("fifty-move rule makes it a draw"));
    }
    let hint = run_with_input(&["play", "chess", "--fen", &fen], "hint\n").stdout;
    assert!(hint.contains("14 moves") && hint.contains("makes it a draw"), "{hint}");
}

#[test]
fn the_engine_probes_the_tables_that_exist_and_builds_none() {
    let home = tempfile::tempdir().unwrap();
    let commands = format!("position fen {ROOK}\ngo depth 4\n");
    let uci = || with_cache(home.path(), &["uci"], &commands);
    let analyze =
        || with_cache(home.path(), &["analyze", "chess", "--fen", ROOK, "--depth", "4"], "");
    with_cache(home.path(), &["solve", "chess", "--fen", ROOK, "--time", "20ms"], "");
    with_cache(home.path(), &["play", "chess", "--fen", ROOK, "--clock", "10m"], "hint\n");
    assert!(!uci().contains("score mate") && !analyze().contains("mate in"));

    // A hint builds the table, and keeps it.
    with_cache(home.path(), &["play", "chess", "--fen", ROOK], "hint\n");
    assert!(uci().lines().rev().nth(1).unwrap().contains("score mate 14 "));
    assert!(analyze().contains("4  mate in 14"));
}

#[test]
fn two_kings_beat_one_in_checkers() {
    let args = ["solve", "checkers", "--position", "B:WK32:BK1,K2", "--algorithm", "retrograde"];
    assert_eq!(json(&args)["outcome"], "win");
    // One king cannot catch another that has the double corner.
    let args = ["solve", "checkers", "--position", "B:WK32:BK1", "--algorithm", "retrograde"];
    assert_eq!(json(&args)["outcome"], "draw");
}
