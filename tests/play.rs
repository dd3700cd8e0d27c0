//! Scripted games and lessons.

mod support;

use std::fs;

use serde_json::Value;
use support::{Run, assert_refused, run_with_input};

const TWO_PEOPLE: [&str; 2] = ["--second", "human"];

fn play(game: &str, flags: &[&str], lines: &[&str]) -> Run {
    let run = run_with_input(&[&["play", game, "--ascii"], flags].concat(), lines.join("\n"));
    assert_eq!(run.status, 0, "{}", run.stderr);
    run
}

#[track_caller]
fn assert_says(run: &Run, words: &str) {
    let all = format!("{}{}", run.stdout, run.stderr);
    assert!(all.contains(words), "`{words}` is not in:\n{all}");
}

#[test]
fn the_panel_has_the_captures_the_balance_and_the_moves() {
    let run = play("chess", &TWO_PEOPLE, &["e4", "a6", "e5", "d5", "exd6", "flip"]);
    let black_at_the_bottom = "\
1  R  N  B  K  Q  B  N  R    White (human)
2  P  P  P  .  P  P  P  P    p +1
3  .  .  .  .  .  .  .  .    1. e4    a6
4  .  .  .  .  .  .  .  .    2. e5    d5
5  .  .  . [.] .  .  .  .    3. exd6
6  .  .  .  . [P] .  .  p
7  p  p  p  p  .  p  p  .
8  r  n  b  k  q  b  n  r    Black (human)
   h  g  f  e  d  c  b  a";
    assert_says(&run, black_at_the_bottom);
    assert_says(&run, "White plays exd6 en passant: ");
}

#[test]
fn each_end_is_announced_with_its_rule() {
    let shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2);
    for (fen, lines, words) in [
        ("start", vec!["f3", "e5", "g4", "Qh4"], "Black wins by checkmate"),
        ("k7/8/8/2Q5/8/8/8/7K w", vec!["Qb6"], "(stalemate)"),
        ("k7/8/8/8/8/8/6q1/7K w", vec!["Kxg2"], "neither side has enough left"),
        (
            "start",
            [&shuffle[..], &["claim"]].concat(),
            "drawn: the same position has come up three",
        ),
        ("k7/8/8/8/8/8/8/1R5K w - - 99 80", vec!["Rb2"], "You may `claim` a draw: fifty moves"),
        ("start", vec!["claim"], "no draw to claim"),
        ("start", vec!["e4", "resign"], "White wins: Black resigns"),
        ("start", vec!["draw"], "the players have agreed"),
    ] {
        assert_says(&play("chess", &["--second", "human", "--fen", fen], &lines), words);
    }
}

#[test]
fn a_clock_that_has_run_out_loses_unless_the_opponent_has_only_a_king() {
    let flags = ["--second", "human", "--clock", "1ns", "--fen"];
    let on_time = |fen| play("chess", &[&flags[..], &[fen]].concat(), &["Kg1"]);
    assert_says(&on_time("kr6/8/8/8/8/8/8/7K w"), "Black wins: White is out of time");
    assert_says(&on_time("k7/8/8/8/8/8/8/1R5K w"), "cannot win");
}

#[test]
fn a_hint_says_why() {
    for (game, moves, words) in [
        ("chess", "f3 e5 g4", "Try Qh4# (d8h4). It is checkmate."),
        ("chess", "e4 e5 Qh5 Nf6 a3", "It takes the queen"),
        ("chess", "e4 e5 Bc4 Nc6 Qh5", "It stops the threat of Qxf7#."),
        ("tictactoe", "a1 b2 a2", "Try a3. It blocks"),
        ("connect4", "4433", "It wins in 2 moves"),
        ("tictactoe", "a1 b2 c3", "It makes a threat to win with"),
        ("connect4", "445", "It stops X's threat to force a win"),
        ("knight:5x5", "b3 c5", "a4 has 2"),
    ] {
        let seats: &[_] = if game.starts_with("knight") { &[] } else { &TWO_PEOPLE };
        assert_says(&play(game, &[seats, &["--moves", moves]].concat(), &["hint"]), words);
    }
}

