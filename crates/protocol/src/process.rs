//! A child process that is spoken to in lines, and never waited for without a limit.

use std::io::{BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use plyworks_search::Watch;

use crate::reaper::Reaper;
use crate::{Error, Fault};

/// A longer line is cut into pieces, and a child this far ahead of us is made to wait. Together
/// they bound the memory that a flood of output can take.
const LINE_BYTES: usize = 16 << 10;
const UNREAD_LINES: usize = 1024;

/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(50);
/// The time that a child has to end by itself.
const GRACE: Duration = Duration::from_millis(200);
/// Characters of a line that an error quotes.
const QUOTED_CHARS: usize = 120;

/// A program and its arguments. It is split into words as a shell would, but no shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    /// The same command with more arguments.
    #[must_use]
    pub fn with(&self, arguments: impl IntoIterator<Item = String>) -> Self {
        Self(self.0.iter().cloned().chain(arguments).collect())
    }
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A path may hold spaces or backslashes, and people seldom quote it twice.
        if std::path::Path::new(text).is_file() {
            return Ok(Self(vec![text.to_owned()]));
        }
        match shell_words::split(text) {
            Ok(words) if words.is_empty() => Err("the command is empty".into()),
            Ok(words) => Ok(Self(words)),
            Err(_) => Err("the command lacks a closing quotation mark".into()),
        }
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&shell_words::join(&self.0))
    }
}

/// A running program. Dropping it ends the program and all that it has started.
#[doc(hidden)]
pub struct Process {
    name: String,
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    last_output: Option<String>,
    last_complaint: Arc<Mutex<Option<String>>>,
    watch: Watch,
    _reaper: Reaper,
}

impl Process {
    /// Starts a program. Stopping `watch` ends any wait for it.
    pub fn start(command_line: &CommandLine, watch: &Watch) -> Result<Self, Error> {
        let name = command_line.to_string();
        let mut command = Command::new(&command_line.0[0]);
        command.args(&command_line.0[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let reaper = Reaper::watch(&mut command);
        let mut child = command.spawn().map_err(|cause| Error {
            program: name.clone(),
            fault: Fault::Start(cause),
            last_words: None,
        })?;

        // Each pipe has a thread, since any of them can block for ever.
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        let stdout = child.stdout.take().expect("stdout is piped");
        let (was_read, output) = mpsc::sync_channel(UNREAD_LINES);
        thread::spawn(move || lines(stdout).try_for_each(|line| was_read.send(line)));

        let stderr = child.stderr.take().expect("stderr is piped");
        let last_complaint = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&last_complaint);
        thread::spawn(move || lines(stderr).for_each(|line| *slot.lock().unwrap() = Some(line)));

        let (input, watch) = (Some(input), watch.clone());
        Ok(Self {
            name,
            child,
            input,
            output,
            last_output: None,
            last_complaint,
            watch,
            _reaper: reaper,
        })
    }

    /// Sends a line. This never blocks or fails: a program that has gone is noticed on reading.
    pub fn send(&mut self, line: impl fmt::Display) {
        let _ = self.input.as_ref().map(|input| input.send(format!("{line}\n")));
    }

    /// Tells the program that no more input will come.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Hands each line, trimmed and not empty, to `accept` until that returns a value. `limit` is
    /// for the whole wait, and `awaited` names the answer in errors.
    pub fn read_until<T>(
        &mut self,
        awaited: &str,
        limit: Duration,
        accept: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.read_or_hurry(awaited, limit, None, accept)
    }

    /// The same, but once the watch in `hurry` is stopped, its line is sent.
    pub(crate) fn read_or_hurry<T>(
        &mut self,
        awaited: &str,
        limit: Duration,
        mut hurry: Option<(&Watch, &str)>,
        mut accept: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Error> {
        let start = Instant::now();
        let fault = loop {
            if self.watch.is_stopped() {
                break Fault::Interrupted;
            } else if let Some((_, line)) = hurry.take_if(|(watch, _)| watch.is_stopped()) {
                self.send(line);
            }
            let Some(left) = limit.checked_sub(start.elapsed()) else {
                break Fault::Timeout { awaited: awaited.into(), limit };
            };
            match self.output.recv_timeout(left.min(POLL)) {
                Ok(line) => {
                    if let Some(value) = accept(self.last_output.insert(line)) {
                        return Ok(value);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    break Fault::Ended { awaited: awaited.into(), status: self.await_exit() };
                }
            }
        };
        Err(self.error(fault))
    }

    /// An error that names this program, and quotes its last line.
    pub fn error(&self, fault: Fault) -> Error {
        let complaint = self.last_complaint.lock().unwrap().clone();
        let output = self.last_output.clone();
        let last_words = match fault {
            Fault::Interrupted => None,
            Fault::Ended { .. } => complaint.or(output),
            _ => output.or(complaint),
        };
        let last_words = last_words.map(|line| line.chars().take(QUOTED_CHARS).collect());
        Error { program: self.name.clone(), fault, last_words }
    }

    /// How the program ended, if it does so in a moment.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.child.try_wait().ok().flatten();
            // The thread that reads stderr holds the other reference until it has read everything.
            let is_over = status.is_some() && Arc::strong_count(&self.last_complaint) == 1;
            if is_over || start.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        self.await_exit();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The lines of a pipe that are not blank, whatever bytes they hold. CR ends a line as LF does.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(pipe).bytes().map_while(Result::ok).peekable();
    let next_line = move || {
        bytes.peek()?;
        let line = bytes.by_ref().take(LINE_BYTES).take_while(|byte| !b"\r\n".contains(byte));
        Some(String::from_utf8_lossy(&Vec::from_iter(line)).trim().to_owned())
    };
    std::iter::from_fn(next_line).filter(|line| !line.is_empty())
}
