//! Trees as people paste them, through the program.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, run, run_with_input, text};

fn verdict(answer: &Value) -> Value {
    json!([answer["score"], answer["best_move"]])
}

fn solve(tree: &str, flags: &[&str]) -> Value {
    json(&[&["solve", "tree", "--position", tree], flags].concat())
}

#[test]
fn pasted_trees_have_their_value() {
    for (tree, score, best_move) in [
        ("min(max(4,9), max(2,7))", 7, "2"),
        ("max(chance(4,10), chance(2,20))", 11, "2"),
        ("{'A': {'B': {'D': 4, 'E': 9}, 'C': {'F': 2, 'G': 7}}}", 4, "1"),
        (
            "{\"children\":[{\"children\":[{\"value\":4},{\"value\":9}]},{\"children\":[{\"value\":2},{\"value\":7}]}]}",
            4,
            "1",
        ),
        ("Tree(0, [Tree(0, [Tree(4), Tree(9)]), Tree(0, [Tree(2), Tree(7)])])", 4, "1"),
        ("[[('p', 4), ('q', 9)], [('r', 2), ('s', 7)]]", 4, "1"),
        ("(A (B 4 9) (C 2 7))", 4, "1"),
        ("{'A': ['B', 'C'], 'B': [4, 9], 'C': [2, 7]}", 4, "1"),
        (
            "kids = {'A': ['B', 'C'], 'B': ['D', 'E'], 'C': ['F', 'G']}\nworth = {'D': 4, 'E': 9, 'F': 2, 'G': 7}",
            4,
            "1",
        ),
        ("A\n  B\n    D=4\n    E=9\n  C\n    F=2\n    G=7", 4, "1"),
    ] {
        let answer = json(&["trace", "tree", "--position", tree]);
        assert_eq!(verdict(&answer), json!([score, best_move]), "{tree}");
    }
    let pairs = "[[(0.5, 4), (0.5, 10)], [(0.9, 2), (0.1, 20)]]";
    assert_eq!(verdict(&solve(pairs, &["--layers", "max,chance"])), json!([7, "1"]));
}

#[test]
fn names_in_json_are_unescaped() {
    assert!(text(&["trace", "tree", "--position", r#"{"\u00e9": [1, 2]}"#]).contains("é=2"));
}

#[test]
fn a_fair_bet_is_no_better_than_nothing() {
    let answer = solve("[0,[0.7: -3, 0.3: 7]]", &["--layers", "max,chance"]);
    assert_eq!(verdict(&answer), json!([0, "1"]));
}

#[test]
fn large_values_keep_their_digits() {
    let tree = "[10000000000001,10000000000002]";
    assert_eq!(solve(tree, &["--algorithm", "expectiminimax"])["score"], 10_000_000_000_002_u64);
    assert_eq!(solve(tree, &["--layers", "chance"])["score"], 10_000_000_000_001.5);
    assert!(text(&["solve", "tree", "--position", "[12345678901,1]"]).contains("12345678901"));
    assert!(run(&["solve", "tree", "--position", "[9007199254740993]"]).stderr.contains("rounded"));
}

#[test]
fn every_move_of_a_chance_tree_is_valued() {
    let answer = solve("[[1,3],3,[4,6]]", &["--layers", "max,chance", "--all-moves"]);
    let moves = answer["all_moves"].as_array().unwrap().iter();
    let scores: Vec<_> = moves.map(|mv| json!([mv["move"], mv["score"]])).collect();
    assert_eq!(json!(scores), json!([["3", 5], ["2", 3], ["1", 2]]));
    let leaf = solve("[3,4]", &["--moves", "1", "--algorithm", "expectiminimax"]);
    assert_eq!(leaf["score"], 3);
}

#[test]
fn bounds_may_be_fractions() {
    assert_eq!(solve("[1/3,?]", &["--bounds", "-1/2..1/3"])["best_move"], "1");
    assert_refused(&["solve", "tree", "--position", "[1]", "--bounds", ".."], "two numbers");
}

#[test]
fn a_node_may_have_very_many_children() {
    let wide = format!("{:?}", Vec::from_iter(0..20_000));
    for (verb, flags) in [("solve", "--all-moves"), ("trace", "--layers=chance")] {
        let args = [verb, "tree", "--file", "-", flags, "--format", "json"];
        let answer: Value = serde_json::from_str(&run_with_input(&args, &*wide).stdout).unwrap();
        assert_eq!(answer["score"].as_f64(), Some(if verb == "solve" { 19_999.0 } else { 9999.5 }));
    }
}
