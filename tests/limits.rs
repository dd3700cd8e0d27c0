//! Input past a limit is refused, and the message names the limit.

mod support;

use serde_json::{Value, json};
use support::{json, run_with_input};

fn assert_input_refused(command: &str, input: String, cause: &str) {
    let run = run_with_input(&Vec::from_iter(command.split(' ')), input);
    let said = run.stderr + &run.stdout;
    assert_eq!(run.status, 2, "{command}: {said:.200}");
    assert!(said.contains(cause), "{command}: {said:.200}");
}

#[test]
fn a_text_that_is_too_long_is_refused_by_its_length() {
    for (command, bytes, limit) in [
        ("grade tictactoe greedy --batch -", 1 << 20, "1 MiB"),
        ("solve connect4 --batch -", 1 << 20, "1 MiB"),
        ("solve graph --file -", 1 << 20, "1 MiB"),
        ("solve queens --file -", 64 << 10, "64 KiB"),
        ("solve kalah --file -", 64 << 10, "64 KiB"),
        ("solve sliding --file -", 16 << 10, "16 KiB"),
    ] {
        assert_input_refused(command, "a ".repeat(bytes / 2 + 10), limit);
    }
}

#[test]
fn a_game_is_found_after_an_endless_word() {
    let file = "a".repeat(1 << 20) + "\n\n[Event \"Next\"]\n\n1. e4 e5 *\n";
    let run = run_with_input(&["chess", "pgn", "-", "--format", "json"], file);
    assert!(run.stdout.contains("Next"), "{}", run.stderr);
}

#[test]
fn a_shard_with_impossible_results_is_refused() {
    let shard =
        json(&["tournament", "tictactoe", "random", "greedy", "--games", "4", "--shard", "1/1"]);
    for (field, value) in [
        ("wins", json!(u32::MAX)),
        ("players", json!([0, 0])),
        ("forfeits", json!([99, 99])),
        ("pentanomial", json!([0, 0, 0, 0, 1000])),
    ] {
        let mut damaged: Value = shard.clone();
        damaged["pairings"][0][field] = value;
        assert_input_refused("tournament merge -", damaged.to_string(), "is damaged");
    }
}
