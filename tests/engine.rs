//! The chess engine's commands.

mod support;

use serde_json::Value;
use support::{assert_refused, json, run, run_with_input, text};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

#[test]
fn uci_answers_a_script_on_a_pipe() {
    let script = format!("uci\nposition fen {BACK_RANK} 0 1\ngo depth 2\n");
    let run = run_with_input(&["uci"], script);
    assert!(run.stdout.contains("\nuciok\n") && run.stdout.ends_with("bestmove a1a8\n"));
    assert_eq!(run.status, 0);
}

#[test]
fn bench_repeats_and_depends_on_the_techniques() {
    let nodes =
        |more: &[&str]| json(&[&["bench", "--depth", "5"], more].concat())["nodes"].as_u64();
    assert_eq!(nodes(&[]), nodes(&["--threads", "3"]));
    assert!(nodes(&["--without", "late-move-reductions,late-move-pruning"]) > nodes(&[]));
    assert_refused(&["bench", "--without", "luck"], "`luck` is not one of the techniques");
}

#[test]
fn eval_credits_a_passed_pawn_to_its_owner_and_adds_up() {
    let shown = json(&["chess", "eval", "--fen", "r3k3/5ppp/1P6/8/8/8/5PPP/1R2K3 b - - 0 1"]);
    let terms = shown["terms"].as_object().unwrap();
    assert_eq!(terms.values().filter_map(Value::as_i64).sum::<i64>(), shown["score"]);
    assert!(
        shown["white"]["passed_pawns"].as_i64() > Some(0) && shown["black"]["passed_pawns"] == 0
    );
    assert!(terms["passed_pawns"].as_i64() < Some(0), "Black is to move");
}

#[test]
fn epd_scores_each_kind_of_demand_and_goes_on_after_a_bad_line() {
    let demands = ["bm Ra8#", "bm Ra7", "am Ra8#", "am Ra7", "dm 1", "bm #1", "bm Qh5", "id \"x\""];
    let suite = demands.map(|demand| format!("{BACK_RANK} {demand};\n")).concat();
    let run = run_with_input(&["chess", "epd", "-", "--depth", "3", "--format", "json"], suite);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let solved: Vec<_> =
        report["positions"].as_array().unwrap().iter().map(|p| &p["solved"]).collect();
    assert_eq!(solved, [true, false, false, true, true, true]);
    assert_eq!((&report["solved"], &report["total"], run.status), (&4.into(), &6.into(), 2));
    assert!(run.stderr.contains("-:7: ") && run.stderr.contains("-:8: no `bm`"), "{}", run.stderr);
}

#[test]
fn book_lists_moves_and_says_when_it_has_none() {
    assert!(text(&["chess", "book", "--moves", "e4 e5 Nf3 Nc6"]).contains("Bb5"));
    assert_eq!(run(&["chess", "book", "--moves", "h4"]).status, 1);
    assert_refused(&["chess", "book", "Cargo.toml"], "not a Polyglot book");
}
