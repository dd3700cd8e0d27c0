//! trace and exercise, and their pictures, as a user runs them.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, run, run_with_input, text};

const CLASSIC: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

fn trace(tree: &str, flags: &[&str]) -> Value {
    json(&[&["trace", "tree", "--position", tree], flags].concat())
}

fn picture(args: &[&str], ending: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("picture.{ending}"));
    text(&[args, &["--output", file.to_str().unwrap()]].concat());
    std::fs::read_to_string(file).unwrap()
}

fn labels(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).expect("the SVG is well formed");
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn each_convention_gives_the_answer_worked_by_hand() {
    for (flags, score, pruned) in [
        (&[][..], 3, &[5, 6][..]),
        (&["--direction", "right"], 3, &[]),
        (&["--root", "min"], 6, &[8, 9]),
        (&["--fail", "hard"], 3, &[5, 6]),
        (&["--layers", "min,min"], 2, &[]),
        (&["--bounds", "2..14", "--root", "min"], 6, &[8, 9]),
        (&["--order", "best"], 3, &[5, 6, 7, 8]),
        (&["--order", "best", "--direction", "right"], 3, &[5, 6, 7, 8]),
        (&["--algorithm", "minimax"], 3, &[]),
        (&["--moves", "3"], 2, &[]),
    ] {
        let traced = trace(CLASSIC, flags);
        assert_eq!(
            (&traced["score"], &traced["pruned_leaves"]),
            (&json!(score), &json!(pruned)),
            "{flags:?}"
        );
    }
    assert_eq!(trace(CLASSIC, &["--order", "best"])["tree"], "[[3,8,12],[2,4,6],[2,5,14]]");
    assert_eq!(
        trace("[[10,11],3]", &["--bounds", "0..11", "--layers", "max"])["pruned_leaves"],
        json!([3])
    );
}

#[test]
fn a_step_has_its_window_its_bound_and_the_kind_of_its_cutoff() {
    let steps = trace(CLASSIC, &[])["steps"].clone();
    let cutoff = steps.as_array().unwrap().iter().find(|step| step["kind"] == "cutoff").unwrap();
    let fields =
        ["node", "path", "alpha", "beta", "value", "bound", "cutoff"].map(|field| &cutoff[field]);
    assert_eq!(json!(fields), json!(["C", ["2"], 3, null, 2, "at-most", "shallow"]));
}

#[test]
fn a_tree_may_come_from_stdin_as_notepad_saves_it_or_from_its_leaves() {
    let utf16: Vec<u8> =
        format!("\u{feff}{CLASSIC}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = text(&["trace", "tree", "--position", CLASSIC]);
    assert_eq!(run_with_input(&["trace", "tree", "--file", "-"], utf16).stdout, expected);
    assert_eq!(
        text(&["trace", "tree", "--branching", "3,3", "--leaves", "3 12 8 2 4 6 14 5 2"]),
        expected
    );
}

#[test]
fn estimates_are_used_at_the_depth_limit_and_are_needed_there() {
    assert_eq!(trace("[=4[1,2],=7[0,9]]", &["--depth", "1"])["score"], 7);
    assert_refused(
        &["trace", "tree", "--position", CLASSIC, "--depth", "1"],
        "node B (at 1), which has no estimate",
    );
}

#[test]
fn a_chance_tree_gets_expectiminimax_and_refuses_the_rest() {
    let dice = ["--layers", "max,chance"];
    let traced = trace("[[0.5: 2, 0.5: 7], [3, 4]]", &dice);
    assert_eq!((&traced["algorithm"], &traced["score"]), (&json!("expectiminimax"), &json!(4.5)));
    assert_refused(
        &[&["trace", "tree", "--position", "[[1,2]]", "--algorithm", "pvs"], &dice[..]].concat(),
        "only expectiminimax",
    );
}

#[test]
fn the_pair_of_conventions_that_loses_pruning_is_warned_of() {
    let traced = run(&["trace", "tree", "--position", CLASSIC, "--cut", "gt", "--fail", "hard"]);
    assert!(traced.status == 0 && traced.stderr.contains("loses pruning"));
    assert_refused(
        &["trace", "tree", "--position", CLASSIC, "--cut", "gt", "--algorithm", "pvs"],
        "convention of alphabeta",
    );
}

#[test]
fn every_algorithm_can_be_traced_and_drawn_in_ascii() {
    for algorithm in
        "minimax negamax alphabeta ordered table deepening pvs mtdf sss mcts pns".split(' ')
    {
        for game in
            [&["tree", "--position", CLASSIC][..], &["tictactoe", "--moves", "b2 a3 a1 c3 b3"]]
        {
            let shown = text(
                &[&["trace", "--algorithm", algorithm, "--playouts", "20", "--ascii"], game]
                    .concat(),
            );
            assert!(
                shown.is_ascii() && shown.contains("done: the best move is"),
                "{algorithm}: {shown}"
            );
        }
    }
}

#[test]
fn a_tree_that_is_too_large_says_so() {
    assert!(text(&["trace", "tictactoe", "--moves", "b2"]).contains("too large to draw"));
    assert_refused(
        &["trace", "tictactoe", "--moves", "b2", "--output", "never.svg"],
        "too large to draw",
    );
    assert!(!std::path::Path::new("never.svg").exists());
    assert_refused(&["trace", "tree", "--random", "400,2"], "too large to trace");
    assert_refused(&["trace", "tree", "--random", "99,99"], "at most");
}

#[test]
fn names_stay_plain_text_in_every_picture() {
    let name = "</text><script>&\\end%\x1b[1m";
    let args = ["trace", "tree", "--position", &format!("'{name}'[1,'=x\"'=2]")];
    assert!(labels(&picture(&args, "svg")).contains(&name.replace('\x1b', "\u{fffd}")));
    assert_eq!(picture(&args, "html").matches("</script>").count(), 2);
    assert!(picture(&args, "tex").contains(r"\&\textbackslash{}end\%"));
    assert!(picture(&args, "dot").contains(r#"label="=x\": 2""#));
    assert!(!text(&args).contains('\x1b'));
    assert!(text(&[&args[..], &["--format", "csv"]].concat()).contains("'=x"));
}

#[test]
fn a_plot_names_each_algorithm_and_the_minimum() {
    for depth in ["4", "1..4"] {
        let shown = labels(&picture(
            &[
                "compare",
                "tree",
                "--random",
                "3,4",
                "--depth",
                depth,
                "--algorithms",
                "minimax,sss",
            ],
            "svg",
        ));
        for label in ["minimax", "sss", "Knuth–Moore minimum", "leaves (log scale)"] {
            assert!(shown.iter().any(|text| text == label), "{label} is not in {shown:?}");
        }
    }
}

#[test]
fn an_exercise_repeats_with_its_seed_and_keeps_its_answer_apart() {
    let question = json(&["exercise", "--seed", "7"]);
    assert_eq!(question, json(&["exercise", "--seed", "7"]));
    assert_ne!(question["tree"], json(&["exercise", "--seed", "8"])["tree"]);
    let answer = json(&["exercise", "--seed", "7", "--answer"]);
    assert_eq!(answer["steps"], trace(question["tree"].as_str().unwrap(), &[])["steps"]);
    assert!(answer["steps"].as_array().unwrap().iter().any(|step| step["cutoff"] == "deep"));
    assert!(!picture(&["exercise", "--seed", "7"], "svg").contains("strike"));
    assert_refused(&["exercise", "--answer"], "--seed");
}
