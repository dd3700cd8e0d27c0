//! Files that earlier versions wrote, which every later one must read. Add samples; never edit one.
//!
//! The sample of perft's checkpoint is in `crates/chess-perft/tests/files`.

mod support;

use std::fs;
use std::io::Write;
use std::time::UNIX_EPOCH;

use plyworks_api::Settings;
use support::{json, run_with_input};

/// Everything that `play` prints after loading a sample and reading `lines`.
fn after_loading(sample: &str, lines: &str) -> String {
    let run =
        run_with_input(&["play", "tictactoe"], format!("load tests/stored/{sample}\n{lines}"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn a_chess_game_of_format_1_opens_whole() {
    let shown = after_loading("game-1.pgn", "undo\nredo\nhistory");
    for words in ["Black wins: White resigns", "Black (human)  3:0", "1. e4 c5 2. e5 d5 3. exd6"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
}

#[test]
fn another_game_of_format_1_opens_whole() {
    let shown = after_loading("game-1.toml", "position\nredo\nhistory");
    for words in ["....../....../....../...x../...o..", "X (level:2)  ", "1. ... 4 2. 4 3"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
}

#[test]
fn games_of_checkers_and_kalah_of_format_1_open_whole() {
    let checkers = after_loading("game-1.pdn", "position\nredo\nhistory");
    for words in ["W:W30,K32:BK1,27", "1. ... 18-14 2. 9x18x27 32x23"] {
        assert!(checkers.contains(words), "{words}: {checkers}");
    }
    let kalah = after_loading("game-1-kalah.toml", "position");
    assert!(kalah.contains("0 0 2 3/0 0 4 4 south"), "{kalah}");
}

#[test]
fn a_game_of_othello_of_format_1_opens_whole() {
    let shown = after_loading("game-1-othello.toml", "position\nredo\nhistory");
    for words in ["x.o...../.o....../ooxx..../...xx.../...xxx../", "4. a1 c1 5. pass e3"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
}

#[test]
fn progress_and_a_lesson_of_format_1_open() {
    let lessons = json(&["learn", "--list", "--progress", "tests/stored/progress-1.toml"]);
    let begun =
        lessons["lessons"].as_array().unwrap().iter().filter(|lesson| lesson["solved"] == 1);
    assert_eq!(begun.map(|lesson| &lesson["id"]).collect::<Vec<_>>(), ["knight"]);
    let proof = json(&["learn", "--check", "--lessons", "tests/stored/lesson-1.toml"]);
    assert_eq!(proof["lessons"][0]["moves"], serde_json::json!([1, 1]));
}

#[test]
fn settings_of_version_1_open() {
    let (settings, warnings) = Settings::read(include_str!("stored/settings-1.toml"));
    let values: Vec<_> = settings.list().into_iter().map(|(_, value, _)| value).collect();
    assert_eq!((values, warnings), (vec!["sea", "letters", "de"], vec![]));
}

#[test]
fn shards_of_format_1_add_up_to_the_published_count() {
    let merged = json(&["perft", "merge", "tests/stored/shards-1.json"]);
    assert_eq!((&merged["nodes"], &merged["stats"]["mates"]), (&4_865_609.into(), &347.into()));
}

#[test]
fn a_trees_layers_open_from_formats_1_and_2() {
    for sample in ["game-1-tree.toml", "game-2.toml"] {
        assert!(after_loading(sample, "history").contains("MIN plays 1."), "{sample}");
    }
}

#[test]
fn a_matchs_games_of_format_2_open() {
    assert!(after_loading("games-2.toml #2", "").contains("wins by completing a line"));
}

#[test]
fn players_of_format_1_open() {
    let result =
        json(&["match", "tictactoe", "--players", "tests/stored/players-1.toml", "--games", "2"]);
    assert_eq!(
        (&result["players"], &result["losses"]),
        (&serde_json::json!(["far", "near"]), &0.into())
    );
}

#[test]
fn a_matchs_checkpoint_of_format_1_goes_on() {
    let copy = tempfile::NamedTempFile::new().unwrap();
    fs::copy("tests/stored/match-1.checkpoint", &copy).unwrap();
    let job = ["match", "tictactoe", "greedy", "random", "--games", "6"];
    assert_eq!(
        json(&[&job[..], &["--checkpoint", copy.path().to_str().unwrap()]].concat()),
        json(&job)
    );
}

#[test]
fn a_tournaments_shards_of_format_1_add_up() {
    let merged = json(&["tournament", "merge", "tests/stored/tournament-shards-1.json"]);
    assert!(merged["standings"].as_array().unwrap().iter().all(|row| row["games"] == 8));
}

#[test]
fn a_matchs_shards_of_format_1_add_up() {
    let merged = json(&["match", "merge", "tests/stored/match-shards-1.json"]);
    assert_eq!(["wins", "draws", "losses"].map(|key| &merged[key]), [5, 1, 0]);
}

/// The seed has to give the same sheet too: `[[[4,1],[6,18]],[[12,3],[12,20]]]`.
#[test]
fn a_students_answer_of_format_1_is_marked_right() {
    let answer = include_str!("stored/answer-1.txt");
    let mark = |answer: &str| {
        let sheets = ["exercise", "--seed", "4711", "--branching", "2,2,2", "--students", "3"];
        run_with_input(&[&sheets[..], &["--mark", "-"]].concat(), answer)
    };
    assert_eq!(mark(answer).status, 0);
    assert_eq!(mark(&format!("format: 1\n{answer}")).status, 0);
    let newer = mark(&format!("format: 2\n{answer}"));
    assert!(newer.status == 2 && (newer.stdout + &newer.stderr).contains("only format 1"));
}

/// What `solve` prints with these samples in its cache, where it must build no table.
fn solved_with_tables(samples: &[&str], args: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("plyworks");
    fs::create_dir(&folder).unwrap();
    for name in samples {
        let mut copy = fs::File::create(folder.join(name)).unwrap();
        copy.write_all(&fs::read(format!("tests/stored/{name}")).unwrap()).unwrap();
        copy.set_modified(UNIX_EPOCH).unwrap();
    }
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_plyworks"));
    let output = command.arg("solve").args(args).env("XDG_CACHE_HOME", home.path()).unwrap();
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().modified().unwrap(), UNIX_EPOCH, "{file:?} was built");
    }
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_endgame_table_of_version_1_is_read() {
    let args = ["chess", "--fen", "8/8/8/4k3/8/8/8/R3K3 w - -", "--time", "1s"];
    let shown = solved_with_tables(&["chess-krk.v1.table"], &args);
    assert!(shown.contains("a win for White, in 27 plies."), "{shown}");
}

#[test]
fn checkers_tables_of_version_1_are_read() {
    // The king on 14 takes the last piece.
    let args = ["checkers", "--position", "B:WK18:BK14", "--algorithm", "retrograde"];
    let shown = solved_with_tables(&["checkers-1.v1.table", "checkers-2.v1.table"], &args);
    assert!(shown.contains("a win for Black") && shown.contains("Best play  14x23\n"), "{shown}");
}

#[test]
fn pattern_databases_of_version_1_are_read() {
    let samples = ["sliding-3x3-gap8-cells4b.v1.table", "sliding-3x3-gap8-cellsb4.v1.table"];
    let hardest =
        ["sliding", "--position", "867254301", "--heuristic", "patterns", "--format", "json"];
    let answer: serde_json::Value = solved_with_tables(&samples, &hardest).parse().unwrap();
    assert_eq!(answer["cost"], 31);
}
