//! Exercises for a class, their keys and their marks, as a teacher runs them.

mod support;

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};
use support::{assert_refused, json, run, run_with_input, text};

/// `[[4,2],[18,19]]`: B is worth 2, C and the root 18, and nothing is pruned.
const SMALL: &str = "exercise --seed 7 --branching 2,2";
/// Its first leaves are 7, 14, 1 and 7. So H is worth 7, and the 1 makes I prune #4.
const LARGE: &str = "exercise --seed 7";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn marks(line: &str, answer: &str) -> (i32, Value) {
    let run = run_with_input(&words(&format!("{line} --mark - --format json")), answer);
    (run.status, serde_json::from_str(&run.stdout).expect(&run.stderr))
}

/// The three lines of a right answer, from a trace.
fn right_answer(trace: &Value) -> String {
    let leaves = trace["pruned_leaves"].as_array().unwrap().iter().map(|leaf| format!("#{leaf}"));
    let (value, best) = (&trace["score"], trace["best_move"].as_str().unwrap());
    format!("value: {value}\nmove: {best}\npruned: {}\n", leaves.format(", "))
}

#[test]
fn a_seed_keeps_the_tree_that_it_was_released_with() {
    assert_eq!(json(&words(SMALL))["tree"], "[[4,2],[18,19]]");
    let tree = "[[[[7,14],[1,7]],[[10,4],[5,6]]],[[[15,16],[14,12]],[[3,6],[12,16]]]]";
    assert_eq!(json(&words(LARGE))["tree"], tree);
}

#[test]
fn it_is_worked_by_the_conventions_and_layers_of_trace() {
    for (flags, task) in [
        ("--direction right --cut gt", "from the right, not cutting on equality"),
        ("--fail hard --root min", "MIN's best move"),
        ("--negamax", "for the player to move"),
        ("--layers max,chance,min", "expectiminimax"),
        ("--layers max,chance,min --bounds -5..5", "within −5..5"),
    ] {
        let line = format!("exercise --seed 3 --branching 2,2,2 {flags}");
        let question = json(&words(&line));
        assert!(question["questions"].to_string().contains(task), "{question}");
        let tree = question["tree"].as_str().unwrap();
        let trace = json(&words(&format!("trace tree --position {tree} {flags}")));
        assert_eq!(json(&words(&format!("{line} --answer")))["steps"], trace["steps"], "{flags}");
        // Where nothing is pruned, the questions ask for more than the three lines.
        let missing = if flags.ends_with("chance,min") { json!("D") } else { Value::Null };
        assert_eq!(marks(&line, &right_answer(&trace)).1["slip"]["node"], missing, "{flags}");
    }
}

#[test]
fn each_student_has_another_tree_and_latecomers_change_none() {
    let trees = |students: usize| {
        let line = format!("exercise --seed 1 --branching 1 --students {students}");
        json(&words(&line))["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["tree"].to_string())
            .collect_vec()
    };
    // There are only 20 trees of one leaf.
    assert_eq!(trees(12).iter().unique().count(), 12);
    assert_eq!(trees(12)[..5], trees(5));
    assert_refused(&words("exercise --seed 1 --branching 1 --students 21"), "larger --branching");
    assert_refused(&words("exercise --students 0"), "1 to 1000");
}

#[test]
fn to_copy_a_neighbour_is_no_use_even_on_small_trees() {
    let keys = json(&words("exercise --seed 4711 --branching 2,2,2 --students 5 --answer"));
    let answers = keys["keys"].as_array().unwrap().iter().map(|key| &key["answer"]);
    assert!(answers.clone().all(|answer| answer["pruned_leaves"] != json!([])));
    assert!(answers.map(|it| format!("{} {}", it["best_move"], it["pruned_leaves"])).all_unique());
}

#[test]
fn sheets_ask_the_questions_and_only_keys_answer_them() {
    let class = "exercise --seed 987654 --branching 2,2,2 --students 2";
    let folder = tempfile::tempdir().unwrap();
    let mut sheets = vec![text(&words(class))];
    for ending in ["svg", "tex", "dot", "html"] {
        let path = folder.path().join(format!("new/quiz.{ending}"));
        let line = [&words(class)[..], &["--output", path.to_str().unwrap()]].concat();
        text(&line);
        text(&[&line[..], &["--answer"]].concat());
        let read = |name| fs::read_to_string(path.with_file_name(name).with_extension(ending));
        assert!(read("quiz-02-key").unwrap().contains("cutoff:"), "{ending}");
        sheets.push(read("quiz-02").unwrap());
    }
    for sheet in sheets {
        assert!(sheet.contains("Sheet 2") && sheet.contains("Which leaves are never looked at?"));
        for secret in ["987654", "--answer", "cutoff:", "Never looked at"] {
            assert!(!sheet.contains(secret), "{secret} is in {sheet}");
        }
    }
    let alone = run(&words(SMALL));
    assert!(!alone.stdout.contains("--answer") && alone.stderr.contains("--seed 7 --answer"));
}

#[test]
fn an_answer_is_read_as_people_write_it() {
    for answer in [
        "value: 18\nmove: C\npruned: none",
        "\u{feff}Value = 36/2\r\n\r\nBest move: 2\r\nPRUNED:\r\n",
        "A: 18\nmove: c\npruned:\nB value: <=2\nB β: +∞\nC alpha: 2.0\nA alpha: -inf",
    ] {
        assert_eq!(marks(SMALL, answer).0, 0, "{answer}");
    }
}

#[test]
fn the_first_slip_is_the_first_in_the_order_of_the_search() {
    let right = right_answer(&json(&words(&format!("{LARGE} --answer"))));
    for (answer, node, part, expected) in [
        (format!("{right}D: 1\nH: 14"), "H", "value", "7"),
        (format!("{right}D: 1\nI alpha: -inf"), "I", "alpha", "7"),
        (format!("{right}I cutoff: deep"), "I", "cutoff", "shallow"),
        (format!("{right}H cutoff: deep"), "H", "cutoff", "none"),
        ("value: 0\npruned: #2 #4".into(), "#2", "pruned", "searched"),
        ("value: 0\npruned: #3 #4".into(), "I", "pruned", "searched"),
        ("value: 0\npruned: none".into(), "#4", "pruned", "pruned"),
    ] {
        let (status, marks) = marks(LARGE, &answer);
        let found =
            ["node", "part", "expected"].map(|field| marks["slip"][field].as_str().unwrap());
        assert_eq!((status, found), (1, [node, part, expected]), "{answer}");
    }
    let (_, marks) = marks(SMALL, "value: 18\npruned:");
    assert_eq!(marks["parts"], json!({ "value": true, "move": false, "pruned": true }));
}

#[test]
fn an_answer_that_could_be_misread_is_not_marked() {
    for (line, answer, cause) in [
        (SMALL, "value: 18\npruned: 4", "line 2: the tree has no `4`"),
        (SMALL, "value: 1,8", "not a number"),
        (SMALL, "value: 18\nA: 2", "answered already"),
        (SMALL, "Z: 1", "cannot tell what `Z` is"),
        (SMALL, "18", "line 1"),
        (SMALL, "sheet: 2", "give --students"),
        (&format!("{SMALL} --students 2"), "value: 1", "names no sheet"),
        (&format!("{SMALL} --students 2"), "sheet: 1\n18", "line 2"),
        (&format!("{SMALL} --students 2"), "sheet: 3", "no sheet 3"),
    ] {
        let (status, marks) = marks(line, answer);
        assert!(status == 2 && marks["error"].as_str().unwrap().contains(cause), "{marks}");
    }
}
