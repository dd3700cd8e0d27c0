//! The questions that courses ask about game trees, against brute force and the books' figures.

mod support;

use fastrand::Rng;
use itertools::Itertools;
use plyworks_lab::{AnyGame, Request, Setup};
use serde_json::{Value, json};
use support::{assert_refused, json, run, text};

fn trace(tree: &str, flags: &str) -> Value {
    let flags = flags.split_whitespace().collect_vec();
    json(&[&["trace", "tree", "--position", tree], &flags[..]].concat())
}

fn steps_with<'a>(answer: &'a Value, field: &str) -> Vec<&'a Value> {
    answer["steps"].as_array().unwrap().iter().filter_map(|step| step.get(field)).collect()
}

fn random_tree(rng: &mut Rng, depth: u32, leaf: &impl Fn(&mut Rng) -> Value) -> Value {
    (0..rng.u8(1..4))
        .map(|_| {
            if depth > 1 && rng.u8(..5) > 0 { random_tree(rng, depth - 1, leaf) } else { leaf(rng) }
        })
        .collect()
}

/// Leaves are strings such as `(1,2,3)`.
fn maxn(tree: &Value, mover: usize) -> Vec<u32> {
    match tree {
        Value::Array(children) => {
            let payoffs = children.iter().rev().map(|child| maxn(child, (mover + 1) % 3));
            payoffs.max_by_key(|payoffs| payoffs[mover]).unwrap()
        }
        leaf => leaf.to_string().chars().filter_map(|c| c.to_digit(10)).collect(),
    }
}

#[test]
fn each_of_three_players_takes_their_own_best() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let tuple = |rng: &mut Rng| format!("({})", (0..3).map(|_| rng.u8(..4)).join(",")).into();
        let tree = random_tree(&mut rng, 4, &tuple);
        let answer = trace(&tree.to_string().replace('"', ""), "--players 3");
        assert_eq!(answer["payoffs"], json!(maxn(&tree, 0)), "{tree}");
    }
}

#[test]
fn tuples_are_shown_averaged_and_kept_after_a_move() {
    let tree = "[[(3,2),(7,5)],[(12,1),(4,6)]]";
    let shown = text(&["trace", "tree", "--position", tree, "--players", "2"]);
    assert!(shown.contains("P2 takes (7,5)") && shown.contains("worth (7,5),"), "{shown}");
    assert_eq!(trace(tree, "--players 2 --layers max,chance")["payoffs"], json!([8, 3.5]));
    let later =
        ["solve", "tree", "--position", tree, "--players", "2", "--moves", "2", "--all-moves"];
    assert_eq!(json(&later)["all_moves"][0]["payoffs"], json!([4, 6]));
    assert!(run(&["trace", "tree", "--position", tree]).stderr.contains("--players"));
    assert_refused(&["trace", "tree", "--position", tree, "--players", "3"], "tuple of 3");
    assert_refused(&["trace", "tree", "--position", tree, "--algorithm", "maxn"], "--players");
}

#[test]
fn the_ranges_of_an_unknown_agree_with_a_search_at_each_value() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..15 {
        let leaf = |rng: &mut Rng| if rng.u8(..5) == 0 { "x".into() } else { rng.i8(-2..5).into() };
        let tree = json!([random_tree(&mut rng, 3, &leaf), [leaf(&mut rng), "x"]]);
        let tree = tree.to_string().replace('"', "");
        let answer = trace(&tree, "--unknown x");
        for x in (-12..24).map(|quarter| f64::from(quarter) / 4.0) {
            let holds = |case: &&Value| {
                case["from"]
                    .as_f64()
                    .is_none_or(|from| from < x || from == x && case["from_included"] == true)
                    && case["to"]
                        .as_f64()
                        .is_none_or(|to| x < to || x == to && case["to_included"] == true)
            };
            let case =
                answer["cases"].as_array().unwrap().iter().filter(holds).exactly_one().unwrap();
            let mut setup = Setup::default();
            setup.position = Some(tree.replace('x', &x.to_string()));
            let game = AnyGame::open("tree", &setup).unwrap();
            let (finding, steps) = game.trace(&Request::default(), Default::default()).unwrap();
            assert_eq!(case["score"].as_f64().or(Some(x)), finding.report.score, "{x} in {tree}");
            assert_eq!(case["best_move"], finding.report.line[0].code, "{x} in {tree}");
            assert_eq!(case["pruned_leaves"], json!(steps.pruned_leaves()), "{x} in {tree}");
        }
    }
}

