//! Ctrl-C: ask the work to stop and say what it knows; insist if it does not.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use plyworks_api::Status;
use plyworks_search::Watch;

/// How long a command has to finish. One that waits for input never sees the request.
const GRACE: Duration = Duration::from_millis(1500);

/// The watch of the work that Ctrl-C only hurries, while there is any.
static HURRIED: Mutex<Option<Watch>> = Mutex::new(None);

/// A watch that Ctrl-C stops.
pub fn watch_for_ctrl_c() -> Watch {
    let watch = Watch::new();
    let stopped = watch.clone();
    // Without a handler, Ctrl-C still ends the program, only without its last words.
    let _ = ctrlc::set_handler(move || {
        if let Some(hurried) = swap_hurried(None) {
            return hurried.stop();
        }
        stopped.stop();
        std::thread::sleep(GRACE);
        std::process::exit(Status::Interrupted as i32);
    });
    watch
}

/// Runs `work`, during which the first Ctrl-C stops the watch that it is given and nothing else.
pub fn hurriable<T>(work: impl FnOnce(&Watch) -> T) -> T {
    let watch = Watch::new();
    swap_hurried(Some(watch.clone()));
    let result = work(&watch);
    swap_hurried(None);
    result
}

fn swap_hurried(watch: Option<Watch>) -> Option<Watch> {
    std::mem::replace(&mut HURRIED.lock().unwrap_or_else(PoisonError::into_inner), watch)
}
