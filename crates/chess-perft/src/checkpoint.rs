//! Keeps a job's finished units in a file, so that a run that is killed can be resumed.
//!
//! The file is three lines: the format and its version, the state as JSON, and a hash of that JSON.
//! It is written beside its place and then renamed, so it is whole at every moment.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use plyworks_search::Watch;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::hash::hash;
use crate::plan::Plan;
use crate::tally::Tally;
use crate::{Error, Job, Shard};

const FORMAT: &str = "plyworks perft checkpoint ";
const VERSION: &str = "1";
const INTERVAL: Duration = Duration::from_millis(400);
/// Far more than the largest plan needs. Reading stops here, whatever file was named.
const MOST_BYTES: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct State {
    job: Identity,
    plan: String,
    seconds: f64,
    tally: Tally,
}

/// All that decides a job's numbers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Identity {
    fen: String,
    depth: u32,
    stats: bool,
    shard: Option<Shard>,
}

pub struct Checkpoint {
    path: PathBuf,
    job: Identity,
    plan: String,
    earlier_seconds: f64,
    start: Instant,
}

impl Checkpoint {
    /// Opens the checkpoint of a run that began at `start`. If it exists, it replaces `tally`.
    pub fn resume(
        path: &Path,
        job: &Job,
        plan: &Plan,
        start: Instant,
        tally: &mut Tally,
    ) -> Result<Self, Error> {
        let Job { depth, stats, shard, .. } = *job;
        let mut checkpoint = Self {
            // Write through a symbolic link rather than over it.
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
            job: Identity { fen: job.position.to_string(), depth, stats, shard },
            plan: plan.fingerprint(),
            earlier_seconds: 0.0,
            start,
        };
        if let Some(text) = read(path).map_err(|cause| checkpoint.no_access(cause))? {
            let refusal = |reason| Error::CheckpointRefused { path: path.to_owned(), reason };
            let state = checkpoint.accept(&text, tally).map_err(refusal)?;
            (*tally, checkpoint.earlier_seconds) = (state.tally, state.seconds);
        }
        Ok(checkpoint)
    }

    /// The time that this run and the earlier ones have taken.
    pub fn seconds(&self) -> f64 {
        self.earlier_seconds + self.start.elapsed().as_secs_f64()
    }

    /// Saves before, during and after `work`. If saving fails, the work is stopped.
    pub fn keep_saving<T>(
        &self,
        tally: &Mutex<Tally>,
        watch: &Watch,
        work: impl FnOnce() -> T,
    ) -> Result<T, Error> {
        let save = &|| {
            let snapshot = tally.lock().unwrap().clone();
            self.save(snapshot).map_err(|cause| self.no_access(cause))
        };
        save()?;
        thread::scope(|scope| {
            let (working, finished) = mpsc::channel::<()>();
            let saver = scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    save().inspect_err(|_| watch.stop())?;
                }
                save()
            });
            let result = work();
            drop(working);
            saver.join().expect("saving does not panic").map(|()| result)
        })
    }

    fn save(&self, tally: Tally) -> io::Result<()> {
        let state = State {
            job: self.job.clone(),
            plan: self.plan.clone(),
            seconds: self.seconds(),
            tally,
        };
        let json = serde_json::to_string(&state)?;
        let folder = self.path.parent().unwrap_or(Path::new("."));
        // `File::create_new` gives the usual permissions, where tempfile's own would be private.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(format!("{FORMAT}{VERSION}\n{json}\n{}\n", checksum(&json)).as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    /// The state in `text`, or the reason why this job cannot go on from it.
    fn accept(&self, text: &str, fresh: &Tally) -> Result<State, String> {
        let mut lines = text.lines();
        let version = lines.next().and_then(|line| line.strip_prefix(FORMAT));
        let version = version.ok_or("this is not a perft checkpoint")?;
        if version != VERSION {
            return Err(format!(
                "this checkpoint is in format {version:.8}, and this program reads format {VERSION}"
            ));
        }
        let json = lines.next().filter(|json| lines.eq([checksum(json).as_str()]));
        let state: Option<State> = json.and_then(|json| serde_json::from_str(json).ok());
        let state = state.ok_or("this checkpoint is damaged")?;
        if state.job != self.job {
            Err(format!("this checkpoint belongs to another job: {}", state.job))
        } else if state.plan != self.plan || !state.tally.has_shape_of(fresh) {
            Err("this checkpoint is from a program that splits the job differently".into())
        } else {
            Ok(state)
        }
    }

    fn no_access(&self, source: io::Error) -> Error {
        Error::CheckpointAccess { path: self.path.clone(), source }
    }
}

/// The file's text, or nothing if there is no such file.
fn read(path: &Path) -> io::Result<Option<String>> {
    match path.metadata() {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(kind) if !kind.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        _ => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

fn checksum(text: &str) -> String {
    format!("{:016x}", hash(text.bytes().map(u64::from)))
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "depth {} of {}", self.depth, self.fen)?;
        if let Some(shard) = self.shard {
            write!(f, ", shard {shard}")?;
        }
        f.write_str(if self.stats { ", with stats" } else { "" })
    }
}