#[test]
fn ranges_are_merged_where_nothing_changes() {
    let shown =
        text(&["trace", "tree", "--position", "[[3,12,8],[x,6]]", "--unknown", "x", "--ascii"]);
    let sentences = "For x <= 3, the root is worth 3, the best move is 1, and #5 is pruned.\n\
                     For 3 < x <= 6, the root is worth x, the best move is 2, and nothing is pruned.\n\
                     For x > 6, the root is worth 6, the best move is 2, and nothing is pruned.\n";
    assert!(shown.ends_with(sentences), "{shown}");
    assert_eq!(trace("[[3,12,8],[x,6]]", "--unknown x=4.5")["score"], 4.5);
    assert_refused(&["trace", "tree", "--position", "[1,2]", "--unknown", "x"], "no leaf");
}

#[test]
fn a_chance_node_shows_what_it_can_still_be_worth() {
    // Russell and Norvig's exercise: leaves lie between −2 and 2, and the first MIN node is worth 2.
    let tree = "[[[2,2],[1,2]],[[0,2],[-1,0]]]";
    let answer = trace(tree, "--layers max,chance,min --bounds -2..2");
    assert_eq!(steps_with(&answer, "range")[0], &json!([0, 2]));
    assert_eq!((&answer["score"], &answer["pruned_leaves"]), (&json!(1.5), &json!([6, 7, 8])));

    let answer = trace("[[8,8],[2,?]]", "--layers max,chance --bounds ..10");
    assert_eq!(steps_with(&answer, "range"), [&json!([null, 9]), &json!([null, 6])]);
    assert_eq!(trace("[[2,2],[8,?]]", "--layers min,chance --bounds 0..")["score"], 2);
}

#[test]
fn uct_selects_as_in_the_book() {
    // Russell and Norvig's figure: 60/79 has the highest bound with c = 1.4, and 2/11 with c = 1.5.
    let tree = "=37/100[=60/79[3/26, =16/53[27/35, 10/18]], 1/10, 2/11]";
    let path = |c: &str| {
        let answer = trace(tree, &format!("--algorithm mcts --statistics mover --exploration {c}"));
        let steps = answer["steps"].as_array().unwrap().clone();
        steps.into_iter().filter(|step| step["phase"] == "selection").collect_vec()
    };
    let steps = path("1.4");
    assert_eq!(steps[0]["path"], json!(["1"]));
    assert_eq!(path("1.5")[0]["path"], json!(["3"]));
    let by_hand = 16.0 / 53.0 + 1.4 * (79_f64.ln() / 53.0).sqrt();
    assert!((steps[1]["ucb"]["2"].as_f64().unwrap() - by_hand).abs() < 1e-12);
}

#[test]
fn a_round_has_four_phases_and_prunes_nothing() {
    let answer = trace("[=1/1[[1,1],0], 0/1]", "--algorithm mcts --statistics max");
    let phases = ["selection", "expansion", "simulation", "backpropagation", "backpropagation"];
    assert_eq!(json!(steps_with(&answer, "phase")), json!(phases));
    assert_eq!(steps_with(&answer, "visits").pop().unwrap(), 3);
    assert_eq!((&answer["pruned"], &answer["pruned_leaves"]), (&json!([]), &json!([])));
    assert_refused(&["trace", "tictactoe", "--depth", "1", "--exploration", "1"], "only mcts");
    text(&["match", "tictactoe", "mcts:c=0.5,playouts=20", "random", "--games", "2"]);
}

#[test]
fn updating_first_shows_the_window_crossed() {
    for (flags, window) in [("", json!([null, 6])), ("--update first", json!([8, 6]))] {
        let answer = trace("[[6,[8,1]]]", flags);
        let cutoff =
            answer["steps"].as_array().unwrap().iter().find(|step| step["kind"] == "cutoff");
        assert_eq!(json!([cutoff.unwrap()["alpha"], cutoff.unwrap()["beta"]]), window);
    }
}

#[test]
fn deepening_without_aspiration_enters_the_root_with_the_whole_window() {
    let narrowed = |flags: &str| {
        let answer = trace("[=5[3,12],=1[2,4]]", &format!("--algorithm deepening {flags}"));
        let steps = answer["steps"].as_array().unwrap().iter();
        steps.filter(|step| step["node"] == "A" && !step["beta"].is_null()).count()
    };
    assert!(narrowed("") > 0);
    assert_eq!(narrowed("--aspiration off"), 0);
}

#[test]
fn algorithms_answer_to_their_other_names() {
    assert_eq!(trace("[[3,12],[2,4]]", "--algorithm NegaScout")["algorithm"], "pvs");
    for verb in ["trace", "solve", "analyze"] {
        let args = [verb, "tree", "--position", "[[3,12],[2,4]]", "--algorithm", "expectimax"];
        assert_eq!(json(&args)["score"], 7.5, "{verb}");
    }
    assert_eq!(trace("[[3,12],[2,4]]", "--algorithm expectimax --layers min,chance")["score"], 3);
}
