//! Runs native work beside the interpreter: without the GIL, open to Ctrl-C, and never fatal.
//!
//! The work gets threads of its own, since a deep search needs a larger stack than Python's threads
//! have. The caller's thread waits, and looks for signals.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ffi::{CString, c_long, c_ulong};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use plyworks::search::Watch;
use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyRecursionError, PyRuntimeError};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

/// The interpreter's frames share it.
const STACK_BYTES: usize = 2 * plyworks::search::STACK_BYTES;
const POLL: Duration = Duration::from_millis(20);
/// Python's own limit on recursion begins afresh on each thread, so it cannot see these.
const MOST_NESTED: u32 = 32;

/// How much of a job is the user's code, which decides when it has the GIL.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callbacks {
    Never,
    /// Each takes the GIL.
    Sometimes,
    /// The job keeps the GIL as a Python function would, since taking it costs as much as a short
    /// method. It must have one thread, and wait for nothing.
    AtEveryNode,
}

pyo3::create_exception!(
    plyworks,
    PlyworksWarning,
    PyUserWarning,
    "What the command line would print as a warning."
);

/// One call from Python.
#[derive(Default)]
pub struct Work {
    pub watch: Watch,
    /// How many calls it is inside of.
    nesting: u32,
    /// The first exception, which is the one to raise.
    failure: Mutex<Option<PyErr>>,
    warnings: Mutex<Vec<String>>,
    /// Python's identifiers of the threads that run the user's code.
    threads: Mutex<Vec<c_ulong>>,
}

thread_local! {
    static CURRENT: RefCell<Option<Arc<Work>>> = const { RefCell::new(None) };
    static CALLBACKS: Cell<u8> = const { Cell::new(0) };
}

/// The work of the threads that the command line starts.
static COMMAND: OnceLock<Arc<Work>> = OnceLock::new();

fn current() -> Option<Arc<Work>> {
    CURRENT.with_borrow(Clone::clone).or_else(|| COMMAND.get().cloned())
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the user's code inside a search. A game's methods cannot fail, so an exception unwinds the
/// search as a panic would, but silently.
pub fn callback<T>(code: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    let run = |py: Python<'_>| {
        // The interpreter lets other threads run, but methods that are compiled would not.
        if CALLBACKS.replace(CALLBACKS.get().wrapping_add(1)) == u8::MAX {
            py.detach(|| ());
        }
        code(py)
    };
    Python::attach(run).unwrap_or_else(|error| {
        let message = error.to_string();
        current().inspect(|work| work.fail(error));
        resume_unwind(Box::new(message))
    })
}

/// Warns when the work has ended, once for each text.
pub fn warn_later(text: &str) {
    current().inspect(|work| work.warn(text));
}

pub fn warn(py: Python<'_>, text: &str) -> PyResult<()> {
    let text = CString::new(text.replace('\0', "\\0"))?;
    // Levels 1 and 2 are inside the package.
    PyErr::warn(py, &py.get_type::<PlyworksWarning>(), &text, 3)
}

/// Bad input, with the command line's message.
pub fn value_error(error: impl Into<anyhow::Error>) -> PyErr {
    PyValueError::new_err(format!("{:#}", error.into()))
}

/// Runs `job` on so many threads, or with 0 on all cores.
pub fn run<T: Send>(
    py: Python<'_>,
    (threads, callbacks): (usize, Callbacks),
    job: impl FnOnce(&Work) -> anyhow::Result<T> + Send,
) -> PyResult<T> {
    let work = Arc::new(Work::inside(current())?);
    let on_thread = |thread: rayon::ThreadBuilder| {
        CURRENT.set(Some(Arc::clone(&work)));
        if callbacks == Callbacks::Never {
            return thread.run();
        }
        // The thread keeps its state in the interpreter, which each callback would otherwise make.
        Python::attach(|py| {
            lock(&work.threads).extend(thread_identifier(py).ok());
            py.detach(|| thread.run());
        });
    };
    let job = || match callbacks {
        Callbacks::AtEveryNode => Python::attach(|_| job(&work)),
        _ => job(&work),
    };
    let wait_for = |pool: &rayon::ThreadPool| {
        let (send, done) = channel();
        pool.in_place_scope(|scope| {
            scope.spawn(|_| _ = { send }.send(catch_unwind(AssertUnwindSafe(job))));
            loop {
                match done.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| work.poll(py)),
                    ended => break ended.expect("the job sends its result"),
                }
            }
        })
    };
    let ended = py.detach(|| {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        builder.build_scoped(on_thread, wait_for)
    });
    let ended =
        ended.map_err(|error| PyOSError::new_err(format!("cannot start a thread: {error}")))?;
    work.finish(py, ended)?.map_err(value_error)
}

/// Runs the command line, which has its own threads and takes over Ctrl-C.
pub fn run_command(py: Python<'_>, command: impl FnOnce() -> u8 + Send) -> PyResult<u8> {
    let work = COMMAND.get_or_init(Arc::default);
    let ended = py.detach(|| catch_unwind(AssertUnwindSafe(command)));
    work.finish(py, ended)
}

impl Work {
    fn inside(outer: Option<Arc<Self>>) -> PyResult<Self> {
        let Some(outer) = outer else { return Ok(Self::default()) };
        if outer.nesting >= MOST_NESTED {
            let cause = format!("searches are nested more than {MOST_NESTED} deep");
            return Err(PyRecursionError::new_err(cause));
        }
        let (watch, nesting) = (outer.watch.clone(), outer.nesting + 1);
        Ok(Self { watch: Watch::until(move || watch.is_stopped()), nesting, ..Self::default() })
    }

    pub fn warn(&self, text: &str) {
        lock(&self.warnings).push(text.into());
    }

    fn fail(&self, error: PyErr) {
        lock(&self.failure).get_or_insert(error);
        self.watch.stop();
    }

    /// Passes on a signal, or the end of the call that this one is inside of.
    fn poll(&self, py: Python<'_>) {
        match py.check_signals() {
            Err(error) => self.fail(error),
            Ok(()) if self.watch.is_stopped() => self.fail(PyKeyboardInterrupt::new_err(())),
            Ok(()) => return,
        }
        lock(&self.threads).iter().for_each(|&thread| interrupt(py, thread));
    }

    fn finish<T>(&self, py: Python<'_>, ended: std::thread::Result<T>) -> PyResult<T> {
        if let Some(error) = lock(&self.failure).take() {
            return Err(error);
        } else if self.watch.is_stopped() {
            return Err(PyKeyboardInterrupt::new_err(()));
        }
        let (warnings, mut seen) = (std::mem::take(&mut *lock(&self.warnings)), BTreeSet::new());
        warnings.iter().filter(|text| seen.insert(*text)).try_for_each(|text| warn(py, text))?;
        ended.map_err(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            PyRuntimeError::new_err(format!("the search has failed: {message}"))
        })
    }
}

fn thread_identifier(py: Python<'_>) -> PyResult<c_ulong> {
    py.import("threading")?.call_method0("get_ident")?.extract()
}

/// Raises `KeyboardInterrupt` in another thread, whose Python code may be in an endless loop.
#[allow(unsafe_code)]
fn interrupt(py: Python<'_>, thread: c_ulong) {
    let exception = py.get_type::<PyKeyboardInterrupt>();
    // SAFETY: the GIL is held, and the class is alive. A thread that has ended is passed over.
    unsafe { pyo3::ffi::PyThreadState_SetAsyncExc(thread as c_long as _, exception.as_ptr()) };
}
