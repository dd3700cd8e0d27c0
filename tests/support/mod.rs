//! Runs the built program as a user would.

// Each test file uses its own part of this.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

/// What one run of the program left behind.
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(args: &[&str]) -> Run {
    run_with_input(args, "")
}

pub fn run_with_input(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run_program(Path::new(env!("CARGO_BIN_EXE_plyworks")), args, input)
}

pub fn hexapawn() -> PathBuf {
    example("hexapawn")
}

/// An example, which `cargo test` builds unless it is told to run only some tests.
pub fn example(name: &str) -> PathBuf {
    let examples = Path::new(env!("CARGO_BIN_EXE_plyworks")).with_file_name("examples");
    let program = examples.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.exists(), "build it first: cargo build --example {name}");
    program
}

pub fn run_program(program: &Path, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    // The settings, progress and tables of whoever runs the tests must neither count nor change.
    let home = tempfile::tempdir().expect("there is room for a folder");
    let output = assert_cmd::Command::new(program)
        .args(args)
        .envs(
            ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, home.path())),
        )
        .write_stdin(input)
        .timeout(Duration::from_secs(300))
        .output()
        .expect("the program starts");
    Run {
        status: output.status.code().expect("the program exits by itself"),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}

/// The text of a run that must succeed.
#[track_caller]
pub fn text(args: &[&str]) -> String {
    let run = run(args);
    assert_eq!(run.status, 0, "{args:?}: {}", run.stderr);
    run.stdout
}

/// The JSON of a run that must succeed.
#[track_caller]
pub fn json(args: &[&str]) -> Value {
    json_with_status(args, 0)
}

#[track_caller]
pub fn json_with_status(args: &[&str], status: i32) -> Value {
    let run = run(&[args, &["--format", "json"]].concat());
    assert_eq!(run.status, status, "{args:?}: {}", run.stderr);
    serde_json::from_str(&run.stdout).expect("stdout is one JSON value")
}

/// Checks that the input is refused with status 2 and a message that holds `cause`.
#[track_caller]
pub fn assert_refused(args: &[&str], cause: &str) {
    let run = run(args);
    assert_eq!(run.status, 2, "{args:?}: {}", run.stderr);
    assert!(run.stderr.contains(cause), "{args:?} does not mention `{cause}`: {}", run.stderr);
}