#[test]
fn moves_are_read_and_listed_in_the_players_way() {
    let german = ["--second", "human", "--letters", "de"];
    let run =
        play("chess", &german, &["Sf3", "g8f6", "moves b1", "history", "history coordinates"]);
    ["may play: Sa3 Sc3", "1. Sf3 Sf6\n1. g1f3 g8f6"]
        .iter()
        .for_each(|words| assert_says(&run, words));
    assert_says(&play("tictactoe", &TWO_PEOPLE, &["23", "1 1", "position"]), "o../..x/...");
}

#[test]
fn every_game_comes_back_whole_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (game, flags, moves) in [
        ("chess", &["--fen", "kiwipete", "--clock", "3+2"][..], ["O-O", "hxg2"]),
        ("chess", &["--fen", "bqnb1rkr/pppppppp/8/8/8/8/PPPPPPPP/BQNB1RKR w HFhf -"], ["e4", "e5"]),
        ("tictactoe", &["--to-move", "o"], ["b2", "a1"]),
        ("connect4:10x5", &["--moves", "10"], ["10", "1"]),
        ("gomoku:9x9,exact", &[], ["e5", "i9"]),
        ("tree", &["--position", "[[[1,2],3],4]", "--layers", "min,min,max"], ["1", "1"]),
    ] {
        let file = folder.path().join("a game").display().to_string();
        let (save, load) = (format!("save! {file}"), format!("load \"{file}\""));
        let states = |game, flags: &[&str], lines: &[&str]| -> Vec<Value> {
            let run = play(game, &[flags, &["--format", "json"]].concat(), lines);
            assert_eq!(run.stderr, "", "{game}");
            let lines = run.stdout.lines().map(|line| line.parse::<Value>().unwrap());
            lines.filter(|line| line.get("to_move").is_some()).collect()
        };
        let played =
            states(game, &[flags, &TWO_PEOPLE].concat(), &[moves[0], moves[1], "undo", &save]);
        // The players come from the file too, or the computer would answer.
        let loaded = states("tictactoe", &[], &[&load, "redo", "undo", "undo"]);
        assert_eq!(loaded[1..], [1, 2, 1, 0].map(|ply| played[ply].clone()), "{game}");
    }
}

#[test]
fn only_the_games_own_file_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let [own, annotated] = ["own.pgn", "notes.pgn"].map(|name| folder.path().join(name));
    let notes = "[White \"Morphy\"]\n\n1. e4 {best by test} e5 *\n";
    fs::write(&annotated, notes).unwrap();
    let [save_own, load, save] = [("save", &own), ("load", &annotated), ("save", &annotated)]
        .map(|(word, path)| format!("{word} {}", path.display()));
    let run =
        play("chess", &TWO_PEOPLE, &["d4", &save_own, "d5", &save_own, &load, &save, &save_own]);
    assert_eq!(run.stderr.matches("holds something else").count(), 2, "{}", run.stderr);
    assert!(fs::read_to_string(own).unwrap().contains("1. d4 d5 *"));
    assert_eq!(fs::read_to_string(annotated).unwrap(), notes);
}

#[test]
fn a_failed_load_names_the_cause_and_leaves_the_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let toml = |rest| format!("format = 1\ngame = \"tictactoe\"\nfirst = \"human\"\n{rest}");
    for (text, cause) in [
        ("".into(), "no game"),
        ("1. e4 e5 2. Ke3".into(), "Ke3"),
        ("format = 3\nnew = true".into(), "newer"),
        (toml("second = \"human\"\nmoves = \"b2 b2\""), "is taken"),
        (toml("second = \"human\"\nundone = \"z9\""), "undone"),
        (toml("second = \"human\"\nclock = \"-1\""), "clock"),
        (toml("second = \"human\"\nundone = \"b2,c3\""), "undone"),
        (toml("second = \"nobody\""), "no player"),
    ] {
        fs::write(&file, text).unwrap();
        let load = format!("load {}", file.path().display());
        let run = play("tictactoe", &TWO_PEOPLE, &["a1", &load, "position"]);
        [cause, "\n.../.../x..\n"].iter().for_each(|words| assert_says(&run, words));
    }
}

