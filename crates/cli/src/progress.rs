//! A progress bar and a warning, for work that turns out to be long.

use std::io::{IsTerminal, stderr};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use plyworks_api::Context;
use plyworks_search::Watch;

use crate::console::{self, Console};

/// Quick work shows no bar at all.
const DELAY: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
/// Work that has no limit runs this long before it is warned of.
const PATIENCE: Duration = Duration::from_secs(2);

/// The bar that is on the screen, if any.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Takes the bar off the screen while something is printed.
pub fn without_bar<T>(print: impl FnOnce() -> T) -> T {
    match SHOWN.lock().as_deref() {
        Ok(Some(bar)) => bar.suspend(print),
        _ => print(),
    }
}

fn set_shown(bar: Option<ProgressBar>) {
    if let Ok(mut shown) = SHOWN.lock() {
        *shown = bar;
    }
}

/// Runs `work`. If that does not end soon, `warning` is asked for what to tell the user.
pub fn warn_if_slow<T>(
    warning: impl FnOnce() -> Option<String> + Send,
    work: impl FnOnce() -> T,
) -> T {
    std::thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                warning().inspect(|warning| console::warning(warning));
            }
        });
        work()
    })
}

impl Console {
    /// Makes a call of the `api`, with its warnings on stderr and its progress in `unit`s.
    pub fn call<T>(&self, unit: &str, call: impl FnOnce(&Context) -> T) -> T {
        self.with_progress(unit, |watch| call(&Context { watch: watch.clone(), ..self.context() }))
    }

    /// Runs `work`, and on a terminal shows the progress that it counts on its watch, in `unit`s.
    pub fn with_progress<T>(&self, unit: &str, work: impl FnOnce(&Watch) -> T) -> T {
        self.with_progress_on(self.watch.part(), unit, work)
    }

    /// The same, on a watch that Ctrl-C may stop without ending the program.
    pub fn with_progress_on<T>(
        &self,
        watch: Watch,
        unit: &str,
        work: impl FnOnce(&Watch) -> T,
    ) -> T {
        if !stderr().is_terminal() {
            return work(&watch);
        }
        std::thread::scope(|scope| {
            let (_working, finished) = mpsc::channel();
            scope.spawn(|| show(&watch, unit, self.ascii, finished));
            work(&watch)
        })
    }
}

/// Draws until the sender of `finished` is dropped.
fn show(watch: &Watch, unit: &str, ascii: bool, finished: Receiver<()>) {
    let goes_on_after = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !goes_on_after(DELAY) {
        return;
    }
    let bar = ProgressBar::no_length().with_elapsed(DELAY).with_prefix(unit.to_owned());
    set_shown(Some(bar.clone()));
    loop {
        bar.set_style(style(watch.total().is_some(), ascii));
        bar.set_message(watch.note());
        bar.update(|state| {
            state.set_len(watch.total().unwrap_or(u64::MAX));
            state.set_pos(watch.done());
        });
        if !goes_on_after(REFRESH) {
            bar.finish_and_clear();
            return set_shown(None);
        }
    }
}

fn style(has_total: bool, ascii: bool) -> ProgressStyle {
    let template = if has_total {
        "{bar:28} {percent:>3}%  {rate} {prefix}/s  {eta} left  {wide_msg}"
    } else {
        "{human_pos} {prefix}  {rate} {prefix}/s  {elapsed}  {wide_msg}"
    };
    let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let rate = state.pos() as f64 / state.elapsed().as_secs_f64();
        let _ = match rate {
            ..10.0 => write!(out, "{rate:.1}"),
            _ => write!(out, "{}", HumanCount(rate as u64)),
        };
    };
    ProgressStyle::with_template(template)
        .expect("both templates are valid")
        .with_key("rate", rate)
        .progress_chars(if ascii { "#-" } else { "█░" })
}
