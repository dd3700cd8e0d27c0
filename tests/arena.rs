//! Matches and tournaments: other programs, tests, checkpoints and shards.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, run_with_input, text};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn with<'a>(line: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&words(line)[..], more].concat()
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn file(&self, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }
}

#[cfg(unix)]
mod programs {
    use super::*;

    /// Plays the first legal move, in a language that every such system has.
    const FIRST: &str = r#"while read -r line; do rest=${line#*'"legal":["'}; echo '# hmm'; echo "${rest%%\"*}"; done"#;

    fn script(folder: &Folder, name: &str, text: &str) -> String {
        format!("program:sh {}", folder.file(name, text))
    }

    #[test]
    fn a_crash_is_no_hang_while_a_child_keeps_the_pipe() {
        let folder = Folder::new();
        let player = script(&folder, "crash", "read line; sleep 9 & exit 3");
        let line = "match tictactoe --games 1 --time 10ms --patience 1s";
        let forfeits = json(&with(line, &[&player, "random"]))["forfeits"].to_string();
        assert!(forfeits.contains("exit status: 3"), "{forfeits}");
    }

    #[test]
    fn one_script_plays_any_game_and_its_process_is_kept() {
        let folder = Folder::new();
        let (first, log) = (script(&folder, "first", FIRST), folder.path("log"));
        for game in ["tictactoe", "connect4 --origin 0", "nim:3,4,5", "chess --max-plies 20"] {
            let line = format!("match {game} --games 6 --threads 1");
            let result = json(&with(&line, &[&first, "random", "--log", &log]));
            assert_eq!((&result["games"], &result["forfeits"]), (&json!(6), &json!([])), "{game}");
        }
        let log = fs::read_to_string(log).unwrap();
        // For each match: once to see that it starts, and once for all its games.
        assert_eq!(log.matches(" = sh ").count(), 4 * 2);
        assert!(log.contains(r#" > {"game":"tictactoe","position":""#) && log.contains(" < # hmm"));
    }

    #[test]
    fn a_program_that_fails_loses_that_game_and_nothing_else() {
        let folder = Folder::new();
        let pid = folder.path("pid");
        for (source, cause) in [
            (
                "read line; echo Traceback >&2; echo 'KeyError: 7' >&2; exit 1",
                "Traceback\n    KeyError: 7",
            ),
            ("read line; echo z9; read line", "illegal move"),
            (&format!("sleep 1000 & echo $! > {pid}; wait"), "did not give a move"),
            ("yes '# chatter'", "and no move"),
        ] {
            let (player, patience) = (
                script(&folder, "bad", source),
                if source.starts_with("sleep") { "300ms" } else { "1m" },
            );
            let args = with(
                "match tictactoe --games 2 --time 1ms --patience",
                &[patience, &player, "random"],
            );
            let result = json(&args);
            let reason = result["forfeits"][0]["reason"].as_str().unwrap();
            assert!(result["losses"] == 2 && reason.contains(cause), "{result}");
            assert!(reason.starts_with("in the position "), "{reason}");
        }
        let state =
            fs::read_to_string(format!("/proc/{}/stat", fs::read_to_string(pid).unwrap().trim()));
        assert!(state.is_err() || state.unwrap().contains(") Z"), "its child lives on");

        let crash = script(&folder, "crash", "exit 1");
        let audit = json(&["audit", "tictactoe", &crash]);
        assert_eq!(
            (&audit["first"]["losses"], &audit["second"]["forfeits"]),
            (&json!(1), &json!(9))
        );
    }

    #[test]
    fn a_class_plays_on_around_those_who_cannot() {
        let folder = Folder::new();
        let (first, page) = (script(&folder, "first", FIRST), folder.path("page.html"));
        let class = format!(
            "[[player]]\nname = '=<b>|one'\nplayer = '{first}'\n[[player]]\nplayer = 'alphabeta'\n\
             [[player]]\nname = 'absent'\nplayer = 'program:./no-such-file'\n"
        );
        let class = folder.file("class.toml", &class);
        let args = with("tournament tictactoe --games 4 --opening-plies 0 --players", &[&class]);
        let standings = json(&[&args[..], &["--output", &page]].concat())["standings"].clone();
        let column = |key: &str| {
            Value::from_iter(standings.as_array().unwrap().iter().map(|row| row[key].clone()))
        };
        assert_eq!(column("name"), json!(["alphabeta", "=<b>|one", "absent"]));
        assert_eq!((column("points"), column("forfeits")), (json!([8, 4, 0]), json!([0, 0, 8])));
        assert!(fs::read_to_string(page).unwrap().contains("=&lt;b&gt;|one"));
        assert!(text(&[&args[..], &["--format", "csv"]].concat()).contains(",'=<b>|one,8,4,"));
        assert!(text(&[&args[..], &["--format", "markdown"]].concat()).contains(r"=\<b\>\|one"));
    }
}

/// `.ci/run` has Python, and runs this.
#[test]
#[ignore = "it needs python3"]
fn the_player_in_the_manual_plays() {
    let player =
        concat!("program:python3 '", env!("CARGO_MANIFEST_DIR"), "/crates/cli/examples/player.py'");
    assert_eq!(
        json(&["match", "connect4", player, "random", "--games", "4"])["forfeits"],
        json!([])
    );
}

#[test]
fn a_test_stops_early_at_the_same_game_on_any_threads() {
    let test = "match tictactoe alphabeta:depth=2 random --sprt 0,50 --threads";
    let [one, three] = ["1", "3"].map(|threads| json(&with(test, &[threads])));
    assert_eq!(one, three);
    let pairs: u64 =
        one["pentanomial"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum();
    assert!(one["sprt"]["accepted"] == "h1" && one["games"] == 2 * pairs && pairs < 100, "{one}");
    assert_eq!(
        json(&words("match tictactoe random alphabeta:depth=2 --sprt -5,5"))["sprt"]["accepted"],
        "h0"
    );
    assert_eq!(
        json_with_status(&words("match tictactoe random random --sprt 0,1 --games 11"), 3)["games"],
        10
    );
    assert_refused(&words("match tictactoe random random --sprt 5,0"), "the smaller first");
}

#[test]
fn a_checkpoint_cut_at_any_byte_goes_on_to_the_same_games() {
    let folder = Folder::new();
    let (file, games) = (folder.path("run"), folder.path("games.toml"));
    let args = with(
        "tournament tictactoe random greedy mcts:playouts=5 --games 5 --output",
        &[&games, "--checkpoint", &file],
    );
    // The date may change between two runs.
    let moves = || {
        Vec::from_iter(
            fs::read_to_string(&games)
                .unwrap()
                .lines()
                .filter(|line| line.starts_with("moves"))
                .map(String::from),
        )
    };
    let (whole, played, bytes) = (json(&args), moves(), fs::read(&file).unwrap());
    assert_eq!(played.len(), 15);
    for length in [0, 10, 100, bytes.len() / 3, bytes.len() / 2, bytes.len() - 1, bytes.len()] {
        fs::write(&file, &bytes[..length]).unwrap();
        assert_eq!((json(&args), moves()), (whole.clone(), played.clone()), "{length}");
    }

    let mut damaged = bytes.clone();
    damaged[bytes.len() * 2 / 3] ^= 1;
    let newer =
        String::from_utf8(bytes.clone()).unwrap().replacen("checkpoint 1", "checkpoint 2", 1);
    for (content, seed, cause) in [
        (&damaged[..], "0", "damaged"),
        (&bytes, "1", "another job"),
        (b"notes\n", "0", "not the checkpoint"),
        (newer.as_bytes(), "0", "newer"),
    ] {
        fs::write(&file, content).unwrap();
        assert_refused(&[&args[..], &["--seed", seed]].concat(), cause);
        assert_eq!(fs::read(&file).unwrap(), content);
    }
}

#[test]
fn shards_add_up_to_the_whole_and_none_may_be_missing() {
    let folder = Folder::new();
    for job in [
        "match tictactoe greedy random --games 11",
        "tournament tictactoe greedy random random --games 3",
    ] {
        let merge = [words(job)[0], "merge"];
        let shard =
            |shard: &str, seed| json(&with(job, &["--shard", shard, "--seed", seed])).to_string();
        let [a, b, c] =
            ["1", "2", "3"].map(|number| folder.file(number, &shard(&format!("{number}/3"), "0")));
        assert_eq!(json(&[&merge[..], &[&c, &a, &b]].concat()), json(&words(job)));
        assert_refused(&[&merge[..], &[&a, &c]].concat(), "missing: 2");
        assert_refused(&[&merge[..], &[&a, &b, &b]].concat(), "twice");
        assert_refused(
            &[&merge[..], &[&a, &b, &folder.file("x", &shard("3/3", "1"))]].concat(),
            "another job",
        );
    }
}

#[test]
fn the_games_of_a_match_are_loaded_and_stepped_through() {
    let folder = Folder::new();
    for (game, name) in [("connect4", "games.toml"), ("chess", "games.pgn")] {
        let file = folder.path(name);
        json(&with(
            &format!(
                "match {game} level:1 random --games 3 --max-plies 2 --opening-plies 2 --output"
            ),
            &[&file],
        ));
        let script = format!(
            "load {file} #3\nhistory\nundo\nhistory\nundo\nundo\nredo\nhistory\nload {file} #4\n"
        );
        let played =
            run_with_input(&["play", game, "--second", "human", "--format", "json"], script);
        let lines = played.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let lengths =
            Vec::from_iter(lines.filter_map(|line| Some(line["history"].as_array()?.len())));
        // The first `undo` takes back the adjudication.
        assert!(
            lengths == [4, 4, 3] && played.stderr.contains("no game 4"),
            "{lengths:?} {}",
            played.stderr
        );
    }
}

#[test]
fn engines_have_their_own_options_names_and_scores() {
    let folder = Folder::new();
    let (engine, games) = (
        format!("uci:\\\"{}\\\" uci", env!("CARGO_BIN_EXE_plyworks").replace('\\', "/")),
        folder.path("games.pgn"),
    );
    let players = |option: &str| {
        let text = format!(
            "[[player]]\nplayer = \"{engine}\"\noptions = {{ {option} = 2 }}\nclock = '40/600'\ndepth = 2\n[[player]]\nname = 'ours'\nplayer = 'engine'\n"
        );
        folder.file("players.toml", &text)
    };
    let terms = "match chess --games 2 --depth 2 --adjudicate-win 500,2 --moves";
    let args = with(terms, &["e4 e5 Qh5 Nc6 Qxf7+ Kxf7", "--output", &games, "--players"]);
    let result = json(&[&args[..], &[&players("Hash")]].concat());
    assert_eq!(
        (&result["adjudicated"], &result["pentanomial"]),
        (&json!(2), &json!([0, 0, 1, 0, 0]))
    );
    let pgn = fs::read_to_string(&games).unwrap().replace('\n', " ");
    let comment = regex_lite::Regex::new(r"Kxf7 4\. \S+ \{-\d+\.\d\d/2 \d+\.\d{3}s\}").unwrap();
    assert!(comment.is_match(&pgn) && !pgn.contains("????"), "{pgn}");
    for tag in [
        "[White \"plyworks",
        "[Black \"ours\"]",
        "[WhiteTimeControl \"40/600+0\"]",
        "[Result \"0-1\"]",
    ] {
        assert!(pgn.contains(tag), "{tag}: {pgn}");
    }
    assert_refused(&[&args[..], &[&players("Hsah")]].concat(), "did you mean `Hash`");
    assert_refused(
        &["match", "chess", "engine", "random", "--uci-option", "Skil Level=3"],
        "Skil Level",
    );
}

#[test]
fn balanced_openings_differ_and_win_no_material() {
    let folder = Folder::new();
    let games = folder.path("games.pgn");
    json(&with("match chess random random --balanced --games 8 --max-plies 1 --output", &[&games]));
    let (mut openings, pgn) = (std::collections::HashSet::new(), fs::read(games).unwrap());
    for entry in plyworks_chess_pgn::Reader::new(&pgn[..]) {
        let position = plyworks_chess::Chess::from(&entry.unwrap().game).history()[8].0;
        // An exchange may be half done, so a capture is allowed for.
        let args = [
            "analyze",
            "chess",
            "--fen",
            &position.to_string(),
            "--eval",
            "material",
            "--depth",
            "4",
        ];
        assert!(json(&args)["score"].as_i64().unwrap().abs() <= 100, "{position}");
        openings.insert(position.to_string());
    }
    assert_eq!(openings.len(), 4);
}

#[cfg(unix)]
#[test]
fn a_fallen_flag_is_a_draw_against_a_lone_king() {
    for (fen, outcome) in
        [("4k3/8/8/8/8/8/8/R3K3 w", "draws"), ("4k3/p7/8/8/8/8/8/R3K3 w", "losses")]
    {
        let result = json(&[
            "match",
            "chess",
            "program:sleep 60",
            "random",
            "--games",
            "1",
            "--clock",
            "0.01",
            "--fen",
            fen,
        ]);
        assert!(result[outcome] == 1 && result["forfeits"][0]["on_time"] == true, "{result}");
    }
}

/// Against opposite corners, only an edge holds the draw. The one-move player takes a corner.
#[test]
fn a_grade_names_the_positions_that_went_wrong() {
    let batch = "# two positions\nb2\na1 b2 c3\n";
    let graded = run_with_input(&words("grade tictactoe greedy --batch - --format json"), batch);
    let graded: Value = serde_json::from_str(&graded.stdout).unwrap();
    assert_eq!((&graded["share"], &graded["wrong"][0]["line_number"]), (&json!(0.5), &json!(3)));
    assert_eq!(graded["wrong"][0]["best"].as_array().unwrap().len(), 4);
}

#[test]
fn an_undecided_test_goes_on_with_more_games() {
    let folder = Folder::new();
    let checkpoint = folder.path("checkpoint");
    let test = |more| with("match tictactoe random random --sprt 0,5 --games", more);
    let (few, many) = (["20", "--checkpoint", &checkpoint], ["60", "--checkpoint", &checkpoint]);
    json_with_status(&test(&few), 3);
    let (resumed, whole) = (json_with_status(&test(&many), 3), json_with_status(&test(&["60"]), 3));
    assert_eq!((&resumed["games"], &resumed["sprt"]), (&json!(60), &whole["sprt"]));
    assert_refused(&test(&few), "more games");
}

#[test]
fn a_limit_may_not_be_given_twice() {
    let folder = Folder::new();
    let file = folder.file("p.toml", "[[player]]\nname='w'\nplayer='alphabeta:depth=1'\ndepth=9");
    assert_refused(&["audit", "tictactoe", "w", "--players", &file], "one place");
}
