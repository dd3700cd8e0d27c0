//! The client against small shell scripts that play good and bad engines.

#![cfg(unix)]

use std::process::Command;
use std::time::Duration;

use plyworks_protocol::{CommandLine, Divide, Error, Fault, Process, UciClient};
use plyworks_search::Watch;

const AMPLE: Duration = Duration::from_secs(60);

fn script(text: &str) -> CommandLine {
    "sh -c".parse::<CommandLine>().unwrap().with([text.to_owned()])
}

/// The answer of an engine that does `on_go` when it is asked to count.
fn perft(on_go: &str) -> Result<Divide, Error> {
    let engine = script(&format!(
        "while read word rest; do case $word in
            uci) echo uciok;; isready) echo readyok;; go) {on_go};;
        esac; done"
    ));
    UciClient::start(&engine, AMPLE, &Watch::new())?.perft(1)
}

#[test]
fn counts_are_found_among_other_lines() {
    let divide =
        perft(r"printf 'info string hello\r\na2a3: 1\r\n\r\nNodes searched: 1\r\n'").unwrap();
    assert_eq!((divide.moves, divide.total), (vec![("a2a3".into(), 1)], Some(1)));
}

#[test]
fn the_usual_spellings_of_a_divide_read_alike() {
    for text in [
        "e2e4 1600\n\n1600",
        "1. e2-e4 moves = 1,600\nTotal moves: 1\nTotal nodes: 1,600",
        "3\nmove: E2E4  nodes: 1600\n1600 nodes",
        "e2e4 - 1600\nNodes: 1600\nNodes per second: 5",
    ] {
        let divide = Divide::from_text(text);
        assert_eq!(
            (divide.moves, divide.total),
            (vec![("e2e4".into(), 1600)], Some(1600)),
            "{text}"
        );
    }
}

#[test]
fn each_failure_is_named() {
    for (on_go, message) in [
        ("echo oops >&2; exit 7", "ended (exit status: 7) before"),
        ("echo oops >&2; exit 7", "its stderr ends `oops`"),
        ("while echo babble; do :; done", "wrote 1000 lines and no total"),
        ("echo bestmove e2e4", "does not seem to know `go perft`"),
    ] {
        let error = perft(on_go).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_missing_program_is_a_fault_of_its_own() {
    let absent = Process::start(&"/no/such/engine".parse().unwrap(), &Watch::new());
    assert!(matches!(absent.err().unwrap().fault(), Fault::Start(_)));
}

#[test]
fn a_wait_ends_at_its_limit_or_when_stopped() {
    let (silent, watch) = (script("sleep 100"), Watch::new());
    let fault = |patience| UciClient::start(&silent, patience, &watch).err().unwrap();
    assert!(matches!(fault(Duration::from_millis(50)).fault(), Fault::Timeout { .. }));
    watch.stop();
    assert!(matches!(fault(AMPLE).fault(), Fault::Interrupted));
}

#[test]
fn what_a_wrapper_script_started_is_ended_too() {
    let mut process = Process::start(&script("sleep 100 & echo $!; wait"), &Watch::new()).unwrap();
    let id = process.read_until("an id", AMPLE, |line| Some(line.to_owned())).unwrap();
    // A dead process stays listed, as a zombie, until somebody collects it.
    let is_running = || match std::fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(stat) => !stat.contains(") Z "),
        Err(_) => {
            Command::new("sh").args(["-c", "kill -0 $0", &id]).output().unwrap().status.success()
        }
    };
    assert!(is_running());
    drop(process);
    let ends = (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        !is_running()
    });
    assert!(ends);
}
