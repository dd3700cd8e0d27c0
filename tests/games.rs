//! Checkers and Kalah, as a player meets them.

mod support;

use support::{json, run_with_input};

/// What a game between two people prints, and its errors.
fn play(game: &[&str], lines: &str) -> (String, String) {
    let args = [&["play"], game, &["--first", "human", "--second", "human", "--ascii"]].concat();
    let run = run_with_input(&args, lines);
    assert_eq!(run.status, 0, "{}", run.stderr);
    (run.stdout, run.stderr)
}

#[test]
fn each_ending_has_its_words() {
    let repetition = "1-5\n32-28\n5-1\n28-32\n".repeat(2);
    for (game, position, moves, words) in [
        ("checkers", "B:W14:B9", "9x18", "Black wins by taking White's last piece."),
        ("checkers", "B:W5:BK6", "6-1", "Black wins by blocking: White has no move left."),
        ("checkers", "B:WK32:BK1", &repetition, "the same position has come up three times"),
        ("kalah:2", "0 1 5/1 1 2", "2", "South's row is empty, so North stores the last 2."),
        ("kalah:2", "0 1 5/1 1 2", "2", "South wins by 6 seeds to 4."),
    ] {
        let (said, errors) = play(&[game, "--position", position], moves);
        assert!(said.contains(words), "{said}{errors}");
    }
}

#[test]
fn a_hint_gives_the_games_own_reason() {
    for (game, position, words) in [
        ("checkers", "B:W18,21,23-32:B1-10,12,15", "A capture is compulsory"),
        ("kalah:2", "1 1 0/1 0 0", "With best play you end with"),
    ] {
        let (said, errors) = play(&[game, "--position", position], "hint");
        assert!(said.contains(words), "{said}{errors}");
    }
    assert!(play(&["checkers"], "moves 11").0.contains("The man on 11 may play: 11-15 11-16"));
}

#[test]
fn a_saved_game_loads_as_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let cases =
        [("checkers", ""), ("checkers", "11-15\n22-18"), ("kalah:4,3,empty-capture", "2\n1")];
    for ((game, moves), name) in cases.into_iter().zip(["a.pdn", "b.pdn", "c.toml"]) {
        let file = folder.path().join(name).display().to_string();
        let (saved, _) = play(&[game], &format!("{moves}\nsave {file}\nposition"));
        let (loaded, errors) = play(&["tictactoe"], &format!("load {file}\nposition"));
        assert_eq!((loaded.lines().last(), &*errors), (saved.lines().last(), ""));
    }
}

#[test]
fn a_bad_file_of_checkers_gets_the_error_of_its_own_format() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bad.pdn");
    std::fs::write(&file, "[Event \"?\"]\n1. 11-15 22-18 2. 9-13 *").unwrap();
    let (_, errors) = play(&["checkers"], &format!("load {}", file.display()));
    assert!(errors.contains("line 2: 9-13 is not legal: a capture is compulsory"), "{errors}");
}

#[test]
fn a_solved_board_is_drawn_with_its_counts() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.svg");
    let position = "17 1 0/1 1 0";
    json(&[
        "solve",
        "kalah:2",
        "--position",
        position,
        "--all-moves",
        "--output",
        file.to_str().unwrap(),
    ]);
    assert!(std::fs::read_to_string(&file).unwrap().contains(">17</text>"));
}

#[test]
fn kalah_has_its_published_margin() {
    assert_eq!(json(&["solve", "kalah:6,2,empty-capture", "--goal", "margin"])["margin"], 10);
}
