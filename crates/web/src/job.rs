//! One request, from its text to its answer, with what there is to tell on the way.

use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use anyhow::{Context as _, Result, ensure};
use plyworks_api::{Context, Status};
use plyworks_registry::Registry;
use plyworks_search::Watch;
use serde_json::{Map, Value, json};
use web_time::Instant;

use crate::Quota;

const MILLISECONDS_BETWEEN_REPORTS: u64 = 100;

/// What a client is told. The last is an `Answer` or an `Error`.
pub enum Event {
    /// How far the work has come.
    Progress {
        /// In the verb's own unit: nodes, games or steps.
        done: u64,
        /// Where it is known.
        total: Option<u64>,
    },
    /// The JSON of an answer that will be improved on, such as one depth of `analyze`.
    Partial(String),
    /// What the command line would warn of.
    Warning(String),
    /// What `--format json` prints.
    Answer(String),
    /// Why there is no answer.
    Error(String),
}

impl Event {
    /// As a line of JSON: an object whose one key tells the kind.
    pub fn line(&self) -> String {
        match self {
            Self::Progress { done, total } => {
                format!("{}\n", json!({ "progress": { "done": done, "total": total } }))
            }
            Self::Partial(json) => format!("{{\"partial\":{json}}}\n"),
            Self::Warning(text) => format!("{}\n", json!({ "warning": text })),
            Self::Answer(json) => format!("{{\"answer\":{json}}}\n"),
            Self::Error(text) => format!("{}\n", json!({ "error": text })),
        }
    }
}

/// Whoever waits for an answer.
pub trait Client: Send + Sync + RefUnwindSafe {
    /// Passes an event on, without waiting for it to be read.
    fn tell(&self, event: Event);

    /// Whether nobody listens any more. The work then stops.
    fn is_gone(&self) -> bool;
}

/// Runs `verb` on this thread, with the flags in the JSON object `request`.
///
/// No player may open a file or start a program, and `api` itself does neither.
pub fn answer(verb: &str, request: &[u8], games: &Registry, quota: Quota, client: Arc<dyn Client>) {
    let job = Job::begin(quota, client);
    job.client.tell(match job.run(verb, request, &games.clone().sealed()) {
        Ok(json) => Event::Answer(json),
        Err(error) => Event::Error(format!("{error:#}")),
    });
}

struct Job {
    quota: Quota,
    client: Arc<dyn Client>,
    watch: Watch,
    began: Instant,
    /// How many of the intervals between reports had passed at the last one.
    reported: AtomicU64,
}

impl Job {
    /// A worker in a browser has no second thread to look on, so the work's own polling of its watch
    /// both reports the progress and keeps the time.
    fn begin(quota: Quota, client: Arc<dyn Client>) -> Arc<Self> {
        Arc::new_cyclic(|job: &Weak<Self>| {
            let job = job.clone();
            let watch = Watch::until(move || job.upgrade().is_none_or(|job| job.poll()));
            Self { quota, client, watch, began: Instant::now(), reported: AtomicU64::new(0) }
        })
    }

    /// Reports the progress if that is due, and tells whether the work has to stop.
    fn poll(&self) -> bool {
        let elapsed = self.began.elapsed();
        let intervals = elapsed.as_millis() as u64 / MILLISECONDS_BETWEEN_REPORTS;
        if self.reported.fetch_max(intervals, Relaxed) < intervals {
            let (done, total) = (self.watch.done(), self.watch.total());
            self.client.tell(Event::Progress { done, total });
        }
        elapsed >= self.quota.time || self.client.is_gone()
    }

    fn run(&self, verb: &str, request: &[u8], games: &Registry) -> Result<String> {
        ensure!(request.len() <= self.quota.bytes, self.quota.too_long());
        let mut request: Map<String, Value> =
            serde_json::from_slice(request).context("the request is not a JSON object")?;
        self.quota.admit(verb, &mut request)?;

        let warn = |text: &str| self.client.tell(Event::Warning(text.into()));
        let mut context = Context::new(games, &warn);
        context.watch = self.watch.clone();
        let mut on_partial = |json: &str| self.client.tell(Event::Partial(json.into()));
        let reply = plyworks_api::call(verb, &request, &context, &mut on_partial)?;
        if reply.status == Status::Interrupted {
            let seconds = self.quota.time.as_secs_f64();
            warn(&format!(
                "the work was stopped after {seconds} s; the command line goes on longer"
            ));
        }
        Ok(reply.json)
    }
}
