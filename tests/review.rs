//! `chess review`, `review` in a game, and `analyze chess` in a player's words.

mod support;

use std::fs;

use plyworks_chess_pgn::Reader;
use serde_json::{Value, json};
use support::{Run, assert_refused, run_with_input, text};

const SCHOLARS_MATE: &str = "[White \"<First>\"]\n[Black \"Second\"]\n\n\
    1. e4 e5 2. Bc4!? {mine [%eval 9.99] [%clk 0:05:00]} (2. f4 {bold}) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";

fn review(pgn: &str, flags: &[&str]) -> Run {
    run_with_input(&[&["chess", "review", "-", "--nodes", "5000"], flags].concat(), pgn)
}

fn games(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn last_reason(pgn: &str) -> String {
    let game = games(&review(pgn, &["--format", "json"])).remove(0);
    game["moves"].as_array().unwrap().last().unwrap()["reason"].to_string()
}

#[test]
fn the_move_that_allows_mate_is_the_blunder() {
    let game = games(&review(SCHOLARS_MATE, &["--format", "json"])).remove(0);
    let moves = game["moves"].as_array().unwrap();
    let blunders = Vec::from_iter(moves.iter().filter(|it| it["judgement"] == "blunder"));
    assert_eq!(blunders, [&moves[5]]);
    assert_eq!((&moves[5]["move"], &moves[5]["mate"]), (&json!("g8f6"), &json!(1)));
    assert!(game["accuracy"]["white"].as_f64() > game["accuracy"]["black"].as_f64());

    let shown = review(SCHOLARS_MATE, &["--ascii"]).stdout;
    assert!(shown.contains("3...Nf6??") && shown.contains("It allows 4.Qxf7#."), "{shown}");
    assert!(shown.is_ascii());
}

#[test]
fn each_kind_of_fault_has_its_reason() {
    for (pgn, reason) in [
        ("1. e4 e5 2. Nf3 Qh4 *", "It loses the queen to 3.Nxh4."),
        ("1. e4 e5 2. Nf3 Qh4 3. d3 *", "It misses a chance to win material."),
        ("[FEN \"k7/8/8/2Q5/8/8/8/7K w - - 0 1\"]\n\n1. Qb6 *", "It is stalemate."),
        (
            "1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nf6 4. Nf3 Ng8 5. Ng1 Nf6 6. Nf3 Ng8 7. Ng1 Nf6 8. Nf3 *",
            "in a draw.",
        ),
        ("1. f3 e5 2. g4 a6 *", "It misses mate in 1."),
    ] {
        assert!(last_reason(pgn).contains(reason), "{pgn}: {}", last_reason(pgn));
    }
}

#[test]
fn a_sacrifice_that_the_engine_sees_through_late_is_no_fault() {
    // Edward Lasker against Thomas, London 1912: a mate in eight that begins by giving the queen.
    let pgn = "[FEN \"rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 0 11\"]\n\n\
        11. Qxh7+ Kxh7 12. Nxf6+ Kh6 13. Neg4+ Kg5 14. h4+ Kf4 15. g3+ Kf3 16. Be2+ Kg2 17. Rh2+ Kg1 18. Kd2#";
    let game = games(&review(pgn, &["--format", "json"])).remove(0);
    let sacrifice = &game["moves"][0];
    assert_eq!((&sacrifice["judgement"], &sacrifice["best_move"]), (&Value::Null, &json!("h5h7")));
    assert!(sacrifice["mate"].as_i64() > Some(0), "{sacrifice}");
}

#[test]
fn annotated_pgn_keeps_all_of_the_users_own_and_can_be_reviewed_again() {
    let annotated = |pgn| games(&review(pgn, &["--format", "json"]))[0]["pgn"].take();
    let once = annotated(SCHOLARS_MATE);
    let once = once.as_str().unwrap();
    assert_eq!(annotated(once), once);

    let line = Reader::new(once.as_bytes()).next().unwrap().unwrap().game.main_line();
    let (own, blunder) = (&line.moves[2], &line.moves[5]);
    assert_eq!(own.notes.marks, [5]);
    assert_eq!(own.notes.comments[0].replace('\n', " "), "mine [%clk 0:05:00]");
    assert_eq!(own.variations[0].moves[0].notes.comments, ["bold"]);
    assert_eq!((&blunder.notes.marks[..], blunder.variations.len()), (&[4][..], 1));
    assert_eq!(blunder.notes.comments.last().unwrap(), "[%eval #1]");
    assert_eq!(once.matches("[%eval").count(), 6);
}

#[test]
fn a_file_is_reviewed_game_by_game_whatever_the_threads() {
    let file = format!(
        "{SCHOLARS_MATE}1. e4 e5 2. Ke3 *\n\n[Event \"No moves\"]\n\n*\n\n1. d4 -- 2. c4 *"
    );
    let run = review(&file, &["--format", "json", "--threads", "1"]);
    let all = games(&run);
    assert_eq!((run.status, all.len()), (1, 4));
    assert!(all[1]["error"].as_str().unwrap().contains("Ke3"));
    assert_eq!(all[2]["accuracy"], json!({"white": null, "black": null}));
    assert_eq!(all[3]["moves"][1]["move"], "0000");
    assert_eq!(games(&review(&file, &["--format", "json", "--threads", "3"])), all);
    assert_eq!(games(&review(&file, &["--format", "json", "--game", "4"])), all[3..]);
    assert!(review(&file, &["--game", "5"]).stderr.contains("only 4 games"));
    assert_eq!(review("Dear club,", &[]).status, 2);
    assert_refused(&["chess", "review", "-", "--output", "x.png"], ".pgn or .svg or .html");
}

#[test]
fn pictures_keep_a_players_name_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let written = |name: &str| {
        let path = folder.path().join(name);
        let file = format!("{SCHOLARS_MATE}[Event \"No moves\"]\n\n*");
        assert_eq!(review(&file, &["--output", path.to_str().unwrap()]).status, 0);
        fs::read_to_string(path).unwrap()
    };
    let svg = written("graph.svg");
    let graph = roxmltree::Document::parse(&svg).unwrap();
    assert!(graph.descendants().any(|node| node.text() == Some("<First> vs Second, 1-0")));
    let page = written("page.html");
    assert!(page.contains("&lt;First&gt;") && !page.contains("<First>"));
    assert!(page.contains("href=\"#game1-6\"") && page.contains("id=\"game1-6\""));
}

#[test]
fn a_game_that_was_played_is_reviewed() {
    let words = "review\nf3\ne5\ng4\nQh4\nreview";
    let run = run_with_input(&["play", "chess", "--second", "human"], words);
    assert!(run.stderr.contains("no move to review") && run.stdout.contains("It allows 2...Qh4#."));
    let run = run_with_input(&["play", "tictactoe", "--second", "human"], "b2\nreview");
    assert!(run.stderr.contains("only a game of chess"));
}

#[test]
fn an_analysis_of_chess_has_pawns_move_numbers_and_a_verdict() {
    let analysis = |flags: &[&str]| text(&[&["analyze", "chess", "--ascii"], flags].concat());
    let shown = analysis(&["--moves", "f3 e5 g4", "--depth", "2"]);
    assert!(shown.contains("mated in 1") && shown.contains("2...Qh4#"), "{shown}");
    assert!(shown.ends_with("Verdict: Black mates in 1.\n"), "{shown}");
    let shown = analysis(&["--moves", "e4 e5 Qh5 Nf6 a3", "--depth", "2", "--eval", "material"]);
    assert!(shown.contains("-9.") && shown.contains("Black is winning"), "{shown}");
}
