//! Sliding tiles and queens through the program: the cache folder, and what is drawn.

mod support;

use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::Value;
use support::{json, json_with_status, text};

/// Solves one of the two hardest 8-puzzles with databases, and with this cache folder.
fn solve_with_cache(folder: &Path) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_plyworks"));
    command.args(["solve", "sliding", "--position", "867254301", "--heuristic", "patterns"]);
    let output = command.args(["--format", "json"]).env("XDG_CACHE_HOME", folder).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["cost"], 31);
}

#[test]
fn databases_are_kept_and_a_damaged_one_is_built_again() {
    let home = tempfile::tempdir().unwrap();
    solve_with_cache(home.path());
    let files = fs::read_dir(home.path().join("plyworks")).unwrap();
    let (damaged, sound) = files.map(|file| file.unwrap().path()).collect_tuple().unwrap();
    let (bytes, written) =
        (fs::read(&damaged).unwrap(), sound.metadata().unwrap().modified().unwrap());
    fs::write(&damaged, [&bytes[..500], &vec![0xff; bytes.len() - 500]].concat()).unwrap();
    solve_with_cache(home.path());
    assert_eq!(fs::read(&damaged).unwrap(), bytes);
    assert_eq!(sound.metadata().unwrap().modified().unwrap(), written);
    // No folder can be made inside a file.
    solve_with_cache(&damaged);
}

#[test]
fn loyds_puzzle_gets_the_parity_argument() {
    let swapped = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    let answer = json_with_status(&["solve", "sliding", "--position", swapped], 1);
    assert!(answer["reason"].as_str().unwrap().contains("odd number of swaps"));
}

/// Russell and Norvig, chapter 3.
#[test]
fn the_position_in_the_book_takes_26_moves_to_its_target() {
    let args = ["solve", "sliding", "--position", "724/5_6/831", "--target", "_12/345/678"];
    assert_eq!(json(&args)["cost"], 26);
}

#[test]
fn a_seed_decides_the_scramble() {
    let line =
        |seed| json(&["solve", "sliding:5x5", "--scramble", "12", "--seed", seed])["line"].take();
    assert!(line("1") == line("1") && line("1") != line("2"));
    assert!((1..=12).contains(&line("1").as_array().unwrap().len()));
}

#[test]
fn a_placing_of_queens_is_shown_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("queens.svg");
    let shown = text(&["solve", "queens:6", "--output", picture.to_str().unwrap()]);
    assert_eq!(shown.matches('Q').count(), 6);
    assert!(roxmltree::Document::parse(&fs::read_to_string(picture).unwrap()).is_ok());
}
