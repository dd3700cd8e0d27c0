//! A child process that is spoken to in lines, and never waited for without a limit.

use std::collections::VecDeque;
use std::io::{BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use plyworks_search::Watch;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::reaper::Reaper;
use crate::{CommandLine, Error, Fault};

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
/// Lines of stderr that an error quotes: enough for the end of a traceback.
const QUOTED_LINES: usize = 5;

/// A running program. Dropping it ends the program and all that it has started.
#[doc(hidden)]
pub struct Process {
    name: String,
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    last_output: Option<String>,
    complaints: Arc<Mutex<VecDeque<String>>>,
    watch: Watch,
    _reaper: Reaper,
}

impl Process {
    /// Starts a program. Stopping `watch` ends any wait for it.
    pub fn start(command_line: &CommandLine, watch: &Watch) -> Result<Self, Error> {
        let name = command_line.to_string();
        let mut command = Command::new(&command_line.words[0]);
        command.args(&command_line.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A group or a job lets us end the real program behind a wrapper script. A group also keeps
        // the terminal's Ctrl-C from it.
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(|cause| Error {
            program: name.clone(),
            fault: Fault::Start(cause),
            last_words: None,
            complaints: Box::default(),
        })?;
        let (id, reaper) = (child.id(), Reaper::watch(child.id()));
        let logger = |sign: char| {
            let log = command_line.log.clone();
            move |line: &String| {
                log.iter().for_each(|log| log(&format!("{id} {sign} {}", line.trim_end())))
            }
        };
        logger('=')(&name);

        // Each pipe has a thread, since any of them can block for ever.
        let (mut stdin, log) = (child.stdin().take().expect("stdin is piped"), logger('>'));
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().inspect(log).try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        let (stdout, log) = (child.stdout().take().expect("stdout is piped"), logger('<'));
        let (was_read, output) = mpsc::sync_channel(UNREAD_LINES);
        thread::spawn(move || lines(stdout).inspect(log).try_for_each(|line| was_read.send(line)));

        let (stderr, log) = (child.stderr().take().expect("stderr is piped"), logger('!'));
        let complaints = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&complaints);
        thread::spawn(move || {
            for line in lines(stderr).inspect(log) {
                let mut kept = kept.lock().unwrap();
                kept.push_back(line);
                if kept.len() > QUOTED_LINES {
                    kept.pop_front();
                }
            }
        });

        let (input, watch) = (Some(input), watch.clone());
        Ok(Self {
            name,
            child,
            input,
            output,
            last_output: None,
            complaints,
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
                // A child of its own may keep the pipe open after it has ended.
                break match self.child.try_wait().ok().flatten() {
                    None => Fault::Timeout { awaited: awaited.into(), limit },
                    status => Fault::Ended { awaited: awaited.into(), status },
                };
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

    /// The lines that have come and not been read, without waiting for more.
    pub fn unread(&mut self) -> impl Iterator<Item = String> {
        self.output.try_iter()
    }

    /// Whether it has not ended yet.
    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// An error that names this program, and quotes its last line and the end of its stderr.
    pub fn error(&self, fault: Fault) -> Error {
        let quoted = |line: &String| line.chars().take(QUOTED_CHARS).collect();
        let mut complaints: Vec<String> =
            self.complaints.lock().unwrap().iter().map(quoted).collect();
        let last_words = match fault {
            Fault::Interrupted => {
                complaints.clear();
                None
            }
            Fault::Ended { .. } if !complaints.is_empty() => None,
            _ => self.last_output.as_ref().map(quoted),
        };
        Error { program: self.name.clone(), fault, last_words, complaints: complaints.into() }
    }

    /// How the program ended, if it does so in a moment.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.child.try_wait().ok().flatten();
            // The thread that reads stderr holds the other reference until it has read everything.
            let is_over = status.is_some() && Arc::strong_count(&self.complaints) == 1;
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
        let _ = self.child.start_kill();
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