#[test]
fn a_file_cannot_start_a_program() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "[PlyworksWhite \"human\"]\n[PlyworksBlack \"uci:absent\"]\n\n*").unwrap();
    let run = play("chess", &TWO_PEOPLE, &[&format!("load {}", file.path().display())]);
    ["may not start a program", "Black (engine)"].iter().for_each(|words| assert_says(&run, words));
}

#[test]
fn a_file_opens_no_book_and_an_unfit_player_gives_way() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in
        ["[PlyworksWhite \"human\"]\n[PlyworksBlack \"engine:book=absent\"]\n\n*", "1. e4 e5 *"]
    {
        fs::write(&file, text).unwrap();
        let load = format!("load {}", file.path().display());
        assert_says(
            &play("gomoku", &["--second", "engine:eval=patterns"], &[&load]),
            "Black (engine)",
        );
    }
}

#[test]
fn in_json_every_word_gets_data_for_an_answer() {
    let run = play(
        "chess",
        &["--second", "human", "--format", "json"],
        &["moves g1", "e5", "e4", "history"],
    );
    let lines: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[1]["moves"], serde_json::json!(["g1f3", "g1h3"]));
    assert!(lines[2]["error"].is_string() && lines[3]["to_move"] == "second");
    assert_eq!(lines[4]["history"], serde_json::json!(["e2e4"]));
}

#[test]
fn redo_plays_the_whole_turn_again() {
    let lines = ["e4", "position", "undo", "position", "redo", "position", "redo"];
    let run = play("chess", &["--level", "1"], &lines);
    let fens: Vec<_> = run.stdout.lines().filter(|line| line.contains(" KQkq ")).collect();
    assert!(fens[0].ends_with(" 2") && fens[1].ends_with(" 1") && fens[2] == fens[0], "{fens:?}");
    assert_says(&run, "no move to play again");
}

#[test]
fn the_tutorial_comes_back_to_the_game() {
    let run = play("chess", &TWO_PEOPLE, &["e4", "learn rook", "hint", "quit", "e5", "history"]);
    ["Lesson 2 of", "Back to your game", "1. e4 e5"]
        .iter()
        .for_each(|words| assert_says(&run, words));
}

#[test]
fn progress_is_kept_between_runs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.toml").display().to_string();
    run_with_input(&["learn", "knight", "--progress", &file], "Nf5");
    assert_says(&run_with_input(&["learn", "--progress", &file], ""), "Exercise 2 of 4");
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_refused(&["play", "--resume"], "no game to resume");
    assert_refused(&["play", "chess", "--clock", "soon"], "such as 3+2");
    assert_refused(&["play", "knight", "--level", "2"], "one player");
    assert_refused(&["learn", "frks"], "did you mean `forks`");
}

#[test]
fn a_rematch_changes_the_sides_and_keeps_the_opening_and_the_clock() {
    let flags = ["--second", "random", "--moves", "e4 e5", "--clock", "5"];
    let run = play("chess", &flags, &["resign", "rematch", "history"]);
    let (_, rematch) = run.stdout.split_once("A new game.").unwrap();
    assert!(rematch.contains("White (random)") && rematch.contains("Black (human)  5:00"));
    assert!(rematch.lines().last().unwrap().starts_with("1. e4 e5 2. "), "{rematch}");
}

#[test]
fn a_game_is_picked_from_a_file_by_number_or_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club night.pgn");
    let game =
        |(white, black, moves)| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n");
    let games =
        [("Red", "Blue", "1. e4 1-0"), ("Blue", "Green", "1. d4 *"), ("Green", "Red", "1. c4 *")];
    fs::write(&path, games.map(game).concat()).unwrap();
    for (choice, words) in [
        ("", "#1  Red vs Blue, 1-0\n  #2  Blue vs Green\n  #3  Green vs Red"),
        (" #3", "1. c4"),
        (" #green blue", "1. d4"),
        (" #Green", "pick one by its number\n  #2  Blue vs Green\n  #3"),
        (" #Pink", "no game has `Pink`"),
    ] {
        let load = format!("load {}{choice}", path.display());
        assert_says(&play("chess", &TWO_PEOPLE, &[&load]), words);
    }
}
