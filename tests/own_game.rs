//! The example `hexapawn` has the whole command line.

mod support;

use support::{Run, hexapawn, run_program};

fn run(args: &str, input: &str) -> Run {
    let run = run_program(&hexapawn(), &Vec::from_iter(args.split(' ')), input);
    assert_eq!(run.status, 0, "{args}: {}", run.stderr);
    run
}

fn json(args: &str) -> serde_json::Value {
    serde_json::from_str(&run(&format!("{args} --format json"), "").stdout).unwrap()
}

/// Gardner gives the result. A plain recursion in another language counts the 134 games.
#[test]
fn the_second_player_wins_by_every_method() {
    assert_eq!(json("solve hexapawn")["outcome"], "loss");
    assert_eq!(json("analyze hexapawn --algorithm engine")["outcome"], "loss");
    assert_eq!(json("census hexapawn")["games"], 134);
    let rows = json("compare hexapawn --algorithms minimax,alphabeta,table,sss,pns");
    assert!(rows["rows"].as_array().unwrap().iter().all(|row| row["score"] == -1));
    assert_eq!(json("audit hexapawn alphabeta")["second"]["losses"], 0);
    assert_eq!(json("match hexapawn solver level:10 --games 2 --nodes 5000")["wins"], 1);
    assert_eq!(json("check hexapawn")["slip"], serde_json::Value::Null);
    assert_eq!(json("perft 2 --game hexapawn")["nodes"], 10);
    assert!(run("solve --help", "").stdout.contains("hexapawn"));
}

#[test]
fn it_is_played_saved_and_loaded() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (play, file) = ("play hexapawn --second human", file.path().display());
    let text = run(play, &format!("b1b2\nmoves a3\na3a2\nsave {file}\n")).stdout;
    assert!(text.contains("The piece on a3 may play: a3a2 a3b2"), "{text}");
    let text = run(play, &format!("load {file}\nhint\nb2c3\n")).stdout;
    assert!(
        text.contains("It wins at once.") && text.trim_end().ends_with("White wins."),
        "{text}"
    );
}
