//! The tour commands. The library's own tests check the tours themselves.

mod support;

use serde_json::json;
use support::{assert_refused, json, json_with_status, run, run_with_input, text};

/// The words of a command line, of which `_` joins those that are one argument.
fn tour(line: &str) -> Vec<&'static str> {
    let words = line.split(' ').map(|word| &*word.replace('_', " ").leak());
    ["tour"].into_iter().chain(words).collect()
}

#[test]
fn verify_accepts_every_format_that_tour_prints() {
    for (puzzle, board) in [
        ("32x7 --closed", "32x7"),
        ("1", "1"),
        ("8 --holes d4,d5_4,5_(5,_5)", "8 --holes d4_d5_e4_e5"),
    ] {
        for format in ["text", "json", "steps"] {
            let printed = text(&tour(&format!("{puzzle} --format {format}")));
            let verified = run_with_input(&tour(&format!("verify - --size {board}")), printed);
            assert_eq!(
                verified.status, 0,
                "{puzzle} {format}: {}{}",
                verified.stdout, verified.stderr
            );
        }
    }
}

#[test]
fn the_status_tells_no_tour_from_no_answer() {
    let no = json_with_status(&tour("7x7 --start b1"), 1);
    assert!(no["reason"].as_str().unwrap().ends_with("b1 is light"));
    let stuck = json_with_status(&tour("8 --method warnsdorff --tie-break last --start g7"), 3);
    assert_eq!((&stuck["complete"], &stuck["squares"][0]), (&json!(false), &json!("g7")));
    assert_eq!(json_with_status(&tour("8 --method plain --nodes 1000"), 3)["steps"], 1000);
    assert_eq!(json_with_status(&tour("count 8 --closed --memory 1"), 3)["count"], json!(null));
    assert_eq!(run(&tour("list 4x4")).status, 1);
    assert_eq!(run_with_input(&tour("verify -"), "a1 b2").status, 1);
}

#[test]
fn a_partly_made_tour_is_finished_on_the_given_square() {
    let found = json(&tour("8 --start 7,0 --origin 0 --moves b3_d4 --end h1"));
    let squares = found["squares"].as_array().unwrap();
    assert_eq!([&squares[0], &squares[1], &squares[2], &squares[63]], ["a1", "b3", "d4", "h1"]);
}

#[test]
fn a_drawing_is_read_even_as_windows_saves_it() {
    let utf16: Vec<u8> =
        "\u{feff}...\r\n.#.\r\n...\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let counted = run_with_input(&tour("count --board - --closed"), utf16);
    assert!(counted.stdout.contains("has 1 undirected closed tour."), "{}", counted.stderr);
}

#[test]
fn count_list_and_compare_give_the_known_figures() {
    assert_eq!(json(&tour("count 6x6 --closed"))["count"], 9862);
    assert_eq!(text(&tour("list 5x5 --start c3")).lines().count(), 64);
    assert_eq!(text(&tour("list 5x5 --limit 3 --format json")).lines().count(), 3);
    let compared = json(&tour("compare 8 --methods warnsdorff --tie-breaks last"));
    assert_eq!(compared["rows"][0]["failing_starts"], json!(["g7", "e4", "h4"]));
}

#[test]
fn a_seed_repeats_a_comparison_on_any_number_of_threads() {
    let failures = |flags| {
        let line =
            format!("compare 12 --methods warnsdorff --tie-breaks random --trials 5 {flags}");
        json(&tour(&line))["rows"][0]["failing_starts"].clone()
    };
    assert_eq!(failures("--seed 1 --threads 1"), failures("--seed 1 --threads 3"));
    assert_ne!(failures("--seed 1"), failures("--seed 2"));
}

#[test]
fn pictures_are_well_formed_and_pages_hold_the_exits() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |line: &str, name: &str| {
        let path = folder.path().join(name);
        text(&[&tour(line)[..], &["--output", path.to_str().unwrap()]].concat());
        std::fs::read_to_string(path).unwrap()
    };
    for (line, label) in [
        ("6x5 --closed --start c3", "start c3"),
        ("refute 8 --start e4", "start e4"),
        ("compare 5 --methods construct", "construct: 0.00% fail"),
        ("compare 5..7 --methods construct", "side of the board"),
    ] {
        let picture = drawn(line, "a.svg");
        let picture = roxmltree::Document::parse(&picture).unwrap();
        assert!(picture.descendants().any(|node| node.text() == Some(label)), "{line}");
    }
}

#[test]
fn a_page_has_every_jump_of_a_search_that_backtracks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.html");
    for line in [
        "5 --method plain",
        "4x3 --method plain --end d1",
        "5 --start c3 --method backtrack --tie-break random",
    ] {
        let found = json(&[&tour(line)[..], &["--output", path.to_str().unwrap()]].concat());
        let page = std::fs::read_to_string(&path).unwrap();
        let data = page.split("id=\"data\">").nth(1).unwrap().split('<').next().unwrap();
        let data: serde_json::Value = serde_json::from_str(data).unwrap();
        let (mut walk, mut jumps) = (Vec::new(), 0);
        for visit in data["visits"].as_array().unwrap() {
            walk.truncate(visit[1].as_u64().unwrap() as usize);
            jumps += u64::from(!walk.is_empty());
            walk.push(data["squares"][visit[0].as_u64().unwrap() as usize]["name"].clone());
        }
        if line.contains("--end") {
            walk.reverse();
        }
        assert_eq!((&found["steps"], &found["squares"]), (&jumps.into(), &walk.into()), "{line}");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        ("0x8", "no squares"),
        ("40000 --format steps", "limit for a tour"),
        ("6000", "--format steps"),
        ("6000 --method warnsdorff --format steps", "limit for a search"),
        ("8 --start i9", "not on a 8x8 board"),
        ("8 --start a1 --holes a1", "a1 is a hole"),
        ("8 --moves a1_b2", "a1 to b2 is not a knight's move"),
        ("8 --moves a1_b3_a1", "visited already"),
        ("8 --method construct --holes a1", "construction takes no holes"),
        ("8 --order 0123", "not a move order"),
        ("8 --output tour.png", ".svg or .html"),
        ("count 100x100", "too wide"),
        ("compare 9..5", "smaller"),
        ("verify -", "neither a numbered grid nor a list"),
    ] {
        assert_refused(&tour(line), cause);
    }
}
