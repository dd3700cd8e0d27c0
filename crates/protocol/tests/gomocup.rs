//! The Gomocup manager against a small shell script.

#![cfg(unix)]

use std::time::Duration;

use plyworks_protocol::{CommandLine, GomocupClient};
use plyworks_search::Watch;

#[test]
fn a_brain_may_suggest_its_move_and_end_its_lines_in_cr() {
    let script = r#"cr=$(printf '\r'); while read -r line; do case $line in
        "START 15$cr") printf 'ok\r';;
        "BEGIN$cr") printf 'MESSAGE 1,1\rsuggest 7,8\r';;
        "PLAY 7,8$cr") printf '7,8\r';;
        *) echo UNKNOWN;;
    esac; done"#;
    let command = "sh -c".parse::<CommandLine>().unwrap().with([script.to_owned()]);
    let ample = Duration::from_secs(60);
    let mut brain = GomocupClient::start(&command, (15, 15), ample, &Watch::new()).unwrap();
    assert_eq!(brain.best_move(&[], ample).unwrap(), (7, 8));
}
