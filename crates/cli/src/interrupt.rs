//! Ctrl-C: ask the work to stop and say what it knows; insist if it does not.

use std::time::Duration;

use plyworks_search::Watch;

use crate::status::Status;

/// How long a command has to finish. One that waits for input never sees the request.
const GRACE: Duration = Duration::from_millis(1500);

/// A watch that Ctrl-C stops.
pub fn watch_for_ctrl_c() -> Watch {
    let watch = Watch::new();
    let stopped = watch.clone();
    // Without a handler, Ctrl-C still ends the program, only without its last words.
    let _ = ctrlc::set_handler(move || {
        stopped.stop();
        std::thread::sleep(GRACE);
        std::process::exit(Status::Interrupted as i32);
    });
    watch
}
