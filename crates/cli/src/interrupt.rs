//! Ctrl-C, SIGTERM and SIGHUP: ask the work to stop and say what it knows; insist if it does not.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use plyworks_api::Status;
use plyworks_search::Watch;

use crate::output::OutputFile;

/// How long a command has to finish. One that waits for input never sees the request.
const GRACE: Duration = Duration::from_millis(1500);

/// The watch of the work that Ctrl-C only hurries, while there is any.
static HURRIED: Mutex<Option<Watch>> = Mutex::new(None);

/// A watch that Ctrl-C stops, and so do the system's requests to end.
pub fn watch_for_signals() -> Watch {
    let watch = Watch::new();
    let stopped = watch.clone();
    // Without a handler, a signal still ends the program, only without its last words.
    let _ = ctrlc::set_handler(move || match swap_hurried(None) {
        Some(hurried) => hurried.stop(),
        None => end(&stopped),
    });
    #[cfg(unix)]
    let _ = end_on_termination(watch.clone());
    watch
}

fn end(watch: &Watch) -> ! {
    watch.stop();
    swap_hurried(None).inspect(Watch::stop);
    std::thread::sleep(GRACE);
    OutputFile::abandon_all_and_exit(Status::Interrupted as i32)
}

#[cfg(unix)]
fn end_on_termination(watch: Watch) -> std::io::Result<()> {
    // A long count under `nohup` has to outlive its terminal.
    let wanted = [libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || signals.forever().next().map(|_| end(&watch)))?;
    Ok(())
}

/// No library asks this without also changing the answer.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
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
