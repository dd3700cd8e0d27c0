//! `chess show` and `chess pgn`, as a user runs them.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::{assert_refused, json, run, run_with_input, text};

const GOOD: &str = "[Event \"good\"]\n\n1. e4 {fine} e5 1-0\n\n";
const BAD: &str = "[Event \"bad\"]\n\n1. e4 e5 2. Ke3 *\n\n";

#[test]
fn show_gives_the_position_after_the_moves() {
    let shown = json(&["chess", "show", "--letters", "de", "--moves", "1.f3 e5 2.g4 Dh4"]);
    assert_eq!(shown["fen"], "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    assert_eq!((&shown["status"], &shown["legal_moves"]), (&json!("checkmate"), &json!([])));
    let shown = json(&["chess", "show", "--moves", &"Nf3 Nf6 Ng1 Ng8 ".repeat(2)]);
    assert_eq!(shown["claimable"], json!(["threefold-repetition"]));
    assert_eq!(shown["legal_moves"].as_array().unwrap().len(), 20);
}

#[test]
fn show_marks_the_last_move_a_check_and_a_pieces_moves() {
    let shown = text(&["chess", "show", "--moves", "e4 f6 Qh5", "--square", "g7", "--ascii"]);
    let rows =
        "8  r  n  b  q !k! b  n  r \n7  p  p  p  p  p  . <p> p \n6  .  .  .  .  .  p  *  . \n";
    assert!(shown.is_ascii() && shown.starts_with(rows) && shown.contains("[Q]"), "{shown}");
}

#[test]
fn show_draws_svg_with_its_labels_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    text(&["chess", "show", "--flip", "--output", path.to_str().unwrap()]);
    let svg = fs::read_to_string(path).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| svg.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!(
        named("text").filter_map(|node| node.text()).collect::<String>(),
        "12345678hgfedcba"
    );
    assert_eq!(named("g").count(), 32);
}

#[test]
fn show_warns_of_a_repair_and_refuses_the_rest() {
    let repaired = run(&["chess", "show", "--fen", "4k3/8/8/8/8/8/8/4K3 w K -"]);
    assert!(repaired.status == 0 && repaired.stderr.contains("castling right K is dropped"));
    assert_refused(&["chess", "show", "--fen", "8/8/8/8/8/8/8/4K3 w"], "Black has no king");
    assert_refused(&["chess", "show", "--moves", "e4 e5 Ke3"], "2.Ke3: the king cannot reach e3");
    assert_refused(&["chess", "show", "--moves", "Sf3"], "--letters de");
    assert_refused(&["chess", "show", "--square", "e4"], "no piece on e4");
    assert_refused(&["chess", "show", "--output", "board.png"], ".svg");
}

#[test]
fn pgn_reports_a_bad_game_and_reads_on() {
    let checked = run_with_input(&["chess", "pgn", "-"], [BAD, GOOD].concat());
    assert_eq!(checked.status, 1);
    assert!(
        checked
            .stdout
            .starts_with("stdin:3: 2.Ke3: the king cannot reach e3 (did you mean Ke2?)\n")
    );
    assert!(checked.stdout.contains("Checked 2 games"));

    let listed = run_with_input(&["chess", "pgn", "-", "--format", "json"], [BAD, GOOD].concat());
    let games: Vec<Value> = listed.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((games.len(), &games[0]["error"]["line"]), (2, &json!(3)));
    let good = ["tags", "plies", "result", "error"].map(|field| games[1][field].clone());
    assert_eq!(good, [json!({"Event": "good"}), json!(2), json!("1-0"), Value::Null]);
}

#[test]
fn pgn_says_what_it_leaves_out_and_spares_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (input, link, output) = (path("in.pgn"), path("link.pgn"), path("out.pgn"));
    fs::write(&input, [GOOD, BAD].concat()).unwrap();
    fs::hard_link(&input, &link).unwrap();

    let written = run(&["chess", "pgn", &input, "--output", &output]);
    assert!(written.status == 1 && written.stderr.contains("1 bad game is left out"));
    assert!(fs::read_to_string(&output).unwrap().ends_with("1. e4 {fine} 1... e5 1-0\n\n"));
    for same in [&input, &link] {
        assert_refused(&["chess", "pgn", &input, "--output", same], "also an input");
    }
    assert_eq!(fs::read_to_string(&input).unwrap(), [GOOD, BAD].concat());
}

#[test]
fn pgn_refuses_what_holds_no_games() {
    assert_refused(&["chess", "pgn", "-"], "no games");
    assert_refused(&["chess", "pgn", "absent.pgn"], "absent.pgn");
    assert_refused(&["chess", "pgn", "."], "folder");
    assert_refused(&["chess", "pgn", "-", "--encoding", "klingon"], "not a known encoding");
}

#[test]
fn a_files_control_characters_do_not_reach_the_terminal() {
    let checked = run_with_input(
        &["chess", "pgn", "-", "--color", "always"],
        "[Event \"\"] 1. e4\x07\u{9b}2J",
    );
    assert!(checked.status == 1 && !checked.stdout.contains(['\x07', '\u{9b}']));
}
