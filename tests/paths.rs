//! The verbs on puzzles whose answer is a shortest path, against the figures in the books.

mod support;

use serde_json::{Value, json as value};
use support::{assert_refused, json, json_with_status, run, text};

const ROMANIA: [&str; 3] = ["graph", "--position", "romania"];
/// The estimates are admissible, but drop by 3 on an edge that costs 1.
const INCONSISTENT: &str = "S->A 1; S->B 1; A->C 1; B->C 2; C->G 3; h: S 2, A 4, B 1, C 1";

fn on_romania(verb: &str, flags: &[&str]) -> Value {
    json(&[&[verb], &ROMANIA[..], flags].concat())
}

/// Russell and Norvig, chapter 3.
#[test]
fn a_star_and_greedy_search_cross_romania_as_in_the_book() {
    let traced = on_romania("trace", &[]);
    let f = Vec::from_iter(traced["steps"].as_array().unwrap().iter().map(|step| &step["f"]));
    assert_eq!(f, [366, 393, 413, 415, 417, 418]);
    assert_eq!(traced["line"], value!(["Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]));
    assert_eq!(
        traced["steps"][0]["frontier"][2],
        value!({"node": "Zerind", "parent": "Arad", "g": 75, "h": 374, "f": 449})
    );
    assert_eq!(traced["steps"][0]["reached"], value!(["Arad", "Sibiu", "Timisoara", "Zerind"]));

    let greedy = on_romania("trace", &["--algorithm", "best-first"]);
    assert_eq!(greedy["order"], value!(["Arad", "Sibiu", "Fagaras", "Bucharest"]));
    assert_eq!((&greedy["cost"], &greedy["optimal"]), (&value!(450), &value!(false)));

    let rows = on_romania("compare", &[])["rows"].take();
    let costs = Vec::from_iter(rows.as_array().unwrap().iter().map(|row| &row["cost"]));
    assert_eq!(costs, [450, 450, 450, 418, 450, 418, 418, 418]);
}

#[test]
fn a_flawed_heuristic_gets_a_witness_and_is_not_trusted() {
    let astar = |graph, flags: &[&str]| {
        json(&[&["solve", "graph", "--position", graph, "--algorithm", "A*"], flags].concat())
    };
    let misled = astar(INCONSISTENT, &[]);
    assert_eq!(
        [&misled["admissible"], &misled["consistent"], &misled["optimal"]],
        [true, false, false]
    );
    assert_eq!((&misled["cost"], &misled["inconsistency"]["from"]), (&value!(6), &value!("A")));
    let reopened = astar(INCONSISTENT, &["--search", "reopen"]);
    assert_eq!((&reopened["cost"], &reopened["optimal"]), (&value!(5), &value!(true)));
    assert_eq!(json(&["solve", "graph", "--position", INCONSISTENT])["cost"], 5);

    // No search comes to X.
    let apart = "S -> G 1; X -> G 2; h(S) = 1; h(X) = 3";
    assert_eq!(astar(apart, &[])["overestimate"], value!({"node": "X", "h": 3, "cost": 2}));
    assert_eq!(run(&["check", "graph", "--position", apart]).status, 1);
    assert_eq!(on_romania("check", &["--games", "5"])["heuristics"][0]["consistent"], true);
}

#[test]
fn no_path_is_status_1_and_a_limit_is_status_3() {
    let cut_off = ["graph", "--position", "S - A; G -> A"];
    for verb in ["solve", "trace"] {
        let answer = json_with_status(&[&[verb], &cut_off[..]].concat(), 1);
        assert_eq!(answer["reason"], "No path leads from S to G: its edges lead only to A.");
    }
    let endless =
        ["trace", "graph", "--position", "A - S; S - G", "--algorithm", "dfs", "--search", "tree"];
    assert_refused(&endless, "--nodes 20");
    let begun = json_with_status(&[&endless[..], &["--nodes", "4"]].concat(), 3);
    assert_eq!(begun["order"], value!(["S", "A", "S", "A"]));
}

#[test]
fn moves_are_played_first_and_each_can_be_valued() {
    assert_eq!(on_romania("solve", &["--moves", "Sibiu Rimnicu_Vilcea"])["cost"], 97 + 101);
    let moves = on_romania("solve", &["--all-moves"])["all_moves"].take();
    assert_eq!((&moves[1]["move"], &moves[1]["cost"]), (&value!("Zerind"), &value!(75 + 75 + 418)));
}

#[test]
fn what_does_not_suit_is_refused() {
    let refusals: [(&[&str], &str); 7] = [
        (&["analyze"], "`solve` finds its path"),
        (&["solve", "--algorithm", "alphabeta"], "it is for games"),
        (&["solve", "--algorithm", "greedy"], "best-first"),
        (&["solve", "--algorithm", "bfs", "--heuristic", "given"], "uses no heuristic"),
        (&["solve", "--eval", "outcome"], "--heuristic"),
        (&["trace", "--cut", "gt"], "--ties"),
        (&["trace", "--algorithm", "idastar", "--search", "graph"], "path or tree"),
    ];
    for (words, cause) in refusals {
        assert_refused(&[&words[..1], &ROMANIA[..], &words[1..]].concat(), cause);
    }
    assert_refused(&["solve", "tictactoe", "--algorithm", "astar"], "shortest path");
    assert_refused(&["trace", "tictactoe", "--ties", "newest"], "shortest paths");
}

#[test]
fn names_stay_text_in_every_picture() {
    let (folder, name) = (tempfile::tempdir().unwrap(), r"</script><b>&\x{");
    let graph = format!("S -> '{name}' 1; '{name}' -> G 1; S -> S 2; G -> S 1; S -> G 5");
    for algorithm in ["astar", "iddfs", "bidirectional"] {
        let drawn = |ending: &str| {
            let file = folder.path().join("picture").with_extension(ending);
            text(&[
                "trace",
                "graph",
                "--position",
                &graph,
                "--algorithm",
                algorithm,
                "--output",
                file.to_str().unwrap(),
            ]);
            std::fs::read_to_string(file).unwrap()
        };
        let svg = drawn("svg");
        assert!(
            roxmltree::Document::parse(&svg)
                .unwrap()
                .descendants()
                .any(|node| node.text() == Some(name))
        );
        assert!(!svg.contains("NaN"));
        assert!(!drawn("html").contains("<b>"));
        assert!(drawn("tex").contains(r"\&\textbackslash{}x\{"));
        assert!(drawn("dot").contains(r"&amp;\\x{"));
    }
}

#[test]
fn an_exercise_has_the_key_that_trace_gives_and_marks_by_it() {
    let key = json(&["exercise", "graph", "--seed", "3", "--algorithms", "ucs,astar", "--answer"]);
    let order = |algorithm| {
        let graph = key["position"].as_str().unwrap();
        json(&["trace", "graph", "--position", graph, "--algorithm", algorithm])["order"].take()
    };
    assert_eq!(
        [&key["answers"][0]["order"], &key["answers"][1]["order"]],
        [&order("ucs"), &order("astar")]
    );

    let answer = format!("UCS: {}\nA*: S G\nadmissible: yes", order("ucs"));
    let words = [
        "exercise",
        "graph",
        "--seed",
        "3",
        "--algorithms",
        "ucs,astar",
        "--mark",
        "-",
        "--format",
        "json",
    ];
    let marked = support::run_with_input(&words, answer);
    let parts = serde_json::from_str::<Value>(&marked.stdout).unwrap()["parts"].take();
    let admissible = &key["answers"][1]["admissible"];
    assert_eq!(
        parts,
        value!({"ucs": true, "astar": false, "admissible": admissible, "consistent": false})
    );
    assert_eq!(marked.status, 1);
}

#[test]
fn the_example_knight_needs_six_jumps_from_corner_to_corner() {
    let ask = |words: &[&str], status| {
        let words = [words, &["knight-path", "--format", "json"]].concat();
        let run = support::run_program(&support::example("knight_path"), &words, "");
        assert_eq!(run.status, status, "{}", run.stderr);
        serde_json::from_str::<Value>(&run.stdout).unwrap()
    };
    assert_eq!(ask(&["solve"], 0)["cost"], 6);
    assert_eq!(ask(&["solve", "--to", "b2"], 0)["cost"], 4);
    assert!(ask(&["solve", "--holes", "b3,c2"], 1)["reason"].is_string());
    assert_eq!(ask(&["census"], 0)["by_distance"], value!([1, 2, 9, 20, 21, 10, 1]));
    assert_eq!(ask(&["check", "--games", "3"], 0)["heuristics"][0]["consistent"], true);
}
