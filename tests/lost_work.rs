//! No command replaces its own input, or leaves a temporary file behind.

mod support;

use std::fs;

use support::assert_refused;

#[test]
fn an_input_is_never_an_output() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] =
        ["a.pgn", "b.pgn"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&file, "1. e4 e5 *\n").unwrap();
    fs::hard_link(&file, &link).unwrap();
    let with_book = format!("engine:book={file}");
    for args in [
        &["match", "chess", "random", "random", "--openings", &file, "--output", &link][..],
        &["match", "chess", &with_book, "random", "--output", &file],
        &["trace", "tree", "--file", &file, "--output", &file],
        &["tour", "--board", &file, "--output", &link],
    ] {
        assert_refused(args, "is also an input");
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "1. e4 e5 *\n");
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_temporary_file() {
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    // It waits for input, so only the end of the grace period stops it.
    let mut child = Command::new(env!("CARGO_BIN_EXE_plyworks"))
        .args(["chess", "pgn", "-", "--output", "games.pgn"])
        .current_dir(folder.path())
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let _input = child.stdin.take();
    while files() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", "kill -s TERM $0", &child.id().to_string()]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), files()), (Some(130), 0));
}
